"""The Hint button."""

from bot.features.advice import expert, screens
from bot.runtime.refusal import Refusal
from bot.screens.game import advisor_of
from bot.screens.parts import Control, Screen
from bot.tables.flow import turns
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from render.language import say


async def hint(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        table.require_playing()
        seat = table.require_seat(visitor.id)
        if not (table.gives_hints and advisor_of(table)):
            raise Refusal(say("This game is played without hints."))
        if seat.turn is None:
            raise Refusal(say("A hint is for your turn, and it is not your turn."))
        turns.count_hint(table, seat)
    return screens.hint(
        table, seat, await expert.hint(table, seat), await expert.rival(table, seat)
    )
