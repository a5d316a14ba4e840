"""The scores through the rounds, and the round that decided a game. The verdict says who won."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.tables.model import verdict
from bot.tables.model.table import Table
from bot.tables.play import SeatView

# Each seat's score, by the round that left it so.
Scores = Mapping[int, Sequence[int]]


class How(Enum):
    # From this round on, the winner was ahead of every seat that has a place.
    AHEAD = auto()
    # From this round on, those who tied for first place shared the best score.
    LEVEL = auto()
    # It added the most to a solo game.
    BEST = auto()
    # No other seat has a place.
    UNOPPOSED = auto()


class Moment(NamedTuple):
    how: How
    seat: int
    round: int | None = None
    # Who was best of the others just before, or if nobody ever led but the winner, at the end.
    rival: int | None = None


def views(table: Table) -> dict[int, SeatView]:
    """What a spectator saw after each round that counts."""
    uncounted = {move.round for move in table.uncounted}
    rounds = table.rounds().items()
    return {n: table.rules.view(state, None) for n, state in rounds if n not in uncounted}


def scores(table: Table, after: Mapping[int, SeatView]) -> Scores:
    return {n: [each.score for each in table.play.results(view)] for n, view in after.items()}


def gain(race: Scores, seat: int, round_: int) -> int:
    return race[round_][seat] - _before(race, round_)[seat]


def _before(race: Scores, round_: int) -> Sequence[int]:
    earlier = [each for each in race if each < round_]
    return race[max(earlier)] if earlier else [0] * len(race[round_])


def _since(race: Scores, holds: Callable[[Sequence[int]], bool]) -> int | None:
    """The first of the last rounds after all of which it held."""
    broken = max((n for n, each in race.items() if not holds(each)), default=-1)
    return min((n for n in race if n > broken), default=None)


def deciding_moment(table: Table, race: Scores) -> Moment | None:
    """Nothing decided a game that was ended early, or that no seat can win."""
    results, out = verdict.by_seat(table), verdict.unplaced(table)
    placed = [seat for seat in range(len(results)) if seat not in out]
    if not table.finished or not placed:
        return None
    first = min(placed, key=lambda seat: results[seat].place)
    if len(results) == 1:
        return Moment(How.BEST, first, max(race, key=lambda n: gain(race, first, n)))
    rivals = [seat for seat in placed if seat != first]
    if not rivals:
        return Moment(How.UNOPPOSED, first)
    tied = [seat for seat in placed if results[seat].score == results[first].score]
    if len(tied) > 1:
        level = _since(race, lambda now: all(now[t] >= now[n] for t in tied for n in placed))
        return None if level is None else Moment(How.LEVEL, first, level)
    ahead = _since(race, lambda now: all(now[first] > now[n] for n in rivals))
    if ahead is None:
        return None
    then = race[max(race)] if ahead == min(race) else _before(race, ahead)
    return Moment(How.AHEAD, first, ahead, max(rivals, key=lambda seat: then[seat]))
