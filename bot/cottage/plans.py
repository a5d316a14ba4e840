"""Tried turns that are saved for the seat's next turn, and whether each still holds.

Plans and the keys of their news are stored, so their spelling is fixed.
"""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.cottage import parasol
from bot.cottage.parasol import Trial
from bot.tables.play import Planned
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.shapes import Tile
from engine.cottage.state import State, View
from engine.cottage.turn import foreseen

MOST_PLANS = 3


class Plan(NamedTuple):
    answers: tuple[str, ...]
    # The face of the spare bed, if the turn takes it.
    spare: str = ""
    # A digest of the moves and the beehives. A bare planting from a released queue has none.
    promise: str = ""

    @classmethod
    def of(cls, trial: Trial) -> "Plan":
        turn = trial.turn
        # A tile from the queue has no space until a refill gives it one.
        moves = [move.spelled() | {"space": None} for move in turn.moves]
        takes_spare = scores(trial) and not turn.start.last_round
        promise = _digest([moves, turn.state.player.beehives])
        return cls(trial.answers, _spare(turn.start) if takes_spare else "", promise)

    @property
    def seal(self) -> str:
        """For a control, so that it acts only on the plan that it was drawn for."""
        return _digest(self)


class Outlook(NamedTuple):
    """A plan as things stand: its trial, or why it fails."""

    tile: Tile | None
    trial: Trial | None = None
    # "taken" and a seat, "reach", "spare", "bed", "choice" or "changed".
    trouble: str = ""


def _digest(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):x}"


def _spare(state: State) -> str:
    return state.spare.faces[state.spare.dark]


def scores(trial: Trial) -> list[Scored]:
    return [event for event in trial.turn.happened if isinstance(event, Scored)]


def planting(trial: Trial) -> Laid | TokenPlaced:
    return next(each for each in trial.turn.happened if isinstance(each, Laid | TokenPlaced))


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


def place_for(plans: Sequence[Plan], trial: Trial) -> int:
    """The index that saving a trial gives it: that of its twin, or else the last."""
    twins = (index for index, plan in enumerate(plans) if plan.answers == trial.answers)
    return next(twins, min(len(plans), MOST_PLANS - 1))


def may_come(state: State, seat: int, tile: Tile | None) -> bool:
    """Whether a waiting seat's row has the tile, or a refill could still bring it."""
    return tile is None or tile in state.queue or tile in foreseen(state, seat).row.values()


def reopened(state: State, seat: int, plan: Plan) -> Trial | None:
    if plan.promise:
        return parasol.what_is_left(state, seat, plan.answers)
    return parasol.from_bare_planting(state, seat, *plan.answers)


def outlook(state: State, seat: int, plan: Plan) -> Outlook:
    layings = [event for event in state.events if isinstance(event, Laid)]
    tiles = (*state.nursery.values(), *state.queue, *(event.tile for event in layings))
    tile = next((each for each in tiles if plan.answers[0] == f"tile {each.number}"), None)
    due = seat == state.seat
    if tile and not (tile in state.row.values() if due else may_come(state, seat, tile)):
        last_turn = foreseen(state, seat).turn - len(state.players)
        takers = [each.seat for each in layings if each.tile == tile and each.turn > last_turn]
        return Outlook(tile, trouble=f"taken {takers[-1]}" if takers else "reach")
    if plan.spare and plan.spare != _spare(state):
        return Outlook(tile, trouble="spare")
    trial = reopened(state, seat, plan)
    if trial is None:
        return Outlook(tile, trouble="bed")
    if plan.promise and (not trial.whole or Plan.of(trial) != plan):
        return Outlook(tile, trouble="changed")
    return Outlook(tile, trial) if trial.whole else Outlook(tile, trouble="choice")


def from_plans(view: View, queue: Sequence[str]) -> Planned:
    """Each key of the news is a plan's number, its tile, and what became of it."""
    state, news = view.state, []
    for number, plan in enumerate(read(queue), 1):
        tile, trial, trouble = outlook(state, state.seat, plan)
        subject = f"{number} {tile.number} {tile.shape}" if tile else f"{number} - -"
        if trial:
            gain = sum(each.gain for each in scores(trial))
            news.append(f"{subject} played {planting(trial).bed} {gain}")
            return Planned([move.spelled() for move in trial.moves], news=news)
        news.append(f"{subject} {trouble}")
    return Planned(news=news)


def could_plan(view: View, queue: Sequence[str]) -> bool:
    state, seat = view
    if seat is None or state.over or not any(foreseen(state, seat).player.beds):
        return False
    return not any(outlook(state, seat, plan).trial for plan in read(queue))
