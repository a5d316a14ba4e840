"""A turn a press at a time. Actions are in buttons already posted, so their spelling is fixed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables.play import Step
from engine.rules import IllegalMove, Json
from engine.seedkeepers import computer
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.market import Haul
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.plots import GRID, LINES, Plot
from engine.seedkeepers.tending import Tending

LONGEST_QUEUE = 5


def plot_key(plot: Plot) -> str:
    return f"{plot.row}-{plot.column}"


_PLOTS = {plot_key(plot): plot for plot in GRID}
_LINES = {str(line): line for line in LINES}


def haul_key(haul: Haul) -> str:
    """Names the very cards, so that a haul which has changed is no longer the one chosen."""
    numbers = "".join(str(card.number) for card in sorted(haul.cards))
    return f"{haul.source}-{haul.plant}-{numbers}"


def find_haul(board: Board, key: str) -> Haul | None:
    return next((haul for haul in board.market.hauls if haul_key(haul) == key), None)


def seat_of(view: View) -> int:
    assert view.seat is not None
    return view.seat


def tending_of(view: View, draft: Json) -> Tending:
    """The tend that a draft holds. Raises IllegalMove unless this seat is tending."""
    tending = view.board.begin_tend(seat_of(view))
    for plot in draft.get("plant", ()):
        tending = tending.plant(Plot(*plot))
    return tending


def _draft(tending: Tending) -> Json:
    return {"plant": [list(plot) for plot in tending.planted]} if tending.planted else {}


def step(view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
    verb, _, rest = action.partition(" ")
    if verb in ("choose", "take", "queue", "unqueue"):
        return _picking(view, queue, verb, rest)
    tending = tending_of(view, draft)
    if verb == "plant" and rest in _PLOTS:
        return Step(_draft(tending.plant(_PLOTS[rest])))
    if verb == "water" and rest in _LINES:
        return Step({}, moves=[tending.water(_LINES[rest]).move(seat_of(view)).spelled()])
    if verb == "discard":
        return Step(_draft(tending) | {"discard": True})
    if verb == "replant":
        return Step({})
    raise IllegalMove("That is not a move in this game.")


def _picking(view: View, queue: Sequence[str], verb: str, key: str) -> Step:
    board, seat = view.board, seat_of(view)
    unchanged = Step({}, queue)
    if seat in board.hauls:
        raise IllegalMove("You have picked already in this round.")
    if verb == "unqueue":
        return Step({})
    haul = find_haul(board, key)
    if haul is None:
        raise IllegalMove("Those cards are not there any more.")
    if seat == board.picker:
        if verb == "take":
            return Step({}, moves=[_pick(seat, haul)])
        # Also for a haul that was being queued as the turn came: that is not yet a Confirm.
        return replace(unchanged, page=key)
    if verb != "queue":
        raise IllegalMove("It is not your pick yet.")
    if key in queue:
        return unchanged
    standing = [each for each in queue if find_haul(board, each)]
    if len(standing) >= LONGEST_QUEUE:
        raise IllegalMove(f"A queue holds {LONGEST_QUEUE} hauls.")
    return Step({}, [*standing, key])


def _pick(seat: int, haul: Haul) -> Json:
    return Pick(seat=seat, source=haul.source, plant=haul.plant).spelled()


def from_queue(view: View, queue: Sequence[str]) -> list[Json]:
    hauls = [haul for key in queue if (haul := find_haul(view.board, key))]
    return [_pick(seat_of(view), haul) for haul in hauls[:1]]


def stand_in(view: View, draft: Json) -> list[Json]:
    board, seat = view.board, seat_of(view)
    if seat == board.picker:
        return [computer.choose_pick(board, seat).spelled()]
    return [computer.finish_tend(board, seat, tending_of(view, draft)).move(seat).spelled()]
