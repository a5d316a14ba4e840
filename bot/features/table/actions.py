"""`/garden table`, and the breakdown of an ending."""

from bot.features.lobby.opening import CHANNELS, require_allowed_here
from bot.runtime.refusal import Refusal
from bot.runtime.times import HOUR
from bot.screens.panel import panel_in_play
from bot.screens.parts import Answer, Control, Screen, when
from bot.screens.table_parts import unless_unposted
from bot.tables.mail import outbox, threads
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.finding import NO_GAME_HERE
from bot.tables.service.limits import Limit
from bot.tables.service.storage import Storage
from render.language import say

TABLES_BROUGHT_BACK = Limit("table brought back", 10, HOUR)


async def bring_table(
    tables: Tables, storage: Storage, visitor: Visitor, control: Control | None = None
) -> Screen:
    """Post the table message anew, or move here a game of the visitor's whose channel is gone."""
    visitor.require_postable()
    scope = visitor.guild_id or 0
    async with CHANNELS[visitor.channel_id]:
        if time := await TABLES_BROUGHT_BACK.reached_until(storage, visitor.id, scope):
            raise Refusal(
                say("I have brought you the table often enough. Ask again {when}.", when=when(time))
            )
        table = await tables.in_channel(visitor.channel_id)
        if not (table and table.open):
            table = await _without_a_channel(tables, visitor)
            await require_allowed_here(storage, visitor)
        async with tables.change_for(table.row.id, visitor) as table:
            table.require_open()
            TABLES_BROUGHT_BACK.use(table, visitor.id, scope)
            if table.row.channel_id is None:
                threads.moved(table, visitor)
            outbox.move_to(table, visitor.channel_id, visitor.channel_name)
    return [unless_unposted(await tables.once_sent(table.row.id), say("Here is the table."))]


async def breakdown(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Answer:
    return await panel_in_play(tables, storage, await tables.look(control.table, visitor), visitor)


async def _without_a_channel(tables: Tables, visitor: Visitor) -> Table:
    for table in await tables.of(visitor.id):
        row = table.row
        if table.kind.has_channel and (row.channel_id, row.guild_id) == (None, visitor.guild_id):
            return table
    raise Refusal(NO_GAME_HERE)
