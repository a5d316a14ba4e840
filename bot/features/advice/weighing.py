"""What the expert makes of a finished game, worked out in a worker with no table locked."""

import asyncio
from collections.abc import Hashable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from cachetools import LRUCache

from bot.features.advice.expert import advisor
from bot.runtime import workers
from bot.screens.game import QuickAdvisor, game_of
from bot.tables.model.table import Table
from bot.tables.play import GameState, SeatView
from data.rows import Seat
from engine.rules import Json

COSTLIEST = 3
# Where the game can glance at turns: how many are weighed as the costliest, and as the best.
WEIGHED, WEIGHED_AS_BEST = 5, 2

Forecasts = Mapping[int, Sequence[float]]


class OwnTurn(NamedTuple):
    """A turn that a player made in person."""

    # That of its first move.
    number: int
    round: int
    view: SeatView
    moves: Sequence[Json]
    scored: int


class Opinion(NamedTuple):
    turn: OwnTurn
    better: Sequence[Json]
    cost: float


class Fall(NamedTuple):
    """The steepest in a player's forecast."""

    round: int
    points: float
    # What their turns of that round cost, or None if somebody else made one.
    chosen: float | None


class Review(NamedTuple):
    forecasts: Forecasts
    # None for somebody who made no turn.
    costly: Sequence[Opinion] | None = None
    best: Opinion | None = None
    fall: Fall | None = None


# So that coming back from a retry takes no time.
_REVIEWS: LRUCache[Hashable, Review] = LRUCache(16)


def near_the_expert(table: Table, cost: float, instead_of: float = 0) -> bool:
    """Too little to list, and under half of what it replaces: no small change passes a retry."""
    least = game_of(table).least_cost
    return cost < min(least, max(instead_of, least) / 2)


def own_turns(table: Table, seat: Seat) -> list[OwnTurn]:
    def score(state: GameState) -> int:
        return table.play.results(table.rules.view(state, None))[seat.number].score

    states = table.states()
    own = (move for move in table.moves if move.seat == seat.number)
    turns = [[*same] for _, same in groupby(own, key=lambda move: move.turn)]
    # A turn's points may come only as its round ends.
    starts = [*(states[turn[0].number - 1] for turn in turns), states[-1]]
    return [
        OwnTurn(
            turn[0].number,
            turn[0].round,
            table.rules.view(before, seat.number),
            [each.move for each in turn],
            score(after) - score(before),
        )
        for turn, (before, after) in zip(turns, pairwise(starts), strict=True)
        if turn[0].number > seat.joined_after and all(m.made_by != "stand-in" for m in turn)
    ]


async def weigh(table: Table, turn: OwnTurn) -> Opinion:
    return Opinion(turn, *await workers.run(advisor(table).second_opinion, turn.view, turn.moves))


def _key(table: Table, seat: Seat | None) -> Hashable:
    made = [(each.move, each.made_by) for each in table.moves]
    return table.row.id, hash(repr(made)), seat and (seat.number, seat.joined_after)


def remembered(table: Table, seat: Seat | None) -> Review | None:
    return _REVIEWS.get(_key(table, seat))


async def review(table: Table, seat: Seat | None) -> Review:
    found = Review(await _forecasts(table))
    if seat and (turns := await asyncio.to_thread(own_turns, table, seat)):
        found = await _of_turns(table, seat, turns, found.forecasts)
    _REVIEWS[_key(table, seat)] = found
    return found


async def _forecasts(table: Table) -> Forecasts:
    """Everybody's expected final score after each round, and in the end the real one."""
    found: dict[int, Sequence[float]] = {}
    for round_, state in (await asyncio.to_thread(table.rounds)).items():
        view = table.rules.view(state, None)
        if table.rules.progress(state).over:
            found[round_] = [float(each.score) for each in table.play.results(view)]
        else:
            found[round_] = await workers.run(advisor(table).expected, view)
    return found


async def _of_turns(table: Table, seat: Seat, turns: list[OwnTurn], forecasts: Forecasts) -> Review:
    least = game_of(table).least_cost
    costs: dict[int, float] = {}
    falls = {
        b: forecasts[a][seat.number] - forecasts[b][seat.number] for a, b in pairwise(forecasts)
    }
    steepest = max((r for r in falls if falls[r] >= least), key=falls.__getitem__, default=None)
    in_the_fall = [turn for turn in turns if turn.round == steepest]

    def cost(turn: OwnTurn) -> float:
        return costs[turn.number]

    def merit(turn: OwnTurn) -> tuple[int, float]:
        return max(turn.scored, 0) * near_the_expert(table, cost(turn)), -cost(turn)

    def costliest(some: list[OwnTurn], most: int) -> list[OwnTurn]:
        return sorted(some, key=cost, reverse=True)[:most]

    # A turn at a time, so that a review holds up no other table's computer for long.
    if isinstance(table.play, QuickAdvisor):
        for turn in turns:
            costs[turn.number] = max(
                await workers.run(table.play.rough_cost, turn.view, turn.moves), 0
            )
        finest = sorted(turns, key=merit, reverse=True)[:WEIGHED_AS_BEST]
        likely = [*costliest(turns, WEIGHED), *costliest(in_the_fall, 1), *finest]
        turns = [*{turn.number: turn for turn in likely}.values()]
    opinions = {turn.number: await weigh(table, turn) for turn in turns}
    costs |= {number: each.cost for number, each in opinions.items()}

    costly = [turn for turn in costliest(turns, len(turns)) if cost(turn) >= least]
    # Whoever looks at the chart looks for the turn behind its steepest fall.
    behind = [turn for turn in costly if turn.round == steepest][:1]
    listed = costliest([*behind, *(t for t in costly if t not in behind)][:COSTLIEST], COSTLIEST)
    best = max((turn for turn in turns if turn not in listed), key=merit, default=None)
    fall = None
    if steepest is not None:
        made = sum(move.seat == seat.number and move.round == steepest for move in table.moves)
        all_theirs = made == sum(len(turn.moves) for turn in in_the_fall)
        fall = Fall(steepest, falls[steepest], sum(map(cost, in_the_fall)) if all_theirs else None)
    return Review(
        forecasts, [opinions[turn.number] for turn in listed], best and opinions[best.number], fall
    )
