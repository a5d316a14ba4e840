"""`/garden games`."""

from bot.features.inbox import screens
from bot.screens.parts import Control, Screen, number
from bot.tables.table import Visitor
from bot.tables.tables import Tables


async def games(tables: Tables, visitor: Visitor, control: Control | None = None) -> Screen:
    page = number(control.value) if control else 0
    theirs = [t for t in await tables.of(visitor.id) if t.kind.listed_while_asleep or not t.asleep]
    return screens.games(theirs, visitor.id, page)
