"""A turn in the making, in turn or out, and with any tile under the parasol."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot.cottage.drafting import Question, Turn
from engine.cottage.events import Laid
from engine.cottage.moves import End, Move
from engine.cottage.shapes import Tile
from engine.cottage.state import State
from engine.cottage.turn import foreseen
from engine.phrases import phrase
from engine.rules import IllegalMove


class Draft(NamedTuple):
    answers: tuple[str, ...]
    turn: Turn
    # None for a pot, and until something is chosen.
    tile: Tile | None
    # Whether what it plants is to be had in the seat's row, as things stand.
    in_row: bool

    @property
    def whole(self) -> bool:
        return self.turn.question is Question.REVIEW

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.turn.moves, End(seat=self.turn.seat))


def plants(answer: str) -> bool:
    return answer == "pot" or answer.startswith("tile ")


def named_tile(state: State, answers: Sequence[str]) -> Tile | None:
    """Wherever it is by now."""
    laid = (event.tile for event in state.events if isinstance(event, Laid))
    tiles = (*state.nursery.values(), *state.queue, *laid)
    return next((tile for tile in tiles if f"tile {tile.number}" in answers), None)


def drafted(state: State, seat: int, answers: Sequence[str]) -> Draft:
    """Raises IllegalMove. A tile or pot that is chosen before the payment waits for that."""
    turn, tile, in_row = Turn.begun(foreseen(state, seat)), named_tile(state, answers), True
    if tile and tile not in (*state.nursery.values(), *state.queue):
        raise IllegalMove(phrase("That tile is not in the nursery any more."))
    for answer in sorted(answers, key=lambda each: not each.startswith("pay")):
        if plants(answer) and tile and tile not in turn.state.row.values():
            pretend = replace(turn.start, nursery={turn.start.stop.row[0]: tile})
            turn, in_row = Turn(pretend, pretend).making(*turn.moves), False
        if not (plants(answer) and turn.question is Question.PAY):
            turn = turn.after([answer])
    return Draft(tuple(answers), turn, tile, in_row)


def what_is_left(state: State, seat: int, answers: Sequence[str]) -> Draft:
    """As much of a draft as others' moves have left standing."""
    for count in range(len(answers), 0, -1):
        with suppress(IllegalMove):
            return drafted(state, seat, answers[:count])
    return drafted(state, seat, ())
