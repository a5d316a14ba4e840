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
