"""The Review button, and those on a review."""

from bot.features.advice import expert, retries, weighing
from bot.features.advice import review_screens as screens
from bot.runtime import workers
from bot.runtime.gate import BUSY, Gate
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.runtime.times import MINUTE
from bot.screens.kinds import PositionKind
from bot.screens.panel import panel
from bot.screens.parts import Answer, Control, Reply, Screen, number
from bot.screens.table_parts import require_revealed
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.positions import in_place_of_the_last
from bot.tables.service.storage import Storage
from render.language import say

# A person gets one review at a time.
_ASKERS = Locks()
LONGEST_PUT_OFF = 10 * MINUTE


async def _reviewable(tables: Tables, visitor: Visitor, control: Control) -> Table:
    table = await tables.look(control.table, visitor)
    require_revealed(table)
    expert.advisor(table)
    # A position that ends with the game's last move is finished too.
    if isinstance(table.kind, PositionKind):
        raise Refusal(say("That is for a game that was played to its end."))
    return table


async def review(tables: Tables, gate: Gate, visitor: Visitor, control: Control) -> Answer:
    table = await _reviewable(tables, visitor, control)
    seat = table.seat_of(visitor.id)
    if known := weighing.remembered(table, seat):
        return screens.review(table, known)
    if _ASKERS[visitor.id].locked():
        raise Refusal(workers.STILL_BUSY)

    async def reviewed() -> Screen:
        if _ASKERS[visitor.id].locked():
            raise Refusal(workers.STILL_BUSY)
        async with _ASKERS[visitor.id]:
            if not await gate.spare_moment(within=LONGEST_PUT_OFF):
                raise Refusal(BUSY)
            return screens.review(table, await weighing.review(table, seat))

    waiting = say("🔎 The expert is going through the game. That takes a few seconds.")
    return Reply([waiting, screens.to_the_result(table)], reviewed)


async def better(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    table = await _reviewable(tables, visitor, control)
    turn = await retries.own_turn(table, table.require_seat(visitor.id), number(control.value))
    return screens.better_move(table, await weighing.weigh(table, turn))


async def retry(
    tables: Tables,
    opener: Opener,
    people: People,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    table = await _reviewable(tables, visitor, control)
    seat = table.require_seat(visitor.id)
    turn = await retries.own_turn(table, seat, number(control.value))
    async with in_place_of_the_last(tables, people, storage, visitor.id, retries.RetryTable.key):
        return panel(await retries.begin(opener, table, seat, turn.number), visitor.id)
