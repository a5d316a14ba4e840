"""The engine's events, put into sentences."""

from collections.abc import Sequence

from bot.screens.movers import Mark, Mover
from bot.screens.names import named
from bot.screens.parts import lines
from bot.seedkeepers.movers import behind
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
from engine.seedkeepers.tending import Tending
from engine.words import signed
from render.language import listed, say, say_plural, translated
from render.seedkeepers.words import bloom_count, star_count


def outcome(tending: Tending) -> str:
    """What a tend has come to, such as "4 blooms, 2 stars"."""
    parts = [bloom_count(len(tending.blooms)) if tending.blooms else say("no bloom")]
    if tending.stars:
        parts.append(star_count(tending.stars))
    if tending.watered and (spare := tending.seeds_left):
        parts.append(say_plural("{count} seed discarded", "{count} seeds discarded", spare))
    return ", ".join(parts)


def watered(tending: Tending, who: Mover) -> str:
    """For whoever holds the seat now."""
    mark = "⭐" if tending.stars else "💧"
    wet, came_to = listed(line.label for line in tending.watered), outcome(tending)
    # A Clover or a friend can set off blooms that are not the water's.
    if any(chain.blooms for chain in tending.chains[: -len(tending.watered)]):
        if who.is_you(who.seat):
            return f"{mark} " + say("Your turn came to {outcome}.", outcome=came_to)
        name = who.midway(named, who.seat)
        return f"{mark} " + say("The turn of {name} came to {outcome}.", name=name, outcome=came_to)
    if who.is_you(who.seat):
        return f"{mark} " + say("You watered {lines}: {outcome}.", lines=wet, outcome=came_to)
    name = who.opening(named, who.seat)
    return f"{mark} " + say(
        "{name} watered {lines}: {outcome}.", name=name, lines=wet, outcome=came_to
    )


def _goal_met(goal: Goal, prize: int, movers: list[Mover], mark: Mark, reader: int | None) -> str:
    won = f"**{translated(goal.label)}**, {signed(prize)}"
    yours = [each.is_you(reader) for each in movers]
    subjects = [movers[0].opening(mark, reader), *(m.midway(mark, reader) for m in movers[1:])]
    you = say("You", context="in a list of names")
    who = listed(you if own else subject for own, subject in zip(yours, subjects, strict=True))
    if all(yours):
        return say("🏅 You met {goal_and_prize}.", goal_and_prize=won)
    if any(yours):
        return say(
            "🏅 {you_and_others} met {goal_and_prize}.", you_and_others=who, goal_and_prize=won
        )
    return say_plural(
        "🏅 {names} met {goal_and_prize}.",
        "🏅 {names} met {goal_and_prize}.",
        len(movers),
        names=who,
        goal_and_prize=won,
    )


def awards(
    events: Sequence[Event], names: Sequence[str], mark: Mark, reader: int | None = None
) -> list[str]:
    """A line for each goal won and friend attracted."""
    winners: dict[tuple[Goal, int], list[Mover]] = {}
    for event in events:
        if isinstance(event, GoalWon):
            winners.setdefault((event.goal, event.points), []).append(behind(event, names))
    return [
        *(_goal_met(*won, movers, mark, reader) for won, movers in winners.items()),
        *(
            say("🦋 You attracted {a_friend}.", a_friend=event.friend.with_article)
            if behind(event, names).is_you(reader)
            else say(
                "🦋 {name} attracted {a_friend}.",
                name=behind(event, names).opening(mark, reader),
                a_friend=event.friend.with_article,
            )
            for event in events
            if isinstance(event, Attracted)
        ),
    ]


def left(event: FriendLeft) -> str:
    return say("{The_friend} left the meadow", The_friend=event.friend.as_subject)


def taking(
    event: Picked | GardenerTook, names: Sequence[str], mark: Mark, reader: int | None
) -> str:
    values = {"seeds": event.haul.seeds, "from_source": from_source(event.haul.source)}
    if isinstance(event, GardenerTook):
        return say("The Gardener took {seeds} {from_source}", **values)
    if event.bought:
        values["a_friend"] = event.bought.with_article
    who = behind(event, names)
    if who.is_you(reader):
        if event.bought:
            return say("You took {seeds} {from_source}, and {a_friend}", **values)
        return say("You took {seeds} {from_source}", **values)
    values["name"] = who.opening(mark, reader)
    if event.bought:
        return say("{name} took {seeds} {from_source}, and {a_friend}", **values)
    return say("{name} took {seeds} {from_source}", **values)


def own_since(board: Board, seat: int, names: Sequence[str], move: int) -> str:
    """The part of `since` that is about the player's own garden."""
    own = [
        event
        for event in board.events
        if isinstance(event, Revealed | GoalWon | Attracted)
        and (event.seat == seat and event.move >= move and event.round >= board.round - 1)
    ]
    tends = [watered(e.tending, behind(e, names)) for e in own if isinstance(e, Revealed)]
    return lines(*tends, *awards(own, names, named, seat))


def since(board: Board, seat: int, names: Sequence[str], move: int) -> str:
    """What a player has not seen since their own last move, back to the previous round."""
    events = [e for e in board.events if e.move >= move and e.round >= board.round - 1]
    reveals = [event for event in events if isinstance(event, Revealed)]
    own = [watered(e.tending, behind(e, names)) for e in reveals if e.seat == seat]
    others = [
        say(
            "{name}: {outcome}",
            name=behind(event, names).opening(named),
            outcome=outcome(event.tending),
        )
        for event in reveals
        if event.seat != seat and event.tending.blooms
    ]
    takings = [left(event) for event in events if isinstance(event, FriendLeft)]
    takings += [
        taking(event, names, named, seat)
        for event in events
        if event.round == board.round
        and (isinstance(event, GardenerTook) or (isinstance(event, Picked) and event.move > move))
    ]
    return lines(
        *own,
        *awards(events, names, named, seat),
        say("-# Round {round} · {outcomes}", round=board.round - 1, outcomes=" · ".join(others))
        if others
        else None,
        f"-# {' · '.join(takings)}" if takings else None,
    )
