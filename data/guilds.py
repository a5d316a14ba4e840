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


def set_podium(guild_id: int, channel_id: int | None, due_at: int | None = None) -> Statement:
    sql = "UPDATE guilds SET podium_channel_id = ?, due_at = ?"
    return f"{sql} WHERE guild_id = ? AND removed_at IS NULL", (channel_id, due_at, guild_id)


def removed(guild_id: int, now: int, erase_at: int | None = None) -> Statement:
    sql = "UPDATE guilds SET removed_at = ?, due_at = ? WHERE guild_id = ? AND removed_at IS NULL"
    return sql, (now, erase_at, guild_id)


def invited(guild_id: int, podium_at: int | None = None) -> Statement:
    sql = "UPDATE guilds SET removed_at = NULL, due_at = iif(podium_channel_id, ?, NULL)"
    return f"{sql} WHERE guild_id = ? AND removed_at NOTNULL", (podium_at, guild_id)


def erase(guild_id: int) -> list[Statement]:
    names = ("tables", "ratings", "entries", "watchers", "seasons", "guilds")
    stored = [(f"DELETE FROM {name} WHERE guild_id = ?", (guild_id,)) for name in names]
    return [*stored, ("DELETE FROM jobs WHERE key = ?", (guild_id,))]


async def load(database: Database, guild_id: int) -> Guild | None:
    found = await database.look_up("SELECT * FROM guilds WHERE guild_id = ?", guild_id)
    return built(Guild, found[0]) if found else None


async def every(database: Database) -> list[Guild]:
    return [built(Guild, each) for each in await database.read("SELECT * FROM guilds")]


async def next_due(database: Database) -> Guild | None:
    found = await database.read("SELECT * FROM guilds WHERE due_at NOTNULL ORDER BY due_at LIMIT 1")
    return built(Guild, found[0]) if found else None
