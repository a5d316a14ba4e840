"""The SQLite file: one connection that writes, one that reads, and numbered migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

import aiosqlite

MIGRATIONS = Path(__file__).parent / "migrations"

Statement = tuple[str, Sequence[Any]]


class UnusableDatabase(Exception):
    """The file cannot be opened. The message is one line that says why."""


def migrate(path: Path) -> None:
    """Create the file or bring it up to date, each migration whole or not at all."""
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(scripts):
                raise UnusableDatabase(f"{path} was written by a newer Hedgerow. Upgrade this one.")
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], version + 1):
                sql = script.read_text("utf-8")
                connection.executescript(f"BEGIN; {sql} PRAGMA user_version = {number}; COMMIT;")
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"The database {path} cannot be opened: {error}.") from error


class Database:
    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        self._reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Raises UnusableDatabase."""
        await asyncio.to_thread(migrate, path)
        reader = await aiosqlite.connect(path, isolation_level=None)
        reader.row_factory = sqlite3.Row
        writer = await aiosqlite.connect(path, isolation_level=None)
        # In WAL mode anything less than FULL can lose the last commits to a power cut, and macOS
        # needs fullfsync as well.
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON;"
        )
        return cls(reader, writer)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def read(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, *statements: Statement) -> None:
        """Commit all of the statements, or none."""
        async with self._transaction():
            for sql, values in statements:
                await self._writer.execute_fetchall(sql, values)

    async def flush(self) -> None:
        """Empty the write-ahead log, in which rows that were deleted would linger."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
