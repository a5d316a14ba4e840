"""Asking the expert, in a worker and with no table locked."""

import asyncio
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.runtime import workers
from bot.runtime.refusal import Refusal
from bot.screens.game import Advisor, QuickAdvisor, advisor_of
from bot.screens.reasons import Reasoner
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from data.rows import Seat
from engine.rules import Json
from render.language import say

COSTLIEST = 3
WEIGHED = 5
# A smaller difference is within the expert's own error.
WORTH_TELLING = 1


class CostlyTurn(NamedTuple):
    """A turn that the expert would have played otherwise."""

    cost: float
    view: SeatView
    moves: Sequence[Json]
    better: Sequence[Json]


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


async def forecasts(table: Table) -> dict[int, Sequence[float]]:
    """Everybody's expected final score after each round, and in the end the real one."""
    found: dict[int, Sequence[float]] = {}
    for round_, state in (await asyncio.to_thread(table.rounds)).items():
        view = table.rules.view(state, None)
        if table.rules.progress(state).over:
            found[round_] = [float(each.score) for each in table.play.results(view)]
        else:
            found[round_] = await workers.run(advisor(table).expected, view)
    return found


async def costly_turns(table: Table, seat: Seat) -> list[CostlyTurn]:
    """The costliest of the turns that a player made in person, each judged by their view then."""
    turns, found = await asyncio.to_thread(_turns_of, table, seat), []
    # A turn at a time, so that a review holds up no other table's computer for long.
    if isinstance(table.play, QuickAdvisor):
        guesses = [await workers.run(table.play.rough_cost, *each) for each in turns]
        likeliest = sorted(range(len(turns)), key=lambda index: -guesses[index])
        turns = [turns[index] for index in sorted(likeliest[:WEIGHED])]
    for view, moves in turns:
        better, cost = await workers.run(advisor(table).second_opinion, view, moves)
        found += [CostlyTurn(cost, view, moves, better)] if cost >= WORTH_TELLING else []
    return sorted(found, key=lambda turn: -turn.cost)[:COSTLIEST]


def _turns_of(table: Table, seat: Seat) -> list[tuple[SeatView, list[Json]]]:
    states, found = table.states(), []
    own = [move for move in table.moves if move.seat == seat.number]
    for _, same in groupby(own, key=lambda move: move.turn):
        turn = list(same)
        if turn[0].number > seat.joined_after and all(m.made_by != "stand-in" for m in turn):
            view = table.rules.view(states[turn[0].number - 1], seat.number)
            found.append((view, [each.move for each in turn]))
    return found
