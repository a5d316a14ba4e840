"""What moderators do to channels and servers, as it bears on the tables in them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from bot.tables import lobby, outbox, seats, sleep
from bot.tables.table import DAY, Refusal, Table, Visitor
from bot.tables.tables import Tables
from data import guests, guilds
from data import tables as stored_tables
from data.jobs import Job

KEPT_AFTER_REMOVAL = 30 * DAY
ERASE_SERVER = "erase server"
GREETING = "greeting"


async def _change_each(
    tables: Tables, table_ids: Iterable[int], change: Callable[[Table], None]
) -> None:
    for table_id in table_ids:
        with suppress(Refusal):
            async with tables.change(table_id) as table:
                change(table)


async def changed(tables: Tables, guild_id: int) -> None:
    for listener in tables.server_listeners:
        await listener(tables, guild_id)


async def permissions_changed(
    tables: Tables, guild_id: int, bears_on: Callable[[int | None], bool] = lambda channel_id: True
) -> None:
    blocked = await tables.read(stored_tables.blocked_channels, guild_id)
    await _change_each(
        tables, [each for each in blocked if bears_on(blocked[each])], outbox.unblock
    )
    await changed(tables, guild_id)


async def channel_deleted(tables: Tables, channel_id: int) -> None:
    if table_id := await tables.read(stored_tables.in_channel, channel_id):
        await _change_each(tables, [table_id], outbox.lose_channel)


async def member_lost(tables: Tables, guild_id: int, user_id: int) -> None:
    """Somebody who is no longer in a server leaves all of its tables."""

    def unseat(table: Table) -> None:
        seat = table.seat_of(user_id)
        if seat and table.row.guild_id == guild_id and table.kind.has_channel:
            if table.playing:
                seats.abandon(table, seat)
            elif table.open:
                lobby.leave(table, Visitor(user_id, seat.name))

    await _change_each(tables, await tables.read(stored_tables.open_for, user_id), unseat)
    await tables.write(guests.watch(guild_id, user_id, False))
    for listener in tables.member_listeners:
        await listener(tables, guild_id, user_id)


async def servers_named(tables: Tables, names: Mapping[int, str]) -> None:
    changes = (stored_tables.name_server, stored_tables.name_for_leagues)
    await tables.write(*(change(*each) for each in names.items() for change in changes))


async def channel_named(tables: Tables, channel_id: int, name: str) -> None:
    await tables.write(stored_tables.name_channel(channel_id, name))


async def language_changed(tables: Tables, guild_id: int) -> None:
    def show_anew(table: Table) -> None:
        table.row.listed_as = ""
        outbox.refresh_table(table)

    await _change_each(tables, await tables.read(stored_tables.open_in_guild, guild_id), show_anew)


async def removed(tables: Tables, guild_id: int) -> None:
    now = tables.clock()
    erasure = Job(ERASE_SERVER, guild_id, now + KEPT_AFTER_REMOVAL)
    await tables.schedule(erasure, guilds.removed(guild_id, now))
    running = await tables.read(stored_tables.open_in_guild, guild_id)
    await _change_each(tables, running, sleep.halt)
    await changed(tables, guild_id)


async def joined(tables: Tables, guild_id: int) -> None:
    await invited(tables, guild_id)
    await tables.schedule(Job(GREETING, guild_id, tables.clock()), guilds.note(guild_id))


async def invited(tables: Tables, guild_id: int) -> None:
    # Discord also tells of a server that was only out of reach.
    was_removed = (await tables.read(guilds.settings, guild_id)).removed_at is not None

    def resume(table: Table) -> None:
        if was_removed and not table.alone:
            sleep.resume(table)
        sleep.rouse(table, None)
        outbox.unblock(table)

    await tables.write(guilds.invited(guild_id))
    await _change_each(tables, await tables.read(stored_tables.open_in_guild, guild_id), resume)
    await changed(tables, guild_id)


async def came_up_in(tables: Tables, guild_ids: set[int]) -> None:
    """Catch up with removals and invitations from while the bot was down."""
    for guild in await tables.read(guilds.every):
        if (guild.guild_id in guild_ids) == (guild.removed_at is not None):
            await (invited if guild.removed_at else removed)(tables, guild.guild_id)
        else:
            await changed(tables, guild.guild_id)
