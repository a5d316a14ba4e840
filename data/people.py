"""Each person's own settings. Somebody who has no row has the defaults."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from data import leagues, marks
from data.columns import built, columns, insert
from data.database import Database, Statement
from data.rows import Person


async def load(database: Database, user_ids: Collection[int]) -> dict[int, Person]:
    marks = ", ".join("?" * len(user_ids))
    found = await database.look_up(f"SELECT * FROM people WHERE user_id IN ({marks})", *user_ids)
    stored = {each["user_id"]: built(Person, each) for each in found}
    return {user_id: stored.get(user_id) or Person(user_id) for user_id in user_ids}


def change(user_id: int, **settings: Any) -> Statement:
    """Write these settings alone, so that two changes at once cannot undo each other."""
    values = columns(replace(Person(user_id), **settings))
    changed = ", ".join(f"{name} = excluded.{name}" for name in settings)
    return insert("people", values, f"ON CONFLICT (user_id) DO UPDATE SET {changed}")


def saw_tip(user_id: int, key: str) -> Statement:
    more = (
        "ON CONFLICT (user_id) DO UPDATE "
        "SET tips = json_set(tips, ?, ifnull(json_extract(tips, ?), 0) + 1)"
    )
    sql, values = insert("people", columns(Person(user_id, tips={key: 1})), more)
    return sql, (*values, *[f'$."{key}"'] * 2)


def note_dm(user_id: int, channel_id: int | None) -> Statement:
    """Unless they have erased their data while the channel was being opened."""
    values = columns(Person(user_id, dm_channel_id=channel_id))
    known = " OR ".join(
        f"EXISTS (SELECT 1 FROM {name} WHERE user_id = ?1)" for name in ("seats", "outbox")
    )
    marks = ", ".join(f"?{number}" for number in range(1, len(values) + 1))
    sql = (
        f"INSERT INTO people ({', '.join(values)}) SELECT {marks} WHERE {known} "
        "ON CONFLICT (user_id) DO UPDATE SET dm_channel_id = excluded.dm_channel_id"
    )
    return sql, tuple(values.values())


# With the seats, these hold all that is stored about a person.
_ABOUT = (
    *("people", "results", "ratings", "attempts", "entries", "solved_puzzles"),
    *("departures", "outbox", "posts", "enders", "guests", "watchers"),
    *("feats", "rosettes"),
)
# Where a person is named in what is somebody else's: how to find it, and how to take them out.
_MENTIONED = {
    "invitations_sent": (
        "SELECT table_id, at FROM guests WHERE invited_by = ?",
        "UPDATE guests SET invited_by = NULL WHERE invited_by = ?",
    ),
    "table_names": (
        "SELECT id AS table_id, name FROM tables WHERE named_by = ?",
        "UPDATE tables SET name = '', named_by = NULL, "
        "place = iif(place = '#' || name, '#thread', place) WHERE named_by = ?",
    ),
    "tables_paused": (
        "SELECT id AS table_id FROM tables WHERE paused_by = ?",
        "UPDATE tables SET paused_by = NULL WHERE paused_by = ?",
    ),
    "unsent_notices_as_moderator": (
        "SELECT table_id, kind, detail FROM outbox WHERE about = ?",
        "UPDATE outbox SET about = 0, detail = json_replace(detail, '$.name', '') WHERE about = ?",
    ),
}


async def everything(database: Database, user_id: int) -> dict[str, list[dict[str, Any]]]:
    queries = {name: f"SELECT * FROM {name} WHERE user_id = ?" for name in _ABOUT}
    queries |= {name: sql for name, (sql, _) in _MENTIONED.items()}
    found = {name: [*map(dict, await database.read(sql, user_id))] for name, sql in queries.items()}
    found["marks"] = await marks.everything(database, user_id)
    return found | {"leagues": await leagues.everything(database, user_id)}


def erase(user_id: int) -> list[Statement]:
    deletions = [f"DELETE FROM {name} WHERE user_id = ?" for name in _ABOUT]
    changes = (*deletions, *(sql for _, sql in _MENTIONED.values()))
    return [*((sql, (user_id,)) for sql in changes), *leagues.erase(user_id)]
