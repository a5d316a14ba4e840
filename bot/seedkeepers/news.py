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
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import from_source
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.tending import Tending
from engine.words import signed
from render.language import listed, say, say_plural, translated
from render.seedkeepers.words import bloom_count, plant_facts, star_count


def outcome(tending: Tending) -> str:
    """What a tend has come to, such as "4 blooms, 2 stars"."""
    parts = [bloom_count(len(tending.blooms)) if tending.blooms else say("no bloom")]
    if tending.stars:
        parts.append(star_count(tending.stars))
    if tending.watered and (spare := tending.seeds_left):
        parts.append(say_plural("{count} seed discarded", "{count} seeds discarded", spare))
    return ", ".join(parts)


def watered(tending: Tending) -> str:
    mark = "⭐" if tending.stars else "💧"
    wet = listed(line.label for line in tending.watered)
    return f"{mark} " + say("You watered {lines}: {outcome}.", lines=wet, outcome=outcome(tending))


def about(plant: Plant) -> str:
    return f"**{translated(plant.label)}** · {plant_facts(plant)}. {translated(plant.wording)}"


def _goal_met(
    goal: Goal, prize: int, seats: list[int], names: Sequence[str], reader: int | None
) -> str:
    won = f"**{translated(goal.label)}**, {signed(prize)}"
    who = listed(names[seat] for seat in seats)
    if seats == [reader]:
        return say("🏅 You met {goal_and_prize}.", goal_and_prize=won)
    if reader in seats:
        return say(
            "🏅 {you_and_others} met {goal_and_prize}.", you_and_others=who, goal_and_prize=won
        )
    return say_plural(
        "🏅 {names} met {goal_and_prize}.",
        "🏅 {names} met {goal_and_prize}.",
        len(seats),
        names=who,
        goal_and_prize=won,
    )


def awards(events: Sequence[Event], names: Sequence[str], reader: int | None = None) -> list[str]:
    """A line for each goal won and friend attracted. The names are Markdown already."""
    winners: dict[tuple[Goal, int], list[int]] = {}
    for event in events:
        if isinstance(event, GoalWon):
            winners.setdefault((event.goal, event.points), []).append(event.seat)
    return [
        *(_goal_met(*won, seats, names, reader) for won, seats in winners.items()),
        *(
            say("🦋 You attracted {a_friend}.", a_friend=event.friend.with_article)
            if event.seat == reader
            else say(
                "🦋 {name} attracted {a_friend}.",
                name=names[event.seat],
                a_friend=event.friend.with_article,
            )
            for event in events
            if isinstance(event, Attracted)
        ),
    ]


def left(event: FriendLeft) -> str:
    return say("{The_friend} left the meadow", The_friend=event.friend.as_subject)


def taking(event: Picked | GardenerTook, names: Sequence[str], reader: int | None) -> str:
    values = {"seeds": event.haul.seeds, "from_source": from_source(event.haul.source)}
    if isinstance(event, GardenerTook):
        return say("The Gardener took {seeds} {from_source}", **values)
    if event.bought:
        values["a_friend"] = event.bought.with_article
    if event.seat == reader:
        if event.bought:
            return say("You took {seeds} {from_source}, and {a_friend}", **values)
        return say("You took {seeds} {from_source}", **values)
    values["name"] = names[event.seat]
    if event.bought:
        return say("{name} took {seeds} {from_source}, and {a_friend}", **values)
    return say("{name} took {seeds} {from_source}", **values)


def own_since(board: Board, seat: int, move: int) -> str:
    """The part of `since` that is about the player's own garden."""
    own = [
        event
        for event in board.events
        if isinstance(event, Revealed | GoalWon | Attracted)
        and (event.seat == seat and event.move >= move and event.round >= board.round - 1)
    ]
    tends = [watered(event.tending) for event in own if isinstance(event, Revealed)]
    return lines(*tends, *awards(own, [""] * len(board.players), seat))


def since(board: Board, seat: int, names: Sequence[str], move: int) -> str:
    """What a player has not seen since their own last move, back to the previous round."""
    you = say("You", context="in a list of names")
    shown = [you if each == seat else named(name) for each, name in enumerate(names)]
    events = [e for e in board.events if e.move >= move and e.round >= board.round - 1]
    reveals = [event for event in events if isinstance(event, Revealed)]
    own = [watered(event.tending) for event in reveals if event.seat == seat]
    others = [
        say("{name}: {outcome}", name=shown[event.seat], outcome=outcome(event.tending))
        for event in reveals
        if event.seat != seat and event.tending.blooms
    ]
    takings = [left(event) for event in events if isinstance(event, FriendLeft)]
    takings += [
        taking(event, shown, seat)
        for event in events
        if event.round == board.round
        and (isinstance(event, GardenerTook) or (isinstance(event, Picked) and event.move > move))
    ]
    return lines(
        *own,
        *awards(events, shown, seat),
        say("-# Last round · {outcomes}", context="the previous round", outcomes=" · ".join(others))
        if others
        else None,
        f"-# {' · '.join(takings)}" if takings else None,
    )
