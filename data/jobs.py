"""Work for a later time."""

from typing import NamedTuple

from data.database import Database, Statement


class Job(NamedTuple):
    kind: str
    # What it is for, such as a server. There is one job of a kind for each.
    key: int
    due_at: int


def put(job: Job) -> Statement:
    return "REPLACE INTO jobs VALUES (?, ?, ?)", job


def by(job: Job, now: int) -> Statement:
    """Have it run at that time or sooner. If it may be running now, it runs once more."""
    sooner = "iif(due_at > ?4, min(due_at, ?3), due_at - 1)"
    sql = "INSERT INTO jobs VALUES (?1, ?2, ?3) ON CONFLICT (kind, key) DO UPDATE"
    return f"{sql} SET due_at = {sooner}", (*job, now)


def for_the_board(kind: str, guild_id: int, now: int, rest: int) -> Statement:
    """Have a server's job run now, or `rest` seconds after its board was last edited."""
    sql = "REPLACE INTO jobs SELECT ?1, ?2, max(?3, board_at + ?4) FROM guilds WHERE guild_id = ?2"
    return sql, (kind, guild_id, now, rest)


def done(job: Job, again_at: int | None) -> Statement:
    """It changes nothing if the job has been given another time meanwhile."""
    where = "WHERE kind = ? AND key = ? AND due_at = ?"
    if again_at is None:
        return f"DELETE FROM jobs {where}", job
    return f"UPDATE jobs SET due_at = ? {where}", (again_at, *job)


async def soonest(database: Database) -> Job | None:
    found = await database.read("SELECT * FROM jobs ORDER BY due_at LIMIT 1")
    return Job(*found[0]) if found else None
