"""The servers that anything is stored for."""

from dataclasses import replace
from typing import Any

from data.columns import built, columns, update
from data.database import Database, Statement
from data.rows import Guild


def note(guild_id: int) -> Statement:
    return "INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", (guild_id,)


def change(guild_id: int, **settings: Any) -> list[Statement]:
    """Write these settings alone."""
    values = columns(replace(Guild(guild_id, None, None, None), **settings))
    changed = {name: values[name] for name in settings}
    return [note(guild_id), update("guilds", {"guild_id": guild_id}, changed)]


async def settings(database: Database, guild_id: int | None) -> Guild:
    """A DM, or a server that has chosen nothing, has the defaults."""
    found = await load(database, guild_id) if guild_id else None
    return found or Guild(guild_id or 0, None, None, None)


def set_podium(guild_id: int, channel_id: int | None) -> Statement:
    sql = "UPDATE guilds SET podium_channel_id = ? WHERE guild_id = ? AND removed_at IS NULL"
    return sql, (channel_id, guild_id)


def removed(guild_id: int, now: int) -> Statement:
    sql = "UPDATE guilds SET removed_at = ? WHERE guild_id = ? AND removed_at IS NULL"
    return sql, (now, guild_id)


def invited(guild_id: int) -> Statement:
    sql = "UPDATE guilds SET removed_at = NULL WHERE guild_id = ? AND removed_at NOTNULL"
    return sql, (guild_id,)


def erase(guild_id: int) -> list[Statement]:
    names = ("tables", "ratings", "entries", "watchers", "seasons", "guilds")
    stored = [(f"DELETE FROM {name} WHERE guild_id = ?", (guild_id,)) for name in names]
    return [*stored, ("DELETE FROM jobs WHERE key = ?", (guild_id,))]


async def load(database: Database, guild_id: int) -> Guild | None:
    found = await database.look_up("SELECT * FROM guilds WHERE guild_id = ?", guild_id)
    return built(Guild, found[0]) if found else None


async def every(database: Database) -> list[Guild]:
    return [built(Guild, each) for each in await database.read("SELECT * FROM guilds")]
