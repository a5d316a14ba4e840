"""Who was invited to which table, and who wants to hear of open ones."""

from data.columns import columns, delete, insert
from data.database import Database, Statement
from data.rows import Guest


def put(guest: Guest) -> Statement:
    sql, values = insert("guests", columns(guest))
    return sql.replace("INSERT", "REPLACE", 1), values


def add(guest: Guest) -> Statement:
    """Unless they are a guest of that table already."""
    return insert("guests", columns(guest), "ON CONFLICT DO NOTHING")


async def _count(database: Database, where: str, *values: int) -> int:
    return int((await database.read(f"SELECT count(*) FROM guests WHERE {where}", *values))[0][0])


async def sent_since(database: Database, host_id: int, time: int) -> int:
    return await _count(database, "invited_by = ? AND at > ?", host_id, time)


async def received_since(database: Database, user_id: int, time: int) -> int:
    return await _count(database, "user_id = ? AND at > ? AND invited_by NOTNULL", user_id, time)


async def told_since(database: Database, user_id: int, time: int, but: int) -> bool:
    """Of an open table other than this one."""
    where = "user_id = ? AND at > ? AND status = 'told' AND table_id != ?"
    return bool(await _count(database, where, user_id, time, but))


def watch(guild_id: int, user_id: int, on: bool) -> Statement:
    key = {"guild_id": guild_id, "user_id": user_id}
    return insert("watchers", key, "ON CONFLICT DO NOTHING") if on else delete("watchers", key)


async def watches(database: Database, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM watchers WHERE guild_id = ? AND user_id = ?"
    return bool(await database.read(sql, guild_id, user_id))


async def watchers(database: Database, guild_id: int, most: int) -> list[int]:
    """Those who have gone longest without being told come first."""
    last = "SELECT max(at) FROM guests WHERE user_id = watchers.user_id AND status = 'told'"
    sql = f"SELECT user_id FROM watchers WHERE guild_id = ? ORDER BY ({last}) LIMIT ?"
    return [each[0] for each in await database.read(sql, guild_id, most)]
