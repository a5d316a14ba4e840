"""The open database: one connection that writes, one that reads, and one for small lookups."""

import asyncio
import sqlite3
import time
import traceback
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from data.files import migrate

Statement = tuple[str, Sequence[Any]]
Result = TypeVar("Result")

# Milliseconds to wait for another program's lock: at first, and once that has been in vain.
PATIENCE, LITTLE_PATIENCE = 1500, 50

_SMALL_CACHE = "PRAGMA cache_size = -500"
# Seconds for which a write has waited when the disk is not keeping up.
SLOW_WRITE = 0.2

_DISK_FAULTS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_BUSY,
)


class CannotSave(Exception):
    """The disk is full, read-only or failing. Nothing was written, and a later write may work."""


class Locked(CannotSave):
    """Another program is holding the database."""


def passes(error: BaseException) -> bool:
    """Whether an error is the machine's of the moment, and says nothing of what is stored."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    transient = (*_DISK_FAULTS, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM)
    return code in transient or isinstance(error, CannotSave | MemoryError | OSError)


class Database:
    def __init__(
        self, reader: aiosqlite.Connection, writer: sqlite3.Connection, lookups: sqlite3.Connection
    ) -> None:
        self._lookups = lookups
        self._reader = reader
        self._writer = writer
        # It takes a whole transaction at once. aiosqlite would go back to the event loop after each
        # statement, and every other write would wait for that.
        self._writers_thread = ThreadPoolExecutor(1, "writer")
        # Only the writer's thread touches these two.
        self._patience = 0
        self._locked = False
        # How many writes have raised CannotSave.
        self.failures = 0
        # When each write that is not yet done was asked for.
        self._asked: deque[float] = deque()

    @property
    def behind(self) -> bool:
        return bool(self._asked) and time.monotonic() > self._asked[0] + SLOW_WRITE

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Raises UnusableDatabase."""
        await asyncio.to_thread(migrate, path)
        reader = await aiosqlite.connect(path, isolation_level=None)
        reader.row_factory = sqlite3.Row
        # Every write empties a reader's cache, so a large one would only take memory.
        await reader.execute_fetchall(_SMALL_CACHE)
        writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        # In WAL mode anything less than FULL can lose the last commits to a power cut, and macOS
        # needs fullfsync as well. What is erased is overwritten.
        await asyncio.to_thread(
            writer.executescript,
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
            f"PRAGMA secure_delete = ON; {_SMALL_CACHE};",
        )
        lookups = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
        lookups.row_factory = sqlite3.Row
        lookups.execute(_SMALL_CACHE)
        return cls(reader, writer, lookups)

    async def close(self) -> None:
        self._lookups.close()
        await self._reader.close()
        await asyncio.to_thread(self._writers_thread.shutdown)
        await asyncio.to_thread(self._writer.close)

    async def read(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            # They hold its cursor, and while that lives every read sees the data of that moment.
            traceback.clear_frames(error.__traceback__)
            raise

    async def look_up(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        """Read a few rows by their key, at once: handing that to a thread takes far longer.

        If it would have to wait for a lock, or fails, it is read in the usual way.
        """
        with suppress(sqlite3.Error), closing(self._lookups.cursor()) as cursor:
            return cursor.execute(sql, values).fetchall()
        return await self.read(sql, *values)

    async def write(self, *statements: Statement) -> None:
        """Commit all of the statements, or none. Raises CannotSave."""
        try:
            await self._in_turn(self._commit, statements)
        except sqlite3.Error as error:
            if (code := getattr(error, "sqlite_errorcode", 0) & 0xFF) not in _DISK_FAULTS:
                raise
            self.failures += 1
            raise (Locked if code == sqlite3.SQLITE_BUSY else CannotSave)(str(error)) from error

    async def flush(self) -> bool:
        """Empty the write-ahead log, in which rows that were deleted would linger.

        Tell whether that worked. It does not while another program is reading.
        """
        try:
            return await self._in_turn(self._checkpoint)
        except sqlite3.Error as error:
            if passes(error):
                return False
            raise

    async def _in_turn(self, work: Callable[..., Result], *arguments: object) -> Result:
        """The writer's thread goes from one to the next, however busy the event loop is."""
        job = asyncio.get_running_loop().run_in_executor(self._writers_thread, work, *arguments)
        self._asked.append(time.monotonic())
        job.add_done_callback(lambda _: self._asked.popleft())
        try:
            return await asyncio.shield(job)
        finally:
            # If the caller is cancelled, it is done all the same, and they keep their locks for it.
            while not job.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([job])

    def _commit(self, statements: Sequence[Statement]) -> None:
        try:
            # Writes take turns, so each one's wait would be added to all that follow it.
            self._wait_for_locks(LITTLE_PATIENCE if self._locked else PATIENCE)
            self._writer.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writer.execute(sql, values).fetchall()
            self._writer.commit()
            self._locked = False
        except BaseException as error:
            self._locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
            self._writer.rollback()
            raise

    def _checkpoint(self) -> bool:
        self._wait_for_locks(LITTLE_PATIENCE)
        (row,) = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return not row[0]

    def _wait_for_locks(self, milliseconds: int) -> None:
        if milliseconds != self._patience:
            self._writer.execute(f"PRAGMA busy_timeout = {milliseconds}").fetchall()
            self._patience = milliseconds
