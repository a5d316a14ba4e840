"""`/garden games`, and the Next game button."""

from bot.features.inbox import screens
from bot.screens.panel import panel_in_play
from bot.screens.parts import Answer, Control, Screen, number
from bot.tables.mail import posts
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from render.language import say


async def games(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    page = number(control.value) if control else 0
    return screens.games(await in_order(tables, visitor.id), visitor.id, page)


async def in_order(tables: Tables, user_id: int) -> list[Table]:
    theirs = await tables.of(user_id, even_aside=True)
    listed = [each for each in theirs if each.kind.listed_while_asleep or not each.asleep]
    return await _ordered(tables, listed, user_id)


async def listing(
    tables: Tables, theirs: list[Table], user_id: int, page: int, note: str = ""
) -> Screen:
    return screens.games(await _ordered(tables, theirs, user_id), user_id, page, note)


async def _ordered(tables: Tables, theirs: list[Table], user_id: int) -> list[Table]:
    """Those that await them come first, in the order in which Next game goes through them."""
    ranks = {table_id: rank for rank, table_id in enumerate(await tables.awaiting(user_id))}
    return sorted(theirs, key=lambda table: ranks.get(table.row.id, len(ranks)))


async def next_game(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Answer:
    others = [each for each in await tables.awaiting(visitor.id) if each != control.table]
    others = others or await tables.to_plan(visitor.id, control.table)
    if not others:
        table = await tables.wake(control.table, visitor)
        note = say("No other game is waiting for you now.")
        return await panel_in_play(tables, storage, table, visitor, note=note)
    async with tables.change_for(others[0], visitor) as table:
        if not visitor.on_dm_panel:
            posts.outdate(table, visitor.id)
    return await panel_in_play(tables, storage, table, visitor)
