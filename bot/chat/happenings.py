"""What moderators do to channels and servers, as it bears on the tables in them."""

from collections.abc import Iterable

from bot.tables import outbox, sleep
from bot.tables.daily import closes
from bot.tables.table import DAY, Table
from bot.tables.tables import Tables
from bot.tables.timers import Outcome
from data import guilds
from data import tables as stored_tables

KEPT_AFTER_REMOVAL = 30 * DAY


async def _change_each(tables: Tables, table_ids: Iterable[int], change: Outcome) -> None:
    for table_id in table_ids:
        async with tables.change(table_id) as table:
            change(table)


async def permissions_changed(tables: Tables, guild_id: int) -> None:
    blocked = await stored_tables.blocked_in_guild(tables.database, guild_id)
    await _change_each(tables, blocked, outbox.unblock)


async def channel_deleted(tables: Tables, channel_id: int) -> None:
    if table_id := await stored_tables.in_channel(tables.database, channel_id):
        await _change_each(tables, [table_id], outbox.lose_channel)


async def removed(tables: Tables, guild_id: int) -> None:
    now = tables.clock()
    await tables.database.write(guilds.removed(guild_id, now, now + KEPT_AFTER_REMOVAL))
    tables.on_due(None, now + KEPT_AFTER_REMOVAL)
    running = await stored_tables.open_in_guild(tables.database, guild_id)
    await _change_each(tables, running, sleep.put_to_sleep)


async def invited(tables: Tables, guild_id: int) -> None:
    def resume(table: Table) -> None:
        sleep.rouse(table, None)
        outbox.unblock(table)

    await tables.database.write(guilds.invited(guild_id, closes(tables.clock() // DAY)))
    await _change_each(tables, await stored_tables.open_in_guild(tables.database, guild_id), resume)


async def came_up_in(tables: Tables, guild_ids: set[int]) -> None:
    """Catch up with removals and invitations from while the bot was down."""
    for guild in await guilds.every(tables.database):
        if (guild.guild_id in guild_ids) == (guild.removed_at is not None):
            await (invited if guild.removed_at else removed)(tables, guild.guild_id)
