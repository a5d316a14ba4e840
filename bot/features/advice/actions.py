"""The Hint and Review buttons."""

from bot.features.advice import expert, screens
from bot.runtime import workers
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.screens.game import advisor_of
from bot.screens.parts import Control, Reply, Screen
from bot.screens.table_parts import require_revealed
from bot.tables.flow import turns
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from render.language import say

# A person gets one review at a time.
_ASKERS = Locks()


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


async def review(tables: Tables, visitor: Visitor, control: Control) -> Reply:
    table = await tables.look(control.table, visitor)
    require_revealed(table)
    expert.advisor(table)
    if _ASKERS[visitor.id].locked():
        raise Refusal(workers.STILL_BUSY)

    async def reviewed() -> Screen:
        if _ASKERS[visitor.id].locked():
            raise Refusal(workers.STILL_BUSY)
        async with _ASKERS[visitor.id]:
            seat = table.seat_of(visitor.id)
            costly = await expert.costly_turns(table, seat) if seat else None
            return screens.review(table, await expert.forecasts(table), costly)

    waiting = say("🔎 The expert is going through the game. That takes a few seconds.")
    return Reply([waiting], reviewed)
