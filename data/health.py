"""What another process can find out about a database, while the bot runs on it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from data.files import UnusableDatabase

# Seconds.
PATIENCE = 2
# Bytes that should be free, beyond the room for two copies of the database.
SPARE_ROOM = 100 * 10**6


class Counts(NamedTuple):
    running: int
    lobbies: int
    over: int
    # Notices that should have gone out, and those that Discord forbids.
    overdue: int
    blocked: int
    set_aside: list[int]


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        address = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise UnusableDatabase(f"{path} cannot be read: {error}.") from error


def holds_anything(path: Path) -> bool:
    with _reading(path) as connection:
        sql = "SELECT EXISTS (SELECT 1 FROM tables) OR EXISTS (SELECT 1 FROM people)"
        return bool(connection.execute(sql).fetchone()[0])


def counts(path: Path, late: int) -> Counts:
    """A notice is overdue if it has failed, or its table should have been seen to by `late`."""
    with _reading(path) as connection:
        statuses = dict(connection.execute("SELECT status, count(*) FROM tables GROUP BY status"))
        overdue, blocked = connection.execute(
            "SELECT total(NOT blocked AND (attempts OR max(outbox.due_at, tables.due_at) < ?)), "
            "total(blocked) FROM outbox JOIN tables ON id = table_id",
            (late,),
        ).fetchone()
        aside = []
        # An earlier release's database has no such list until the bot has run on it.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'set_aside'").fetchone():
            aside = connection.execute(
                "SELECT id FROM set_aside JOIN tables ON id = table_id "
                "WHERE status IN ('lobby', 'playing')"
            ).fetchall()
    running, lobbies = statuses.pop("playing", 0), statuses.pop("lobby", 0)
    over = sum(statuses.values())
    return Counts(running, lobbies, over, int(overdue), int(blocked), [each for (each,) in aside])


def failing_jobs(path: Path, times: int) -> list[tuple[str, int, int]]:
    """The kind, key and failures of each that has failed so many times in a row."""
    with _reading(path) as connection:
        # An earlier release's database does not count them until the bot has run on it.
        counted = "SELECT 1 FROM pragma_table_info('jobs') WHERE name = 'failures'"
        if not connection.execute(counted).fetchone():
            return []
        sql = "SELECT kind, key, failures FROM jobs WHERE failures >= ? ORDER BY failures DESC"
        return connection.execute(sql, (times,)).fetchall()


def scarce_room(path: Path) -> int | None:
    """The bytes that are free on its disk, if that is nearly full."""
    try:
        free = shutil.disk_usage(path.resolve().parent).free
        return free if free < SPARE_ROOM + 2 * path.stat().st_size else None
    except OSError:
        return None


def write_trouble(path: Path) -> str | None:
    """Why nothing can be saved in it now. It changes nothing."""
    try:
        with tempfile.TemporaryFile(dir=path.resolve().parent) as probe:
            probe.write(os.urandom(8192))
            probe.flush()
        with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as connection:
            connection.executescript("BEGIN IMMEDIATE; UPDATE pulse SET at = at; ROLLBACK;")
    except (OSError, sqlite3.Error) as error:
        return str(getattr(error, "strerror", None) or error)
    return None
