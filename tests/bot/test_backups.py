"""A backup can be trusted."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.host.settings import read_settings
from data import backups, files
from tests.bot.terminal import hedgerow, one_line, released

pytestmark = pytest.mark.usefixtures("home")

LIVE, COPY, PAGE = Path("games.db"), Path("copy.db"), 4096


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


@pytest.fixture
def good(monkeypatch):
    """A database with games in it, and the bytes of its backup."""
    monkeypatch.setenv("HEDGEROW_DATABASE", str(LIVE))
    released(LIVE, 1)
    files.migrate(LIVE)
    assert hedgerow("backup", str(COPY)).exit_code == 0
    return COPY.read_bytes()


def zero_a_page(path):
    with closing(sqlite3.connect(path)) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = 'moves'"
        ((page,),) = connection.execute(sql)
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


def zero_part_of_a_move(path):
    path.write_bytes(path.read_bytes().replace(b'"do":"pick"', bytes(11)))


DAMAGE = {
    "a page": zero_a_page,
    "a move": zero_part_of_a_move,
    "emptied": lambda path: os.truncate(path, 0),
    "20 bytes short": lambda path: os.truncate(path, path.stat().st_size - 20),
    "a page short": lambda path: os.truncate(path, path.stat().st_size - PAGE),
    "a table": lambda path: run(path, "DROP TABLE ratings"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.long
def test_a_damaged_database_replaces_no_backup(good, damage):
    DAMAGE[damage](LIVE)
    assert "games.db" in one_line(hedgerow("backup", str(COPY)))
    assert COPY.read_bytes() == good and not list(Path().glob("*.part*"))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_backup_is_not_restored(good, damage):
    before = LIVE.read_bytes()
    DAMAGE[damage](COPY)
    assert "copy.db" in one_line(hedgerow("restore", str(COPY)))
    assert LIVE.read_bytes() == before


def flipped(content, place, bit):
    return content[:place] + bytes([content[place] ^ 1 << bit]) + content[place + 1 :]


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.mark.long
def test_a_backup_with_any_one_bit_flipped_is_refused(good):
    before, move, size = LIVE.read_bytes(), good.index(b'"do":"pick"'), len(good)
    anywhere = random.Random(0).sample(range(size), 40)
    for place in (*range(100), *range(move, move + 11), *anywhere, *range(size - 64, size)):
        for bit in range(8):
            COPY.write_bytes(flipped(good, place, bit))
            with pytest.raises(files.Damaged, match="checksum"):
                files.restore(COPY, LIVE)
    assert "copy.db is damaged" in one_line(hedgerow("restore", str(COPY)))
    assert LIVE.read_bytes() == before


def test_every_kind_of_backup_has_a_checksum_and_opens_in_sqlite(good):
    daily = backups.daily(LIVE, Path("backups"), 7, datetime.now(UTC))
    for copy in (COPY, daily, Path("games.db.schema-1.backup")):
        content = copy.read_bytes()
        with closing(sqlite3.connect(copy)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert hedgerow("restore", str(copy)).exit_code == 0
        assert dump(LIVE) == dump(copy)
        copy.write_bytes(flipped(content, content.index(b'"pick"') + 1, 0))
        assert "checksum" in one_line(hedgerow("restore", str(copy)))


@pytest.mark.parametrize("schema", [1, 9, 17])
def test_a_backup_from_an_earlier_release_restores(good, schema):
    released(Path("old.db"), schema)
    assert hedgerow("restore", "old.db").exit_code == 0
    assert dump(LIVE) == dump("old.db")


@pytest.mark.parametrize("put_back", [files.restore, shutil.copy])
@pytest.mark.long
async def test_no_copy_of_a_restored_database_is_taken_for_a_damaged_backup(
    world, monkeypatch, put_back
):
    monkeypatch.setenv("HEDGEROW_DATABASE", str(world.path))
    (wren,) = await world.game(1)
    assert hedgerow("backup", str(COPY)).exit_code == 0
    await world.stop()
    put_back(COPY, world.path)
    shutil.copy(world.path, "at-once.db")
    await world.restart()
    shutil.copy(world.path, "running.db")
    await wren.pick()
    assert hedgerow("backup", "again.db").exit_code == 0
    await world.stop()
    shutil.copy(world.path, "by-hand.db")
    # As an earlier release backs up, for a host who went back to one.
    with closing(sqlite3.connect(world.path)) as old, closing(sqlite3.connect("old.db")) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")
    assert "Database: sound" in hedgerow("doctor", "--offline").stdout
    played = ("again.db", "by-hand.db", "old.db")
    for name in ("at-once.db", "running.db", *played):
        assert hedgerow("restore", name).exit_code == 0
        assert bool(world.sql("SELECT * FROM moves")) == (name in played)


def test_a_backup_is_edited_in_a_copy_that_sqlite_makes(good):
    with closing(sqlite3.connect(COPY)) as old, closing(sqlite3.connect("edited.db")) as new:
        old.backup(new)
    for each in (COPY, "edited.db"):
        run(each, "DELETE FROM ratings")
    assert "checksum" in one_line(hedgerow("restore", str(COPY)))
    assert hedgerow("restore", "edited.db").exit_code == 0


def test_a_game_that_is_set_aside_does_not_stop_backups(good):
    zero_part_of_a_move(LIVE)
    run(LIVE, "INSERT INTO set_aside SELECT id, 0 FROM tables")
    assert hedgerow("backup", str(COPY)).exit_code == 0


@pytest.mark.parametrize("name", ["garden", "new/"])
def test_a_folder_is_named_as_the_cause_and_left_alone(good, monkeypatch, name):
    Path("garden").mkdir()
    monkeypatch.setenv("HEDGEROW_DATABASE", name)
    doctor = hedgerow("doctor", "--offline").stdout
    assert "names a folder" in doctor and "restore" not in doctor
    assert "names a folder" in one_line(hedgerow("restore", str(COPY)))
    with pytest.raises(files.UnusableDatabase, match="is a folder"):
        files.restore(COPY, Path("garden"))
    assert Path("garden").is_dir()


@pytest.mark.parametrize("written", ["${HOME}", "$HOME", "%HOME%", "~"])
def test_a_path_is_read_as_its_writer_meant_it(monkeypatch, tmp_path, written):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path(".env").write_text(f"HEDGEROW_DATABASE={written}/games.db")
    assert read_settings().hedgerow_database == tmp_path / "games.db"


@pytest.mark.parametrize("written", ["${SHED}", "$SHED", "%SHED%"])
def test_an_unknown_variable_is_named_and_games_kept_under_its_name_are_found(written):
    Path(".env").write_text(f"HEDGEROW_DATABASE={written}/games.db")
    assert "variable SHED, which is not set" in hedgerow("doctor", "--offline").stdout
    files.migrate(Path(written, "games.db"))
    assert read_settings().hedgerow_database == Path(written, "games.db")


def test_a_path_may_use_a_variable_of_the_file_and_signs_that_are_no_variable():
    Path(".env").write_text("SHED=shed\nHEDGEROW_DATABASE=c$/o'brien/100%/$SHED-2/games.db")
    assert read_settings().hedgerow_database == Path("c$/o'brien/100%/shed-2/games.db")


def test_a_folder_gets_a_dated_file_which_the_daily_ones_never_push_out(good):
    folder, day = Path("backups"), datetime(2026, 3, 1, tzinfo=UTC)
    assert "cannot be written" in one_line(hedgerow("backup", "backups/"))
    folder.mkdir()
    by_hand = Path(hedgerow("backup", "backups").stdout.split()[-1])
    assert by_hand.parent == folder and f"{datetime.now(UTC):%Y}" in by_hand.name
    made = [backups.daily(LIVE, folder, 7, day + timedelta(hours=12 * n)) for n in range(20)]
    assert set(folder.iterdir()) == {by_hand, *made[-14::2]} and not any(made[1::2])
    zero_a_page(LIVE)
    with pytest.raises(files.UnusableDatabase):
        backups.daily(LIVE, folder, 7, day + timedelta(days=30))
    os.truncate(LIVE, 0)
    files.migrate(LIVE)
    assert len(list(folder.iterdir())) == 8
    assert backups.daily(LIVE, folder, 7, day + timedelta(days=31)) is None
    assert list(folder.iterdir()) == [by_hand]


def test_the_version_and_the_status_of_a_stopped_bot(good):
    assert hedgerow("--version").stdout.startswith("hedgerow 0.")
    status = hedgerow("status")
    assert status.exit_code == 1
    assert "FAULT Bot: stopped" in status.stdout and "note  Last backup: none" in status.stdout
