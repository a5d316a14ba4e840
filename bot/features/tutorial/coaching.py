"""The tutorial's voice over a real panel."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.games import GAMES
from bot.screens.game import game_of
from bot.screens.parts import Menu, Part, Row, Screen
from bot.tables.table import Table
from engine.rules import Json
from render.language import say, translated

POINTER = "👉"


class _Spot(NamedTuple):
    moves: list[Json]
    draft: Json
    page: str


class Coaching(NamedTuple):
    words: str
    # The action to point at.
    action: str | None = None


@cache
def _path(name: str) -> list[_Spot]:
    """Where the game stands before each lesson, and after the last."""
    game = GAMES[name]
    rules, spots = game.rules, [_Spot([], {}, "")]
    state = rules.start(1, {}, game.tutorial.setup)
    for action, _ in game.tutorial.lessons:
        step = game.step(rules.view(state, 0), spots[-1].draft, (), action)
        for move in step.moves:
            state = rules.play(state, move)
        spots.append(_Spot([*spots[-1].moves, *step.moves], step.draft, step.page))
    return spots


def graduated(table: Table) -> bool:
    """Whether the player has followed every lesson."""
    taught = _path(table.row.game)[-1].moves
    return [move.move for move in table.moves[: len(taught)]] == taught


def coaching(table: Table, page: str) -> Coaching:
    game = game_of(table)
    lessons, path = game.tutorial.lessons, _path(table.row.game)
    here = _Spot([move.move for move in table.moves], table.seats[0].draft, page)
    near = [index for index, spot in enumerate(path) if spot[:2] == here[:2]]
    if near:
        index = next((index for index in near if path[index] == here), near[0])
        if index == len(lessons):
            return Coaching(say("🎓 **Well done!** {farewell}", farewell=game.tutorial.farewell))
        action, words = lessons[index]
        step = say("Step {number} of {all}.", number=index + 1, all=len(lessons))
        return Coaching(f"🎓 **{step}** {translated(words)}", action)
    if any(spot.moves == here.moves for spot in path[:-1]):
        return Coaching(
            say("🎓 That is not where the lesson went. Take it back, or go your own way.")
        )
    if graduated(table):
        return Coaching("")
    return Coaching(
        say(
            "🎓 You have gone your own way, which is fine: this is a real game. "
            "**Restart the tutorial** brings the lessons back."
        )
    )


def pointing(screen: Screen, action: str | None) -> Screen:
    """The screen with a finger on the control that makes an action."""

    def marked(part: Part) -> Part:
        if isinstance(part, Row):
            return Row(
                [
                    replace(each, emoji=POINTER) if each.control.value == action else each
                    for each in part.buttons
                ]
            )
        if isinstance(part, Menu):
            options = [
                replace(each, emoji=POINTER) if each.control.value == action else each
                for each in part.options
            ]
            return replace(part, options=options)
        return part

    return [marked(part) for part in screen]
