"""The engine's events, put into sentences."""

from collections.abc import Sequence

from bot.screens.names import named
from bot.screens.parts import lines
from engine.seedkeepers.board import Board
from engine.seedkeepers.events import (
    Attracted,
    Event,
    FriendLeft,
    GardenerTook,
    GoalWon,
    Picked,
    Revealed,
)
from engine.seedkeepers.market import source_name
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.tending import Tending
from engine.words import counted, listed, points, signed


def outcome(tending: Tending) -> str:
    """What a tend has come to, such as "4 blooms, 2 stars"."""
    parts = [counted(len(tending.blooms), "bloom") if tending.blooms else "no bloom"]
    if tending.stars:
        parts.append(counted(tending.stars, "star"))
    if tending.watered and tending.seeds_left:
        parts.append(f"{counted(tending.seeds_left, 'seed')} discarded")
    return ", ".join(parts)


def watered(tending: Tending) -> str:
    mark = "⭐" if tending.stars else "💧"
    return f"{mark} You watered {listed(tending.watered)}: {outcome(tending)}."


def about(plant: Plant) -> str:
    facts = f"{counted(plant.pips, 'pip')}, {points(plant.points)}"
    return f"**{plant.label}** · {facts}. {plant.wording}"


def awards(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A line for each goal won and friend attracted. The names are Markdown already."""
    winners: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, GoalWon):
            prize = f"**{event.goal.label}**, {signed(event.points)}"
            winners.setdefault(prize, []).append(names[event.seat])
    return [
        *(f"🏅 {listed(who)} met {prize}." for prize, who in winners.items()),
        *(
            f"🦋 {names[event.seat]} attracted {event.friend.with_article}."
            for event in events
            if isinstance(event, Attracted)
        ),
    ]


def since(board: Board, seat: int, names: Sequence[str], move: int) -> str:
    """What a player has not seen since their own last move, back to the previous round."""
    shown = ["You" if each == seat else named(name) for each, name in enumerate(names)]
    events = [e for e in board.events if e.move >= move and e.round >= board.round - 1]
    reveals = [event for event in events if isinstance(event, Revealed)]
    own = [watered(event.tending) for event in reveals if event.seat == seat]
    others = [
        f"{shown[event.seat]}: {outcome(event.tending)}"
        for event in reveals
        if event.seat != seat and event.tending.blooms
    ]
    takings = [
        f"{shown[event.seat] if isinstance(event, Picked) else 'The Gardener'} took "
        f"{event.haul.seeds} from {source_name(event.haul.source)}"
        + (
            f", and {event.bought.with_article}"
            if isinstance(event, Picked) and event.bought
            else ""
        )
        for event in events
        if event.round == board.round
        and (isinstance(event, GardenerTook) or (isinstance(event, Picked) and event.move > move))
    ]
    left = [f"The {e.friend.label} left the meadow" for e in events if isinstance(e, FriendLeft)]
    takings = left + takings
    return lines(
        *own,
        *awards(events, shown),
        f"-# Last round · {' · '.join(others)}" if others else None,
        f"-# {' · '.join(takings)}" if takings else None,
    )
