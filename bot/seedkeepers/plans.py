"""What a waiting seat has asked to have played: one list of drafts, best first.

Its entries and the keys of its news are stored, so their spelling is fixed.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.seedkeepers import changes, turns
from bot.seedkeepers.drafts import FRIENDS, HAUL_KEY, find_haul, is_whole, seat_of
from bot.seedkeepers.turns import Turn
from bot.tables.play import Planned
from engine.rules import Json
from engine.seedkeepers.board import Board, View

MOST_PLANS = 8
# Marks a haul of 0.2.0's queue. It is taken only unchanged, and without its friend if need be.
QUEUED = "queued"
# In a draft, the seal of the plan that it was opened from.
OPENED = "plan"
_FOLLOW = "allow"


@dataclass(frozen=True, slots=True)
class Orders:
    plans: tuple[Json, ...] = ()
    # Whether a plan may follow its cards into the compost, and take more seeds with them.
    follow: bool = False

    @classmethod
    def read(cls, queue: Sequence[str]) -> "Orders":
        plans = [json.loads(each) for each in queue if each.startswith("{")]
        friend = next((FRIENDS[each] for each in queue if each in FRIENDS), None)
        plans += (turns.begun(key, friend) | {QUEUED: True} for key in queue if HAUL_KEY.match(key))
        return cls(tuple(plans), _FOLLOW in queue)

    @property
    def queue(self) -> list[str]:
        return [*map(json.dumps, self.plans), *([_FOLLOW] if self.follow and self.plans else [])]


def seal(plan: Json) -> str:
    """For a control, so that it acts only on the plan that it was drawn for."""
    return f"{zlib.crc32(json.dumps(plan).encode()):x}"


def replaced(orders: Orders, draft: Json) -> int | None:
    """The index of the plan that a draft is a new version of."""
    plans = [*enumerate(orders.plans)]
    opened = [i for i, plan in plans if seal(plan) == draft.get(OPENED)]
    alike = [i for i, plan in plans if turns.wanted(plan) == turns.wanted(draft)]
    return next(iter(opened or alike), None)


def trouble(board: Board, seat: int, plan: Json) -> str:
    """Why a plan cannot be played exactly as it was made."""
    return changes.trouble(board, seat, turns.key_of(plan), FRIENDS.get(plan.get("buy", "")))


def standing(board: Board, seat: int, orders: Orders, plan: Json) -> Turn | None:
    """A plan's turn, if it could be played as things stand."""
    if QUEUED in plan:
        holds = find_haul(board, turns.key_of(plan)) is not None
    else:
        holds = trouble(board, seat, plan) in (("", "fell", "joined") if orders.follow else ("",))
    return turns.drafted(board, seat, plan) if holds else None


def chosen(board: Board, seat: int, orders: Orders) -> tuple[int, Turn] | None:
    """The index and turn of the plan that would be played now. An exact one comes first."""
    plans = orders.plans
    held = [(i, turn) for i, p in enumerate(plans) if (turn := standing(board, seat, orders, p))]
    held = [*takewhile(lambda each: QUEUED not in plans[each[0]], held)] or held[:1]
    return min(held, key=lambda each: each[1].key != turns.key_of(plans[each[0]]), default=None)


def from_plans(view: View, queue: Sequence[str]) -> Planned:
    """A key of the news is "plan", its number, its haul's key, and what became of it."""
    board, seat, orders = view.board, seat_of(view), Orders.read(queue)
    index, turn = chosen(board, seat, orders) or (len(orders.plans), None)
    exact = turn is not None and turn.key == turns.key_of(orders.plans[index])
    news = [
        f"plan {number + 1} {turns.key_of(plan)} {trouble(board, seat, plan)}"
        for number, plan in enumerate(orders.plans)
        if number < index or not (exact or standing(board, seat, orders, plan))
    ]
    if turn is None:
        return Planned(news=news)
    plan, tending, told = orders.plans[index], turn.tending, f"plan {index + 1} {turn.key}"
    if turn.whole:
        news.append(f"{told} played {len(tending.blooms)} {tending.stars}")
        return Planned(turn.moves(tending), news=news)
    missed = trouble(board, seat, plan) if exact else ""
    news.append(f"{told} begun" if is_whole(plan) else f"{told} picked {missed}".strip())
    return Planned(turn.pick, turn.steps, news)


def could_plan(view: View, queue: Sequence[str]) -> bool:
    board, seat = view.board, seat_of(view)
    return not (board.over or seat in board.hauls or chosen(board, seat, Orders.read(queue)))
