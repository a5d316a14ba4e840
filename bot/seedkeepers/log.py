"""A game move by move."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.names import bold
from bot.seedkeepers import news
from engine.seedkeepers.board import View
from engine.seedkeepers.events import FriendLeft, GardenerTook, Picked, Revealed
from engine.seedkeepers.tending import Tending
from render.language import listed, say


def _tended(name: str, tending: Tending) -> str:
    deeds = [
        say(
            "landed {a_friend} on {plot}",
            context="deed",
            a_friend=friend.with_article,
            plot=str(plot),
        )
        for friend, plot in tending.landed
    ]
    if tending.planted:
        deeds.append(
            say("planted on {plots}", context="deed", plots=", ".join(map(str, tending.planted)))
        )
    deeds.append(
        say("watered {lines}", context="deed", lines=listed(line.label for line in tending.watered))
    )
    return say(
        "{name} {deeds}: {outcome}.", name=name, deeds=listed(deeds), outcome=news.outcome(tending)
    )


def _entries(view: View, names: Sequence[str]) -> Iterator[tuple[int, str]]:
    board = view.board
    for round_, same in groupby(board.events, key=lambda event: event.round):
        events = list(same)
        for event in events:
            if isinstance(event, Picked | GardenerTook):
                yield round_, f"{news.taking(event, names, None)}."
            elif isinstance(event, Revealed):
                yield round_, _tended(names[event.seat], event.tending)
        yield from ((round_, line) for line in news.awards(events, names))
        yield from ((round_, f"{news.left(e)}.") for e in events if isinstance(e, FriendLeft))
    for seat in sorted(board.tended):
        if seat == view.seat and view.tended:
            secret = say("Nobody else sees this until the round ends.")
            yield board.round, f"{_tended(names[seat], view.tended)} {secret}"
        else:
            yield (
                board.round,
                say("{name} has tended, in secret until the round ends.", name=names[seat]),
            )


def log(view: View, names: Sequence[str]) -> list[tuple[int, str]]:
    return list(_entries(view, [bold(name) for name in names]))
