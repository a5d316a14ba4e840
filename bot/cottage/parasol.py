"""The parasol: trying any nursery tile on one's own beds, and queueing it as the next turn."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cottage.drafting import Question, Turn, position_key
from engine.cottage.events import Laid
from engine.cottage.moves import End, Move
from engine.cottage.shapes import Tile
from engine.cottage.state import State
from engine.rules import IllegalMove


def nursery_tile(state: State, answer: str) -> Tile | None:
    return next((t for t in state.nursery.values() if answer == f"tile {t.number}"), None)


def trial(state: State, seat: int, answers: Sequence[str]) -> Turn | None:
    """A make-believe turn with one tile in its row. None if that tile has left the nursery."""
    tile = nursery_tile(state, answers[0]) if answers else None
    if tile is None:
        return None
    # The seat's next turn, with nothing to pay.
    pretend = replace(
        state, turn=state.next_turn(seat), must_pay=False, planted=False, pots_earned=0, events=()
    )
    pretend = replace(pretend, nursery={pretend.stop.row[0]: tile})
    try:
        return Turn(pretend, pretend).after(answers)
    except IllegalMove:
        return None


def laid_in(turn: Turn) -> Laid | None:
    return next((event for event in turn.happened if isinstance(event, Laid)), None)


def queued(laid: Laid) -> list[str]:
    return [f"tile {laid.tile.number}", position_key(laid.bed, laid.laying)]


def from_queue(state: State, queue: Sequence[str]) -> tuple[Move, ...]:
    """The whole turn, if the queued tile can be laid so and nothing else has to be chosen."""
    turn, tile = Turn.begun(state), nursery_tile(state, queue[0])
    if turn.question is not Question.PLANT or queue[0] not in turn.answers:
        return ()
    in_hand = replace(turn, tile=tile)
    for bed, laid in in_hand.positions:
        if position_key(bed, laid) == queue[1]:
            turn = in_hand.laying(bed, laid).settled()
            if turn.question is Question.REVIEW:
                return turn.making(End(seat=state.seat)).moves
    return ()
