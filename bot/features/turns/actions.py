"""The panel's presses."""

from bot.runtime.refusal import Refusal
from bot.screens.kinds import shown
from bot.screens.names import named, names_of
from bot.screens.panel import Press, panel_in_play
from bot.screens.parts import Answer, Control, Screen
from bot.tables.flow import turns
from bot.tables.mail import calls
from bot.tables.model.quiet import after_waking
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from render.language import listed, say, translated


async def play(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Answer:
    return await panel_in_play(tables, storage, await tables.wake(control.table, visitor), visitor)


async def do(tables: Tables, storage: Storage, visitor: Visitor, control: Control) -> Answer:
    try:
        async with tables.change_for(control.table, visitor) as table:
            table.require_playing()
            seat = table.require_seat(visitor.id)
            turn = seat.turn
            step = turns.press(table, seat, control.decision, control.value)
            shown(table).pressed(table)
    except Refusal as refusal:
        return await refused(tables, storage, visitor, control.table, translated(refusal.args[0]))
    press = Press.TOOK_A_STEP if seat.turn == turn else Press.ENDED_A_TURN
    return await panel_in_play(tables, storage, table, visitor, step.page, after=press)


async def refused(
    tables: Tables, storage: Storage, visitor: Visitor, table_id: int, reason: str
) -> Answer:
    table = await tables.wake(table_id, visitor)
    return await panel_in_play(tables, storage, table, visitor, note=f"⚠️ {reason}")


async def nudge(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    async with tables.change_for(control.table, visitor) as table:
        nudged = calls.nudge(table, visitor.id)
    names = listed(named(names_of(table)[seat.number]) for seat in nudged)
    if any(after_waking(table.person(seat), table.now) > table.now for seat in nudged):
        return [say("I will nudge {names}, once their quiet hours are over.", names=names)]
    return [say("I will nudge {names}.", names=names)]
