"""Work for a later time."""

from collections.abc import Collection
from typing import NamedTuple

from data.database import Database, Statement

_ADD = "INSERT INTO jobs (kind, key, due_at)"
_OR_AT = "ON CONFLICT (kind, key) DO UPDATE SET due_at ="


class Job(NamedTuple):
    kind: str
    # What it is for, such as a server. There is one job of a kind for each.
    key: int
    due_at: int
    # In a row.
    failures: int = 0


def put(job: Job) -> Statement:
    return f"{_ADD} VALUES (?1, ?2, ?3) {_OR_AT} ?3", job[:3]


def by(job: Job, now: int) -> Statement:
    """Have it run at that time or sooner. If it may be running now, it runs once more."""
    sooner = "iif(due_at > ?4, min(due_at, ?3), due_at - 1)"
    return f"{_ADD} VALUES (?1, ?2, ?3) {_OR_AT} {sooner}", (*job[:3], now)


def for_the_board(kind: str, guild_id: int, now: int, rest: int) -> Statement:
    """Have a server's job run now, or `rest` seconds after its board was last edited."""
    sql = f"{_ADD} SELECT ?1, ?2, max(?3, board_at + ?4) FROM guilds WHERE guild_id = ?2"
    return f"{sql} {_OR_AT} excluded.due_at", (kind, guild_id, now, rest)


def done(job: Job, again_at: int | None, failures: int = 0) -> list[Statement]:
    """A job that has been given another time meanwhile keeps that."""
    its = "WHERE kind = ? AND key = ?"
    counted = f"UPDATE jobs SET failures = ? {its}", (failures, *job[:2])
    if again_at is None:
        return [counted, (f"DELETE FROM jobs {its} AND due_at = ?", job[:3])]
    return [counted, (f"UPDATE jobs SET due_at = ? {its} AND due_at = ?", (again_at, *job[:3]))]


async def soonest(database: Database, but_keys: Collection[int] = ()) -> Job | None:
    sql = f"SELECT * FROM jobs WHERE key NOT IN ({', '.join('?' * len(but_keys))})"
    found = await database.read(f"{sql} ORDER BY due_at LIMIT 1", *but_keys)
    return Job(*found[0]) if found else None


async def exists(database: Database, kind: str, key: int) -> bool:
    return bool(await database.look_up("SELECT 1 FROM jobs WHERE kind = ? AND key = ?", kind, key))
