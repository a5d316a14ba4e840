"""What a waiting seat has asked to have played: tried turns first, and then bare hauls.

A queue's entries and the keys of its news are stored, so their spelling is fixed.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.seedkeepers import trials
from bot.seedkeepers.drafts import FRIENDS, find_haul, seat_of
from bot.seedkeepers.trials import Trial
from bot.tables.play import Planned
from engine.rules import Json
from engine.seedkeepers.board import Board, View
from engine.seedkeepers.friends import Friend

MOST_PLANS = 3
LONGEST_QUEUE = 5
_ALLOW = "allow"


@dataclass(frozen=True, slots=True)
class Orders:
    # The drafts of whole trials, best first.
    plans: tuple[Json, ...] = ()
    # Whether a plan may follow its cards into the compost, and take more seeds with them.
    allowed: bool = False
    hauls: tuple[str, ...] = ()
    # To buy with any of the bare hauls.
    friend: Friend | None = None

    @classmethod
    def read(cls, queue: Sequence[str]) -> "Orders":
        return cls(
            tuple(json.loads(each) for each in queue if each.startswith("{")),
            _ALLOW in queue,
            tuple(each for each in queue if each.count("-") == 2 and not each.startswith("{")),
            next((FRIENDS[each] for each in queue if each in FRIENDS), None),
        )

    @property
    def queue(self) -> list[str]:
        return [
            *map(json.dumps, self.plans),
            *([_ALLOW] if self.allowed and self.plans else []),
            *self.hauls,
            *([str(self.friend)] if self.friend and self.hauls else []),
        ]


def seal(plan: Json) -> str:
    """For a control, so that it acts only on the plan that it was drawn for."""
    return f"{zlib.crc32(json.dumps(plan).encode()):x}"


def place_for(board: Board, seat: int, orders: Orders, trial: Trial) -> int:
    """The index that a saved trial gets. With no room, it replaces a failed plan or the last."""
    plans = orders.plans
    same_pick = [i for i, plan in enumerate(plans) if _pick(plan) == _pick(trial.draft)]
    if same_pick or len(plans) < MOST_PLANS:
        return (*same_pick, len(plans))[0]
    failed = [i for i, plan in enumerate(plans) if not standing(board, seat, orders, plan)]
    return (*failed, MOST_PLANS - 1)[0]


def _pick(plan: Json) -> tuple[str, str | None]:
    return plan["try"], plan.get("buy")


def standing(board: Board, seat: int, orders: Orders, plan: Json) -> Trial | None:
    """A plan's trial, if it could be played as things stand."""
    changed = trials.trouble(board, seat, plan)
    return trials.trial_of(board, seat, plan) if orders.allowed or not changed else None


def chosen(board: Board, seat: int, orders: Orders) -> tuple[int, Trial] | None:
    """The index and trial of the plan that would be played now. An exact one comes first."""
    held = [
        (index, trial)
        for index, plan in enumerate(orders.plans)
        if (trial := standing(board, seat, orders, plan))
    ]
    return min(held, key=lambda each: each[1].key != orders.plans[each[0]]["try"], default=None)


def from_plans(view: View, queue: Sequence[str]) -> Planned:
    """A key of the news is "plan" or "haul", its number, its haul's key, and what became of it."""
    board, seat, orders = view.board, seat_of(view), Orders.read(queue)
    index, trial = chosen(board, seat, orders) or (len(orders.plans), None)
    exact = trial is not None and trial.key == orders.plans[index]["try"]
    news = [
        f"plan {number + 1} {plan['try']} {trials.trouble(board, seat, plan)}"
        for number, plan in enumerate(orders.plans)
        if number < index or not (exact or standing(board, seat, orders, plan))
    ]
    if trial and trial.whole:
        tending = trial.tending
        news.append(f"plan {index + 1} {trial.key} played {len(tending.blooms)} {tending.stars}")
        return Planned(trial.moves(seat), news=news)
    if trial:
        news.append(f"plan {index + 1} {trial.key} begun")
        return Planned([trial.pick(seat)], trial.steps, news)
    for number, key in enumerate(orders.hauls, 1):
        if haul := find_haul(board, key):
            missed = trials.friend_trouble(board, seat, orders.friend)
            news.append(f"haul {number} {key} picked {missed}".strip())
            return Planned(
                [trials.pick_of(seat, haul, None if missed else orders.friend)], news=news
            )
        news.append(f"haul {number} {key} {trials.haul_trouble(board, key)}")
    return Planned(news=news)


def could_plan(view: View, queue: Sequence[str]) -> bool:
    board, seat, orders = view.board, seat_of(view), Orders.read(queue)
    if board.over or seat in board.hauls or chosen(board, seat, orders):
        return False
    return not any(find_haul(board, key) for key in orders.hauls)
