"""Finding a place for a new lobby: the channel itself, or a thread."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.runtime.times import HOUR
from bot.screens.parts import when
from bot.tables.flow import ending, entry, sleep
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.limits import Limit
from bot.tables.service.opening import Location, Opener
from bot.tables.service.storage import Storage
from data import guilds
from engine.rules import Json
from render.language import listed, say, translated

# In one server.
LOBBIES_OPENED = Limit("lobby opened", 10, HOUR)
# Held from finding a channel free, or a name unused in a server, until a table has it.
CHANNELS, _NAMES = Locks(), Locks()


async def require_allowed_here(storage: Storage, visitor: Visitor) -> None:
    if around := visitor.around:
        chosen = (await storage.read(guilds.settings, visitor.guild_id)).channels
        allowed = [each for each in chosen if around.exists(each)]
        if allowed and not set(allowed).intersection(around.within()):
            channels = listed((f"<#{each}>" for each in allowed), "or")
            raise Refusal(say("In this server, games are opened in {channels}.", channels=channels))


def new_thread(visitor: Visitor) -> Location:
    """Raises Refusal, with the reason why there can be none."""
    if visitor.around is None:
        raise Refusal(say("A DM holds one game at a time. A server has room for more."))
    parent = visitor.around.parent_for_a_thread()
    return Location(visitor.guild_id, None, parent.name, visitor.server_name, parent.id)


async def thread_preferred(storage: Storage, visitor: Visitor) -> bool:
    """A game in the board's own channel would bury the board."""
    guild = await storage.read(guilds.settings, visitor.guild_id)
    in_thread = visitor.around is not None and len(visitor.around.within()) > 1
    return not in_thread and (guild.threads or guild.board_channel_id == visitor.channel_id)


def why_no_thread(visitor: Visitor) -> str | None:
    try:
        new_thread(visitor)
    except Refusal as refusal:
        return translated(refusal.args[0])
    return None


@asynccontextmanager
async def lobby_here(
    tables: Tables,
    opener: Opener,
    storage: Storage,
    visitor: Visitor,
    game: str,
    options: Json,
    pace: int | None,
) -> AsyncIterator[Table]:
    entry.require_not_timed_out(visitor)
    await require_allowed_here(storage, visitor)
    async with CHANNELS[visitor.channel_id], _NAMES[visitor.guild_id]:
        guild_id = visitor.guild_id
        if guild_id and (time := await LOBBIES_OPENED.reached_until(storage, visitor.id, guild_id)):
            raise Refusal(
                say(
                    "You have opened {most} lobbies here in an hour. You can open another {when}.",
                    most=LOBBIES_OPENED.most,
                    when=when(time),
                )
            )
        location = await _location(tables, storage, visitor)
        async with opener.create(visitor, game, options, pace, location=location) as table:
            if guild_id:
                LOBBIES_OPENED.use(table, visitor.id, guild_id)
            yield table


async def _location(tables: Tables, storage: Storage, visitor: Visitor) -> Location:
    old, no_thread = await tables.in_channel(visitor.channel_id), why_no_thread(visitor)
    taken = old is not None and old.open and not _replaceable(old)
    if not no_thread and (taken or await thread_preferred(storage, visitor)):
        return new_thread(visitor)
    visitor.require_postable()
    if old and old.open:
        async with tables.change(old.row.id, visitor) as old:
            _make_way(old, visitor, no_thread)
    return Location.of(visitor)


def _replaceable(table: Table) -> bool:
    time = sleep.replaceable_at(table)
    return time is not None and time <= table.now and not table.aside


def _make_way(table: Table, visitor: Visitor, no_thread: str | None) -> None:
    time = sleep.replaceable_at(table)
    if _replaceable(table):
        ending.finish(table, "ended", [table.ender(visitor)])
    elif table.open:
        sentences = (
            say("There is a game here already, which `/garden table` brings back."),
            say("It is asleep, and can be replaced {when}.", when=when(time)) if time else None,
            no_thread,
        )
        raise Refusal(" ".join(filter(None, sentences)))
