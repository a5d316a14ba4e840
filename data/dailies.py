"""The daily garden's deals, attempts and boards."""

import json
from hashlib import sha256
from typing import NamedTuple

from data.database import Database, Statement
from data.rows import Json


class Day(NamedTuple):
    setup: Json
    expert_score: int | None


class Entry(NamedTuple):
    place: int
    user_id: int
    name: str
    score: int


async def day(database: Database, number: int) -> Day | None:
    found = await database.read("SELECT setup, expert_score FROM days WHERE day = ?", number)
    return Day(json.loads(found[0][0]), found[0][1]) if found else None


def deal(number: int, setup: Json) -> list[Statement]:
    """The first deal of a day stands."""
    return [
        ("INSERT OR IGNORE INTO days VALUES (?, ?, NULL)", (number, json.dumps(setup))),
        ("DELETE FROM spent_attempts WHERE day < ?", (number,)),
    ]


def expert_scored(number: int, score: int) -> Statement:
    return "UPDATE days SET expert_score = ? WHERE day = ?", (score, number)


async def attempt(database: Database, user_id: int, number: int) -> int | None:
    """The table of a person's attempt."""
    sql = "SELECT table_id FROM attempts WHERE user_id = ? AND day = ?"
    return next((each[0] for each in await database.read(sql, user_id, number)), None)


def begin(user_id: int, number: int, table_id: int) -> Statement:
    return "INSERT INTO attempts VALUES (?, ?, ?, NULL)", (user_id, number, table_id)


def rank(user_id: int, number: int, score: int) -> Statement:
    return "UPDATE attempts SET score = ? WHERE user_id = ? AND day = ?", (score, user_id, number)


def enter(guild_id: int, number: int, user_id: int, name: str) -> Statement:
    return "REPLACE INTO entries VALUES (?, ?, ?, ?)", (guild_id, number, user_id, name)


async def board(database: Database, guild_id: int, number: int) -> list[Entry]:
    """Best first. Equal scores share a place."""
    found = await database.read(
        "SELECT rank() OVER (ORDER BY score DESC), user_id, name, score FROM entries "
        "JOIN attempts USING (user_id, day) WHERE guild_id = ? AND day = ? AND score NOTNULL",
        guild_id,
        number,
    )
    return sorted(Entry(*each) for each in found)


async def streak(database: Database, user_id: int, number: int) -> int:
    """The days in a row, up to this one, whose garden was finished in time."""
    sql = (
        "SELECT day FROM attempts WHERE user_id = ? AND day <= ? AND score NOTNULL ORDER BY 1 DESC"
    )
    found = await database.read(sql, user_id, number)
    return sum(each[0] == number - back for back, each in enumerate(found))


def _mark(user_id: int, number: int) -> str:
    return sha256(f"{number} {user_id}".encode()).hexdigest()


def spend(user_id: int, number: int) -> Statement:
    sql = "INSERT OR IGNORE INTO spent_attempts SELECT day, ? FROM attempts"
    return f"{sql} WHERE user_id = ? AND day = ?", (_mark(user_id, number), user_id, number)


async def spent(database: Database, user_id: int, number: int) -> bool:
    sql = "SELECT 1 FROM spent_attempts WHERE day = ? AND mark = ?"
    return bool(await database.read(sql, number, _mark(user_id, number)))
