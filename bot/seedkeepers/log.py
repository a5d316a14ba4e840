"""A game move by move."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.movers import Dated
from bot.screens.names import bold
from bot.seedkeepers import news
from bot.seedkeepers.movers import behind, tender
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
                yield round_, Dated(f"{news.taking(event, names, bold, None)}.", event.move)
            elif isinstance(event, Revealed):
                who = behind(event, names)
                yield round_, Dated(_tended(who.opening(bold), event.tending), who.move)
        ending = news.awards(events, names, bold)
        ending += (f"{news.left(e)}." for e in events if isinstance(e, FriendLeft))
        yield from ((round_, Dated(line, events[-1].move)) for line in ending)
    for seat in sorted(board.tended):
        who = tender(names, seat, board.round)
        name = who.opening(bold)
        if seat == view.seat and view.tended:
            secret = say("Nobody else sees this until the round ends.")
            line = f"{_tended(name, view.tended)} {secret}"
        else:
            line = say("{name} has tended, in secret until the round ends.", name=name)
        yield board.round, Dated(line, who.move)


def log(view: View, names: Sequence[str]) -> list[tuple[int, str]]:
    return list(_entries(view, names))
