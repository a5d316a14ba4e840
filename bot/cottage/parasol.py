"""The parasol: trying a whole turn with any tile or a pot, in or out of turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cottage.drafting import Question, Turn, position_key
from engine.cottage.events import Laid
from engine.cottage.moves import End, Move
from engine.cottage.shapes import Tile
from engine.cottage.state import State
from engine.cottage.turn import foreseen
from engine.rules import IllegalMove


class Trial(NamedTuple):
    """Its answers begin with a tile or the pot. The last round's payment may follow anywhere."""

    answers: tuple[str, ...]
    turn: Turn
    # None for a pot.
    tile: Tile | None
    # Whether what it plants is to be had in the seat's row, as things stand.
    in_row: bool
    # The turn at its payment, while that has still to be chosen.
    unpaid: Turn | None

    @property
    def whole(self) -> bool:
        return not self.unpaid and self.turn.question is Question.REVIEW

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.turn.moves, End(seat=self.turn.seat))


def nursery_tile(state: State, answer: str) -> Tile | None:
    return next((t for t in state.nursery.values() if answer == f"tile {t.number}"), None)


def _free_tile(state: State, answer: str) -> Tile | None:
    in_queue = (tile for tile in state.queue if answer == f"tile {tile.number}")
    return nursery_tile(state, answer) or next(in_queue, None)


def tried(
    state: State, seat: int, answers: Sequence[str], before: Sequence[str] = ()
) -> Trial | None:
    """None if the answers no longer make sense. `before` are those of the real turn."""
    tile = _free_tile(state, answers[0]) if answers else None
    start = foreseen(state, seat)
    if not (tile or "pot" in answers[:1]) or not any(start.player.beds):
        return None
    try:
        turn = Turn.begun(start).after(before) if before else Turn(start, start)
        in_row = tile is None or tile in turn.state.row.values()
        if tile and not in_row:
            pretend = replace(turn.state, nursery={start.stop.row[0]: tile})
            turn = Turn(pretend, pretend)
        turn = turn.settled().after(each for each in answers if each.startswith("pay"))
        unpaid = turn if turn.question is Question.PAY else None
        if unpaid:
            pretend = replace(turn.state, must_pay=False)
            turn = Turn(pretend, pretend)
        turn = turn.after(each for each in answers if not each.startswith("pay"))
    except IllegalMove:
        return None
    if turn.question is Question.DONE:
        return None
    return Trial(tuple(answers), turn, tile, in_row, unpaid)


def what_is_left(
    state: State, seat: int, answers: Sequence[str], before: Sequence[str] = ()
) -> Trial | None:
    """As much of a trial as others' moves have left standing."""
    trials = (tried(state, seat, answers[:n], before) for n in range(len(answers), 0, -1))
    return next(filter(None, trials), None)


def laid_in(turn: Turn) -> Laid | None:
    return next((event for event in turn.happened if isinstance(event, Laid)), None)


def queued(laid: Laid) -> list[str]:
    """A bare planting, as the released **Queue** button stores it."""
    return [f"tile {laid.tile.number}", position_key(laid.bed, laid.laying)]


def from_bare_planting(state: State, seat: int, tile: str, lay: str) -> Trial | None:
    """The trial that a `queued` planting stands for."""
    _, bed, shape, _ = lay.split()
    found = tried(state, seat, [tile])
    for answer in (f"way {bed} {shape}", f"bed {bed}", lay):
        if found and not laid_in(found.turn) and answer in found.turn.answers:
            found = tried(state, seat, [*found.answers, answer])
    laid = laid_in(found.turn) if found else None
    return found if laid and queued(laid) == [tile, lay] else None
