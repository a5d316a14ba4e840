"""What a limit or a removal has to remember, even of somebody who has erased their data.

A mark holds a hash in place of its person's id, and is deleted when it expires.
"""

from dataclasses import asdict
from hashlib import sha256

from data import jobs
from data.columns import built, columns, insert
from data.database import Database, Statement
from data.rows import Json, Mark

# The kind of job that deletes those that have expired.
JOB = "forget"
# Seconds. One that goes when its table or sign-up closes lasts no longer than this.
LONGEST = 365 * 24 * 3600


def hashed(kind: str, scope: int, user_id: int) -> str:
    return sha256(f"{kind} {scope} {user_id}".encode()).hexdigest()


def is_of(mark: Mark, user_id: int) -> bool:
    return mark.hash == hashed(mark.kind, mark.scope, user_id)


def add(
    kind: str, scope: int, user_id: int, now: int, lasts: int, value: int = 0
) -> list[Statement]:
    mark = Mark(kind, scope, hashed(kind, scope, user_id), now + lasts, value)
    return [insert("marks", columns(mark)), jobs.by(jobs.Job(JOB, 0, mark.until), now)]


async def of(database: Database, kind: str, scope: int, user_id: int, now: int) -> list[Mark]:
    """Those that still hold, the first to expire first."""
    sql = "SELECT * FROM marks WHERE scope = ? AND hash = ? AND until > ? ORDER BY until"
    found = await database.read(sql, scope, hashed(kind, scope, user_id), now)
    return [built(Mark, each) for each in found]


async def in_scope(database: Database, scope: int) -> list[Mark]:
    found = await database.look_up("SELECT * FROM marks WHERE scope = ?", scope)
    return [built(Mark, each) for each in found]


async def everything(database: Database, user_id: int) -> list[Json]:
    every = (built(Mark, each) for each in await database.read("SELECT * FROM marks"))
    return [asdict(each) for each in every if is_of(each, user_id)]


def remove(kind: str, scope: int, user_id: int) -> Statement:
    return "DELETE FROM marks WHERE scope = ? AND hash = ?", (scope, hashed(kind, scope, user_id))


def remove_scope(scope: int) -> Statement:
    return "DELETE FROM marks WHERE scope = ?", (scope,)


def expire(now: int) -> Statement:
    return "DELETE FROM marks WHERE until <= ?", (now,)


async def next_expiry(database: Database) -> int | None:
    until: int | None = (await database.read("SELECT min(until) FROM marks"))[0][0]
    return until
