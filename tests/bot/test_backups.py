"""A backup can be trusted."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from string import Template

import pytest

from bot.settings import read_settings
from data import backups, files
from tests.bot.terminal import hedgerow, one_line

pytestmark = pytest.mark.usefixtures("home")

LIVE, COPY, PAGE = Path("games.db"), Path("copy.db"), 4096


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


@pytest.fixture
def good(monkeypatch):
    """A database with games in it, and the bytes of its backup."""
    monkeypatch.setenv("HEDGEROW_DATABASE", str(LIVE))
    released = Path(__file__).parents[1] / "released" / "schema-1.sql"
    with closing(sqlite3.connect(LIVE)) as connection:
        dump = Template(released.read_text("utf-8"))
        ids = {name: number for number, name in enumerate(dump.get_identifiers(), 1)}
        connection.executescript(dump.substitute(ids))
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


def test_an_unknown_variable_is_named_and_games_kept_under_its_name_are_found():
    Path(".env").write_text("HEDGEROW_DATABASE=${SHED}/games.db")
    assert "variable SHED, which is not set" in hedgerow("doctor", "--offline").stdout
    files.migrate(Path("${SHED}/games.db"))
    assert read_settings().hedgerow_database == Path("${SHED}/games.db")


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
    assert backups.daily(LIVE, folder, 7, day + timedelta(days=31)) is None
    assert len(list(folder.iterdir())) == 8


def test_the_version_and_the_status_of_a_stopped_bot(good):
    assert hedgerow("--version").stdout.startswith("hedgerow 0.")
    status = hedgerow("status")
    assert status.exit_code == 1
    assert "FAULT Bot: stopped" in status.stdout and "note  Last backup: none" in status.stdout
