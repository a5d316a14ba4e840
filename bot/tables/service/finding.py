"""Which table a command or a press means."""

from bot.runtime.refusal import Refusal
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from engine.phrases import phrase

NO_GAME_HERE = phrase("There is no game here. `/hedgerow` opens one.")


async def table_here(
    tables: Tables, visitor: Visitor, *, over: bool = False, even_aside: bool = False
) -> Table:
    """The channel's game, with `over` even a finished one. In a DM, one's only game will do."""
    table = await tables.in_channel(visitor.channel_id)
    if visitor.guild_id is None and not (table and table.open):
        theirs = await tables.of(visitor.id, even_aside=even_aside)
        theirs = [each for each in theirs if each.kind.has_channel]
        if len(theirs) > 1:
            raise Refusal(
                phrase(
                    "You have several games. Use this in the game's channel, "
                    "or open one with `/garden games`."
                )
            )
        table = theirs[0] if theirs else table
    elif table is None or not (table.open or over):
        # Their one game in a thread of this channel will do, since the thread may not be made yet.
        theirs = await tables.of(visitor.id, even_aside=even_aside)
        theirs = [each for each in theirs if each.row.parent_id == visitor.channel_id]
        table = theirs[0] if len(theirs) == 1 else table
    if table is None or not (table.open or over):
        raise Refusal(NO_GAME_HERE)
    return await tables.look(table.row.id, visitor, even_aside=even_aside)
