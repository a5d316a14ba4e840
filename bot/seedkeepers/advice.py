"""A turn that could be made, in words and pictures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.seedkeepers import news
from bot.seedkeepers.computers import turn_of
from engine.rules import Json
from engine.seedkeepers.board import View
from engine.seedkeepers.computer.turns import Turn
from engine.seedkeepers.market import from_source
from engine.seedkeepers.plots import Plot
from render.language import capitalised, listed, say, say_plural
from render.picture import Picture
from render.seedkeepers.blooming import tending_chain_picture
from render.seedkeepers.garden import Scene
from render.seedkeepers.gardens import tends_picture
from render.seedkeepers.tending import tending_picture
from render.seedkeepers.words import score_words


def _steps(turn: Turn) -> Iterator[str]:
    tending = turn.tending
    if pick := turn.pick:
        yield say(
            "take {seeds} {from_source}",
            context="advice",
            seeds=tending.haul.seeds,
            from_source=from_source(pick.source),
        )
        if pick.buy:
            yield say("buy {a_friend}", context="advice", a_friend=pick.buy.with_article)
    for friend, plot in tending.landed:
        yield say(
            "land {the_friend} on {plot}", context="advice", the_friend=friend.as_object, plot=plot
        )
    if tending.planted:
        yield say("plant on {plots}", context="advice", plots=tending.planted)
    match [line.label for line in tending.watered]:
        case [line]:
            yield say("water {line}", context="advice", line=line)
        case [first, second]:
            yield say(
                "water {first} and then {second}", context="advice", first=first, second=second
            )


def turn_words(view: View, moves: Sequence[Json]) -> str:
    turn = turn_of(view, moves)
    effects = [news.outcome(turn.tending)]
    before = view.board.players[turn.seat]
    won = (goal for goal in turn.player.goals if goal not in before.goals)
    effects += (say("the {goal} goal", goal=goal.label) for goal in won)
    if ringed := len(turn.tending.garden.ringed):
        effects.append(
            say_plural(
                "{count} plant left one pip short", "{count} plants left one pip short", ringed
            )
        )
    return capitalised(
        say("{steps}: {effects}.", steps=listed(_steps(turn)), effects=listed(effects))
    )


def _scene(view: View, moves: Sequence[Json], title: str) -> Scene:
    turn = turn_of(view, moves)
    return Scene(title, turn.player, view.board.goals, turn.tending)


def turn_picture(view: View, moves: Sequence[Json], mark: tuple[Plot, ...] = ()) -> Picture:
    scene = replace(_scene(view, moves, ""), pointed=mark)
    picture = tending_picture(scene)
    heading = say("Your garden after that turn: {score}.", score=score_words(scene.player))
    return replace(picture, words="\n".join([heading, *picture.words.splitlines()[1:]]))


def played_out(view: View, moves: Sequence[Json], name: str, mark: Sequence[Any]) -> Picture:
    turn, scene = turn_of(view, moves), replace(_scene(view, moves, name), pointed=tuple(mark))
    return tending_chain_picture(scene, turn.board.players[turn.seat])


def turns_picture(
    view: View, turns: Mapping[str, Sequence[Json]], name: str, mark: tuple[Plot, ...] = ()
) -> Picture:
    *others, last = (_scene(view, moves, title) for title, moves in turns.items())
    return tends_picture([*others, replace(last, pointed=mark)], name)
