import asyncio
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from data import files as module
from data.database import CannotSave, Database
from data.files import UnusableDatabase, migrate
from tests.wire.crowd import Plan, set_up, sql


def ask(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "folder" / "games.db"


@pytest.fixture
async def database(path):
    opened = await Database.open(path)
    yield opened
    await opened.close()


async def test_commits_are_logged_ahead_and_synced_in_full(database, path):
    assert ask(path, "PRAGMA journal_mode") == [("wal",)]
    assert database._writer.execute("PRAGMA synchronous").fetchall() == [(2,)]


async def test_a_transaction_is_saved_whole_or_not_at_all(database):
    with pytest.raises(sqlite3.IntegrityError):
        await database.write(
            ("UPDATE pulse SET downtime = 7", ()), ("UPDATE pulse SET downtime = NULL", ())
        )
    await database.write(("UPDATE pulse SET at = 1", ()))
    assert [tuple(row) for row in await database.read("SELECT * FROM pulse")] == [(1, 0)]


@pytest.mark.parametrize(("downtime", "stored"), [(7, (1, 7)), (None, (0, 0))])
async def test_a_cancelled_write_is_whole_and_its_caller_keeps_its_lock_until_then(
    database, path, downtime, stored
):
    halfway, go_on, lock = threading.Event(), threading.Event(), asyncio.Lock()
    database._writer.create_function("pause", 0, lambda: halfway.set() or go_on.wait(30))
    await database.write(("UPDATE pulse SET at = 0", ()))

    async def write():
        async with lock:
            await database.write(
                ("UPDATE pulse SET at = 1", ()),
                ("SELECT pause()", ()),
                ("UPDATE pulse SET downtime = ?", (downtime,)),
            )

    writing = asyncio.create_task(write())
    await asyncio.to_thread(halfway.wait, 30)
    for _ in range(10):
        writing.cancel()
        await asyncio.sleep(0)
    held = lock.locked()
    go_on.set()
    async with lock:
        assert held and ask(path, "SELECT at, downtime FROM pulse") == [stored]
    assert writing.cancelled()
    await database.write(("UPDATE pulse SET at = 2", ()))


def test_a_backup_is_flushed_in_steps_and_is_of_one_moment_whatever_is_written(path, monkeypatch):
    migrate(path)
    steps, backup = [], path.with_name("backup.db")

    def a_move_is_saved(_):
        steps.append(sql(path, "UPDATE pulse SET downtime = downtime + 1"))
        assert len(steps) < 100, "It begins again and again"

    monkeypatch.setattr(module, "PAGES_AT_ONCE", 10)
    monkeypatch.setattr(module.os, "fsync", a_move_is_saved)
    module.back_up(path, backup)
    assert len(steps) > 5 and ask(backup, "SELECT downtime FROM pulse") == [(0,)]


def test_migrations_run_once_in_order_and_a_broken_one_leaves_nothing(path, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MIGRATIONS", tmp_path)
    (tmp_path / "001_a.sql").write_text(
        "CREATE TABLE pulse (at); CREATE TABLE a (x); INSERT INTO a VALUES (1);"
    )
    migrate(path)
    (tmp_path / "002_b.sql").write_text("INSERT INTO a VALUES (2);")
    (tmp_path / "003_c.sql").write_text("INSERT INTO a VALUES (3); nonsense;")
    with pytest.raises(UnusableDatabase):
        migrate(path)
    assert ask(path, "SELECT x FROM a") == [(1,), (2,)]
    assert ask(path, "PRAGMA user_version") == [(2,)]
    assert ask(f"{path}.schema-1.backup", "SELECT x FROM a") == [(1,)]


async def test_a_database_that_turns_read_only_refuses_a_write_and_recovers(database):
    database._writer.execute("PRAGMA query_only = ON")
    with pytest.raises(CannotSave, match="readonly"):
        await database.write(("UPDATE pulse SET at = 1", ()))
    database._writer.execute("PRAGMA query_only = OFF")
    await database.write(("UPDATE pulse SET at = 2", ()))
    assert (await database.read("SELECT at FROM pulse"))[0][0] == 2


def test_another_programs_database_is_refused_untouched(tmp_path):
    ask(tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    before = (tmp_path / "recipes.db").read_bytes()
    with pytest.raises(UnusableDatabase, match="another program"):
        migrate(tmp_path / "recipes.db")
    assert (tmp_path / "recipes.db").read_bytes() == before


def test_migrations_are_numbered_without_a_gap():
    numbers = [int(each.name[:3]) for each in sorted(module.MIGRATIONS.glob("*.sql"))]
    assert numbers == list(range(1, len(numbers) + 1))
    assert numbers


def test_a_database_from_a_newer_release_is_refused_untouched(path):
    migrate(path)
    ask(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="newer Hedgerow"):
        migrate(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Sow the beans in May. " * 20)
    with pytest.raises(UnusableDatabase, match="not a database"):
        migrate(notes)
    assert notes.read_text() == "Sow the beans in May. " * 20


async def test_a_lookup_sees_each_commit_and_holds_nothing_open(database):
    for number in (1, 2):
        await database.write(("UPDATE pulse SET at = ?", (number,)))
        assert [row["at"] for row in await database.look_up("SELECT at FROM pulse")] == [number]
        assert await database.flush()
    with pytest.raises(sqlite3.OperationalError):
        await database.look_up("SELECT nothing_of_the_kind FROM pulse")


async def test_sittings_follow_seats_and_tables_through_any_change(tmp_path):
    path, rng = tmp_path / "hedgerow.db", Random(1)
    await set_up(path, [Plan("cottage", 3)] * 6)
    changes = (
        "UPDATE seats SET user_id = nullif(?2, 0) WHERE table_id = ?1 AND number = ?2",
        "UPDATE tables SET status = iif(?2, 'ended', 'playing') WHERE id = ?1",
        "UPDATE tables SET kind = ?2 WHERE id = ?1",
        "DELETE FROM seats WHERE table_id = ?1 AND number = ?2",
        "DELETE FROM tables WHERE id = ?1 AND ?2 = 2",
    )
    expected = (
        "SELECT id, number, user_id, kind, status = 'playing' "
        "FROM seats JOIN tables ON id = table_id WHERE user_id NOTNULL"
    )
    database, ids = await Database.open(path), sql(path, "SELECT id FROM tables")
    for _ in range(30):
        await database.write((rng.choice(changes), (*rng.choice(ids), rng.randrange(3))))
        assert sorted(sql(path, "SELECT * FROM sittings")) == sorted(sql(path, expected)) != []
    await database.close()
