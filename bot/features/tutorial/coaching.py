"""The tutorial's lessons over a real panel."""

import json
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.games import GAMES
from bot.screens.game import game_of
from bot.screens.parts import Button, Menu, Part, Row, Screen
from bot.tables.model.table import Table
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


def _here(table: Table, page: str = "") -> _Spot:
    return _Spot([move.move for move in table.moves], table.seats[0].draft, page)


def graduated(table: Table) -> bool:
    """Whether the player has followed every lesson."""
    taught = _path(table.row.game)[-1].moves
    return _here(table).moves[: len(taught)] == taught


def strayed_after(table: Table) -> int | None:
    """How many lessons were followed, if the player has left them."""
    path, here = _path(table.row.game), _here(table)
    if graduated(table) or any(spot[:2] == here[:2] for spot in path):
        return None
    behind = [n for n, spot in enumerate(path) if spot.moves == here.moves[: len(spot.moves)]]
    same_turn = [n for n in behind if path[n].moves == path[behind[-1]].moves]
    if path[behind[-1]].moves != here.moves:
        real = table.play.without_trial
        return max(n for n in same_turn if real(path[n].draft) == path[n].draft)

    # Each press adds to the end of a draft, so one that was followed is how this one begins.
    draft = json.dumps(here.draft)
    followed = [n for n in same_turn if draft.startswith(json.dumps(path[n].draft).rstrip("]}"))]
    return max(followed, default=same_turn[0])


def coaching(table: Table, page: str) -> Coaching:
    game = game_of(table)
    lessons, path, here = game.tutorial.lessons, _path(table.row.game), _here(table, page)
    if near := [index for index, spot in enumerate(path) if spot[:2] == here[:2]]:
        index = next((index for index in near if path[index] == here), near[0])
        if index == len(lessons):
            return Coaching(say("🎓 **Well done!** {farewell}", farewell=game.tutorial.farewell))
        action, words = lessons[index]
        step = say("Step {number} of {all}.", number=index + 1, all=len(lessons))
        return Coaching(f"🎓 **{step}** {translated(words)}", action)
    if graduated(table):
        return Coaching("")
    return Coaching(
        say("🎓 That is not where the lesson went. **Take that back**, or go your own way.")
    )


def pointing(screen: Screen, action: str | None) -> Screen:
    """The screen with the control that makes an action pointed at, and no other standing out."""

    def button(each: Button) -> Button:
        if each.control.value == action:
            return replace(each, emoji=POINTER, style="success")
        return replace(each, style="secondary")

    def marked(part: Part) -> Part:
        if isinstance(part, Row):
            return Row([button(each) for each in part.buttons])
        if isinstance(part, Menu) and any(each.control.value == action for each in part.options):
            options = [
                replace(each, emoji=POINTER) if each.control.value == action else each
                for each in part.options
            ]
            return Menu(f"{POINTER} {part.placeholder}", options)
        return part

    return screen if action is None else [marked(part) for part in screen]
