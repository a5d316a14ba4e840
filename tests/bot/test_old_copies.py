"""What is erased goes from the copies that the bot makes, and the host's own stay."""

import asyncio
import os
import shutil
import threading
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.host.settings import read_settings
from bot.host.upkeep import Upkeep
from data import backups, files
from tests.bot.helpers import erase
from tests.bot.terminal import hedgerow, released

pytestmark = pytest.mark.usefixtures("home")

LIVE, FOLDER, UPGRADE = Path("games.db"), Path("backups"), Path("games.db.schema-1.backup")
DAY = 24 * 3600


def look(kept, days):
    return backups.daily(LIVE, FOLDER, kept, datetime.now(UTC) + timedelta(days))


def there(copies):
    return [each for each in copies if each.exists()]


def empty_the_database():
    LIVE.unlink()
    files.migrate(LIVE)


def killed(copy):
    """What is left of a copy that was cut short."""
    parts = [Path(f"{copy}.4242.part{end}") for end in ("", "-journal", "-wal", "-shm")]
    for part in parts:
        shutil.copy2(copy, part)
    return parts


@pytest.fixture
def own(monkeypatch):
    """The copies of an upgrade and of a daily backup, each of them killed once."""
    monkeypatch.setenv("HEDGEROW_DATABASE", str(LIVE))
    released(LIVE, 1)
    files.migrate(LIVE)
    daily = look(7, 0)
    return [daily, UPGRADE, *killed(UPGRADE), *killed(daily)]


@pytest.mark.parametrize(("kept", "days"), [(0, 7), (2, 7), (7, 7), (30, 30)])
def test_with_nothing_to_back_up_every_copy_lasts_its_days_and_goes(own, kept, days):
    empty_the_database()
    assert look(kept, days - 1) is None and there(own) == own
    assert look(kept, days) is None and not there(own)


@pytest.mark.parametrize(("kept", "days"), [(0, 7), (2, 7), (7, 7), (10, 10)])
@pytest.mark.long
def test_day_by_day_the_latest_are_kept_and_an_upgrades_copy_lasts_its_days(own, kept, days):
    made = [look(kept, day) for day in range(1, days)]
    assert UPGRADE.exists()
    made.append(look(kept, days))
    assert not there(own) and sorted(FOLDER.iterdir()) == made[days - kept :]


def test_after_a_month_off_nothing_goes_until_a_good_backup_is_made(own):
    sound = LIVE.read_bytes()
    LIVE.write_bytes(sound.replace(b'"do":"pick"', bytes(11)))
    with pytest.raises(files.Damaged):
        look(7, 30)
    assert own[0].exists() and UPGRADE.exists()
    LIVE.write_bytes(sound)
    made = look(7, 30)
    assert not there(own) and hedgerow("restore", str(made)).exit_code == 0


def test_a_copy_goes_at_the_next_look_though_todays_backup_is_there(own):
    os.utime(UPGRADE, (0, time.time() - 7 * DAY))
    beside = Path(f"{UPGRADE}-journal")
    beside.touch()
    assert look(7, 0) is None and not there([UPGRADE, beside])


def test_a_copy_that_cannot_be_removed_is_named_and_holds_up_no_other(own, caplog):
    stuck = FOLDER / "games-daily-2020-01-01.db"
    stuck.mkdir()
    assert "Old copies: over 7 days old" in hedgerow("status").stdout
    assert look(7, 7) and not there(own)
    assert f"{stuck} cannot be removed" in caplog.text and str(stuck) in hedgerow("status").stdout


def test_any_number_may_be_kept_and_a_name_with_no_true_date_is_left(own):
    odd = FOLDER / "games-daily-2020-13-45.db"
    odd.touch()
    assert look(10**12, 400) and there([odd, *own[:2]]) == [odd, *own[:2]]


def test_the_hosts_files_stay_and_status_names_them(own):
    assert "copies" not in hedgerow("status").stdout
    commands = [("backup", to) for to in ("backups", "backups/june.db", "games.db.bak")]
    commands.append(("restore", "games.db.bak"))
    theirs = [Path(hedgerow(*each).stdout.split()[-1]).resolve() for each in commands]
    theirs.append(Path(shutil.copy(UPGRADE, "before-the-upgrade.db")).resolve())
    others = [Path(shutil.copy(UPGRADE, "backups/other-daily-2020-01-01.db")), FOLDER / "notes"]
    others[-1].touch()
    line = hedgerow("status").stdout.splitlines()[-1]
    assert line.startswith("note  Your copies")
    assert line.rpartition(": ")[2].split(", ") == list(map(str, sorted(theirs)))
    look(7, 400)
    assert there(theirs + others) == theirs + others and not there(own)


@pytest.mark.parametrize("kept", [0, 7])
async def test_eight_days_after_an_erasure_the_running_bot_leaves_the_name_in_no_file(
    world, monkeypatch, kept
):
    monkeypatch.setenv("HEDGEROW_DATABASE", str(world.path))
    monkeypatch.setenv("HEDGEROW_BACKUPS_KEPT", str(kept))
    settings, then = read_settings(), datetime.now(UTC) - timedelta(8)
    (wren,) = await world.game(1)
    backups.daily(world.path, settings.backup_folder, 7, then)
    upgrade = Path(f"{world.path}.schema-9.backup")
    files.back_up(world.path, upgrade)
    os.utime(upgrade, (0, then.timestamp()))
    killed(upgrade)

    def with_the_name():
        found = (each for each in world.path.parent.rglob("*") if each.is_file())
        return [each for each in found if wren.name.encode() in each.read_bytes()]

    await erase(wren)
    await world.stop()
    assert len(with_the_name()) == 6
    looked, daily = threading.Event(), backups.daily
    monkeypatch.setattr(backups, "daily", lambda *given: (daily(*given), looked.set())[0])
    await world.restart()
    with Upkeep(settings, world.env.bot).going():
        assert await asyncio.to_thread(looked.wait, 30)
    assert not with_the_name()


@pytest.mark.parametrize(("kept", "days"), [(0, 7), (2, 7), (30, 30)])
async def test_the_privacy_page_and_the_doctor_give_the_true_number(world, monkeypatch, kept, days):
    wren, world.env.bot.host.backups_kept = world.player(), kept
    await wren.command("garden privacy")
    assert f"normally {days} days at most" in (await wren.press("privacy")).text
    monkeypatch.setenv("HEDGEROW_BACKUPS_KEPT", str(kept))
    assert f"goes after {days} days" in hedgerow("doctor", "--offline").stdout


def test_old_backups_of_a_database_that_is_found_lost_last_their_days_anew(own):
    old = look(7, -30)
    LIVE.unlink()
    backups.note_a_loss(LIVE, FOLDER)
    files.migrate(LIVE)
    look(7, 6)
    assert old.exists()
    look(7, 7)
    assert not old.exists() and not Path(f"{LIVE}.lost").exists()
