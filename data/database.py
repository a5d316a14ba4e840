"""The open database: one connection that writes, and one that reads."""

import asyncio
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import aiosqlite

from data.files import migrate

Statement = tuple[str, Sequence[Any]]

_DISK_FAULTS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_BUSY,
)


class CannotSave(Exception):
    """The disk is full, read-only or failing. Nothing was written, and a later write may work."""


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
        # needs fullfsync as well. What is erased is overwritten.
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
        """Commit all of the statements, or none. Raises CannotSave."""
        async with self._writing:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                for sql, values in statements:
                    await self._writer.execute_fetchall(sql, values)
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_FAULTS:
                    raise CannotSave(str(error)) from error
                raise

    async def flush(self) -> None:
        """Empty the write-ahead log, in which rows that were deleted would linger."""
        async with self._writing:
            await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
