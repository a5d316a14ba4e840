"""The name under which a person is stored in one server, or with None in their DMs."""

from data.database import Database, Statement

_THERE = "EXISTS (SELECT 1 FROM tables WHERE id = table_id AND guild_id IS ?2)"
_WHERE = {
    "seats": _THERE,
    "departures": _THERE,
    "enders": _THERE,
    "guests": _THERE,
    "entrants": "EXISTS (SELECT 1 FROM seasons WHERE id = season_id AND guild_id = ?2)",
    "ratings": "guild_id = ?2",
    "entries": "guild_id = ?2",
}


def _other(table: str) -> str:
    return f"WHERE user_id = ?1 AND name != ?3 AND {_WHERE[table]}"


async def outdated(database: Database, user_id: int, guild_id: int | None, name: str) -> bool:
    sql = " UNION ALL ".join(f"SELECT 1 FROM {table} {_other(table)}" for table in _WHERE)
    return bool(await database.look_up(f"{sql} LIMIT 1", user_id, guild_id, name))


def change(user_id: int, guild_id: int | None, name: str) -> list[Statement]:
    values = (user_id, guild_id, name)
    return [(f"UPDATE {table} SET name = ?3 {_other(table)}", values) for table in _WHERE]
