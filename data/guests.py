"""Who was invited to which table, and who wants to hear of open ones."""

from data.columns import columns, delete, insert, update
from data.database import Database, Statement
from data.rows import Guest


def put(guest: Guest) -> Statement:
    sql, values = insert("guests", columns(guest))
    return sql.replace("INSERT", "REPLACE", 1), values


def add(guest: Guest) -> Statement:
    """Unless they are a guest of that table already."""
    return insert("guests", columns(guest), "ON CONFLICT DO NOTHING")


async def removed_from(database: Database, user_id: int) -> list[int]:
    """Those of the tables that are still open."""
    sql = "SELECT id FROM guests JOIN tables ON id = table_id WHERE user_id = ?"
    where = "guests.status = 'removed' AND tables.status IN ('lobby', 'playing')"
    return [each[0] for each in await database.read(f"{sql} AND {where}", user_id)]


def watch(guild_id: int, user_id: int, on: bool) -> Statement:
    key = {"guild_id": guild_id, "user_id": user_id}
    return insert("watchers", key, "ON CONFLICT DO NOTHING") if on else delete("watchers", key)


async def watches(database: Database, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM watchers WHERE guild_id = ? AND user_id = ?"
    return bool(await database.read(sql, guild_id, user_id))


async def watchers(database: Database, guild_id: int, before: int, most: int) -> list[int]:
    """Those whom no table has tried to tell since `before`, the longest untried first."""
    sql = "SELECT user_id FROM watchers WHERE guild_id = ? AND tried_at <= ? ORDER BY tried_at"
    return [each[0] for each in await database.read(f"{sql} LIMIT ?", guild_id, before, most)]


def tried(guild_id: int, user_id: int, now: int) -> Statement:
    return update("watchers", {"guild_id": guild_id, "user_id": user_id}, {"tried_at": now})
