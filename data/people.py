"""Each person's own settings. Somebody who has no row has the defaults."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from data.columns import built, columns, insert
from data.database import Database, Statement
from data.rows import Person


async def load(database: Database, user_ids: Collection[int]) -> dict[int, Person]:
    marks = ", ".join("?" * len(user_ids))
    found = await database.read(f"SELECT * FROM people WHERE user_id IN ({marks})", *user_ids)
    stored = {each["user_id"]: built(Person, each) for each in found}
    return {user_id: stored.get(user_id) or Person(user_id) for user_id in user_ids}


def change(user_id: int, **settings: Any) -> Statement:
    """Write these settings alone, so that two changes at once cannot undo each other."""
    values = columns(replace(Person(user_id), **settings))
    changed = ", ".join(f"{name} = excluded.{name}" for name in settings)
    return insert("people", values, f"ON CONFLICT DO UPDATE SET {changed}")


def note_dm(user_id: int, channel_id: int) -> Statement:
    """Unless they have erased their data while the channel was being opened."""
    values = columns(Person(user_id, dm_channel_id=channel_id))
    known = " OR ".join(
        f"EXISTS (SELECT 1 FROM {name} WHERE user_id = ?1)" for name in ("seats", "outbox")
    )
    marks = ", ".join(f"?{number}" for number in range(1, len(values) + 1))
    sql = (
        f"INSERT INTO people ({', '.join(values)}) SELECT {marks} WHERE {known} "
        "ON CONFLICT DO UPDATE SET dm_channel_id = excluded.dm_channel_id"
    )
    return sql, tuple(values.values())


# With the seats, these hold all that is stored about a person.
_ABOUT = (
    *("people", "results", "ratings", "attempts", "entries"),
    *("departures", "outbox", "posts", "enders"),
)


async def everything(database: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    sql = "SELECT * FROM {} WHERE user_id = ?"
    return {name: [*map(dict, await database.read(sql.format(name), user_id))] for name in _ABOUT}


def erase(user_id: int) -> list[Statement]:
    return [(f"DELETE FROM {name} WHERE user_id = ?", (user_id,)) for name in _ABOUT]
