"""What the buttons of 0.2.0 do to the list of plans. It had three plans, and then a queue."""

from bot.seedkeepers import plans, turns
from bot.seedkeepers.drafts import FRIENDS
from bot.seedkeepers.plans import QUEUED, Orders
from bot.seedkeepers.turns import Turn
from engine.rules import Json
from engine.seedkeepers.friends import Friend

_MOST_PLANS = 3


def respelled(action: str) -> str:
    return action.replace("try take ", "choose ").replace("try plan ", "open ")


def parted(orders: Orders) -> tuple[list[Json], list[Json]]:
    """Its plans, and its queue."""
    queue = [plan for plan in orders.plans if QUEUED in plan]
    return [plan for plan in orders.plans if plan not in queue], queue


def with_plan(orders: Orders, turn: Turn) -> list[Json]:
    """Its button said which plan it would replace."""
    saved, queue = parted(orders)
    index = plans.replaced(Orders(tuple(saved)), turn.draft)
    if index is None and len(saved) == _MOST_PLANS:
        holding = [plans.standing(turn.board, turn.seat, orders, plan) for plan in saved]
        index = holding.index(None) if None in holding else _MOST_PLANS - 1
    index = len(saved) if index is None else index
    return [*saved[:index], turn.draft, *saved[index + 1 :], *queue][: plans.MOST_PLANS]


def with_haul(orders: Orders, turn: Turn) -> list[Json]:
    saved, queue = parted(orders)
    friend = FRIENDS.get(queue[0].get("buy", "")) if queue else None
    queue = [plan for plan in queue if plans.standing(turn.board, turn.seat, orders, plan)]
    plan = turns.begun(turn.key, friend) | {QUEUED: True}
    return [*saved, *queue, *([] if plan in queue else [plan])][: plans.MOST_PLANS]


def with_friend(orders: Orders, friend: Friend | None) -> list[Json]:
    saved, queue = parted(orders)
    return [*saved, *(turns.begun(turns.key_of(plan), friend) | {QUEUED: True} for plan in queue)]
