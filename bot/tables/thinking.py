"""The computer's thinking, during which no table is locked and nothing is stored."""

import asyncio
import logging
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from bot.tables import turns, workshop
from bot.tables.table import Table
from bot.tables.tables import Tables
from data.rows import Seat
from engine.rules import Json

log = logging.getLogger(__name__)

COSTLIEST = 3
# A smaller difference is within the expert's own error.
WORTH_TELLING = 1


async def let_computers_play(tables: Tables, table_id: int) -> None:
    """Return once no computer is awaited."""
    async with tables.lock(("thinking", table_id)):
        table = await tables.look(table_id)
        while seat := turns.thinker(table):
            decision, moves = table.decision(seat), await _moves(table, seat)
            async with tables.change(table_id) as table:
                seat = table.seats[seat.number]
                # The game may have been ended meanwhile.
                if seat.turn is not None and table.decision(seat) == decision:
                    turns.make(table, seat, moves, "computer")


async def _moves(table: Table, seat: Seat) -> Sequence[Json]:
    try:
        return await workshop.run(
            table.play.computer, table.view(seat), seat.level or "", table.row.id
        )
    except Exception:
        log.exception("Table %s: a computer failed to think, so the stand-in plays", table.row.id)
        return table.play.stand_in(table.view(seat), {})


async def hint(table: Table, seat: Seat) -> Sequence[Json]:
    return await workshop.run(table.play.computer, table.view(seat), "expert", 0)


class Slip(NamedTuple):
    """A turn that the expert would have played otherwise."""

    cost: float
    view: Any
    moves: Sequence[Json]
    better: Sequence[Json]


async def forecasts(table: Table) -> dict[int, Sequence[float]]:
    """Everybody's expected final score after each round, and in the end the real one."""
    rules, found = table.play.rules, {}
    for round_, state in (await asyncio.to_thread(table.rounds)).items():
        if rules.progress(state).over:
            found[round_] = [float(player["score"]) for player in rules.result(state)["players"]]
        else:
            found[round_] = [*await workshop.run(table.play.expected, rules.view(state, None))]
    return {**found}


async def slips(table: Table, seat: Seat) -> list[Slip]:
    """The costliest of the turns that a player made in person, each judged by their view then."""
    states, found = await asyncio.to_thread(table.states), []
    own = [move for move in table.moves if move.seat == seat.number]
    for _, same in groupby(own, key=lambda move: move.turn):
        turn = list(same)
        if turn[0].number > seat.joined_after and all(m.made_by != "stand-in" for m in turn):
            view = table.play.rules.view(states[turn[0].number - 1], seat.number)
            moves = [each.move for each in turn]
            # A turn at a time, so that a review holds up no other table's computer for long.
            better, cost = await workshop.run(table.play.second_opinion, view, moves)
            found += [Slip(cost, view, moves, better)] if cost >= WORTH_TELLING else []
    return sorted(found, key=lambda slip: -slip.cost)[:COSTLIEST]
