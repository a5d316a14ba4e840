"""Turns that are saved for the seat's next turn, and whether each still holds.

Plans and the keys of their news are stored, so their spelling is fixed.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.cottage import drafts
from bot.cottage.drafting import position_key
from bot.cottage.drafts import Draft
from bot.tables.play import Planned
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.shapes import Tile
from engine.cottage.state import State, View
from engine.cottage.turn import foreseen, may_come

MOST_PLANS = 3


class Plan(NamedTuple):
    answers: tuple[str, ...]
    # The face of the spare bed, if the turn takes it.
    spare: str = ""
    # A digest of the moves and the beehives. A bare planting from a released queue has none.
    promise: str = ""

    @classmethod
    def of(cls, draft: Draft) -> "Plan":
        turn = draft.turn
        # A tile from the queue has no space until a refill gives it one.
        moves = [move.spelled() | {"space": None} for move in turn.moves]
        takes_spare = scores(draft) and not turn.start.last_round
        promise = _digest([moves, turn.state.player.beehives])
        return cls(draft.answers, _spare(turn.start) if takes_spare else "", promise)

    @property
    def seal(self) -> str:
        """For a control, so that it acts only on the plan that it was drawn for."""
        return _digest(self)


class Outlook(NamedTuple):
    """A plan as things stand: its draft, or why it fails."""

    tile: Tile | None
    draft: Draft | None = None
    # "taken" and a seat, "reach", "far", "spare", "bed", "choice" or "changed".
    trouble: str = ""


def _digest(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):x}"


def _spare(state: State) -> str:
    return state.spare.faces[state.spare.dark]


def scores(draft: Draft) -> list[Scored]:
    return [event for event in draft.turn.happened if isinstance(event, Scored)]


def planting(draft: Draft) -> Laid | TokenPlaced:
    return next(each for each in draft.turn.happened if isinstance(each, Laid | TokenPlaced))


def read(queue: Sequence[str]) -> list[Plan]:
    plans, entries = [], iter(queue)
    for entry in entries:
        if entry.startswith("plan "):
            answers, spare, promise = json.loads(entry.removeprefix("plan "))
            plans.append(Plan(tuple(answers), spare, promise))
        else:
            plans.append(Plan((entry, next(entries))))
    return plans


def written(plans: Iterable[Plan]) -> list[str]:
    return [
        entry
        for plan in plans
        for entry in ([f"plan {json.dumps(plan)}"] if plan.promise else plan.answers)
    ]


def bare(laid: Laid) -> list[str]:
    """A planting with no promise, as the released **Queue** button stores it."""
    return [f"tile {laid.tile.number}", position_key(laid.bed, laid.laying)]


def place_for(plans: Sequence[Plan], answers: Sequence[str], *, exactly: bool = False) -> int:
    """The index of a new plan. It replaces one for the same tile, which would be played first."""
    length = None if exactly else 1
    twins = (n for n, plan in enumerate(plans) if plan.answers[:length] == (*answers[:length],))
    return next(twins, min(len(plans), MOST_PLANS - 1))


def within_reach(state: State, seat: int, tile: Tile | None) -> bool:
    return tile is None or may_come(state, seat, tile)


def reopened(state: State, seat: int, plan: Plan) -> Draft | None:
    draft = drafts.what_is_left(state, seat, plan.answers)
    laid = draft.turn.laid
    if not plan.promise and laid and bare(laid) != [*plan.answers]:
        return None
    return draft if draft.answers else None


def out_of_reach(state: State, seat: int, tile: Tile) -> str:
    since = foreseen(state, seat).turn - len(state.players)
    laid = [e for e in state.events if isinstance(e, Laid) and e.tile == tile and e.turn > since]
    if laid:
        return f"taken {laid[-1].seat}"
    return "far" if tile in state.queue and seat != state.seat else "reach"


def outlook(state: State, seat: int, plan: Plan) -> Outlook:
    tile = drafts.named_tile(state, plan.answers)
    if tile and not may_come(state, seat, tile):
        return Outlook(tile, trouble=out_of_reach(state, seat, tile))
    if plan.spare and plan.spare != _spare(state):
        return Outlook(tile, trouble="spare")
    draft = reopened(state, seat, plan)
    if draft is None:
        return Outlook(tile, trouble="bed")
    if plan.promise and (not draft.whole or Plan.of(draft) != plan):
        return Outlook(tile, trouble="changed")
    return Outlook(tile, draft) if draft.whole else Outlook(tile, trouble="choice")


def figures(draft: Draft) -> list[int]:
    """The bed and what is scored, and if the turn is paid for, the score before and after."""
    turn = draft.turn
    paid = [turn.start.player.score, turn.state.player.score] if turn.start.must_pay else []
    return [planting(draft).bed, sum(each.gain for each in scores(draft)), *paid]


def from_plans(view: View, queue: Sequence[str]) -> Planned:
    """Each key of the news is a plan's number, its tile, and what became of it."""
    state, news = view.state, []
    for number, plan in enumerate(read(queue), 1):
        tile, draft, trouble = outlook(state, state.seat, plan)
        subject = f"{number} {tile.number} {tile.shape}" if tile else f"{number} - -"
        if draft:
            news.append(" ".join([subject, "played", *map(str, figures(draft))]))
            return Planned([move.spelled() for move in draft.moves], news=news)
        news.append(f"{subject} {trouble}")
    return Planned(news=news)


def could_plan(view: View, queue: Sequence[str]) -> bool:
    state, seat = view
    if seat is None or state.over or not any(foreseen(state, seat).player.beds):
        return False
    return not any(outlook(state, seat, plan).draft for plan in read(queue))
