"""Asking the expert, in a worker and with no table locked."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.runtime import workers
from bot.runtime.refusal import Refusal
from bot.screens.game import Advisor, advisor_of
from bot.screens.reasons import Reasoner
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from data.rows import Seat
from engine.rules import Json
from render.language import say


class Rival(NamedTuple):
    """The turn that a hint is compared with: the player's own draft, or else the greedy one."""

    moves: Sequence[Json]
    drafted: bool


def advisor(table: Table) -> Advisor[SeatView]:
    if (found := advisor_of(table)) is None:
        raise Refusal(say("This game has no hints and no reviews."))
    return found


async def hint(table: Table, seat: Seat) -> Sequence[Json]:
    return await workers.run(table.play.computer, table.view(seat), "expert", 0)


async def rival(table: Table, seat: Seat) -> Rival | None:
    """None if the game gives no reasons."""
    if not isinstance(game := table.play, Reasoner):
        return None
    if drafted := game.drafted_turn(table.view(seat), seat.draft):
        return Rival(drafted, drafted=True)
    return Rival(await workers.run(game.greedy_turn, table.view(seat)), drafted=False)
