"""Every kind of picture, from seeded games that the computer plays."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

from bot.games import GAMES
from bot.screens.game import PanelState
from bot.screens.parts import Control, Screen
from engine.options import Value
from engine.rules import Json
from render.ending import Finisher, ending_picture
from render.language import say
from render.picture import Picture

NAMES = ("Wren", "Robin", "Hazel", "Rowan", "Ash", "Ivy", "Finch", "Heather", "Linnet", "Sorrel")


def every_option(name: str, players: int) -> Json:
    """Each that holds for so many players, at its last value other than the default."""
    return {
        option.key: value
        for option in GAMES[name].options
        for value in option.values
        if value != option.default and option.holds_for(players)
    }


@cache
def played(name: str, players: int, seed: int = 1, **options: Value) -> list[Any]:
    """The state before each move of a whole game, and the last."""
    game = GAMES[name]
    rules = game.rules
    states = [rules.start(players, options, rules.deal(players, options, Random(seed)))]
    while awaited := rules.progress(states[-1]).awaited:
        for move in game.stand_in(rules.view(states[-1], next(iter(awaited))), {}):
            states.append(rules.play(states[-1], move))
    return states


def round_views(name: str, states: list[Any]) -> list[Any]:
    """A spectator's view of the deal, and after each round that has a summary."""
    rules = GAMES[name].rules
    firsts = {rules.progress(state).round: state for state in reversed(states)}
    return [rules.view(firsts[each], None) for each in sorted(firsts)]


def panel(name: str, state: Any, seat: int, draft: Json | None = None, page: str = "") -> Screen:
    game = GAMES[name]
    view = game.rules.view(state, seat)
    names = NAMES[: len(game.rules.result(state)["players"])]
    return game.panel(
        PanelState(
            view, names, draft or {}, (), page, 0, lambda v: Control("do", value=v), "", "", ()
        )
    )


def _ending(name: str, states: list[Any]) -> Picture:
    game = GAMES[name]
    after = {game.rules.progress(before).round: state for before, state in pairwise(states)}
    results = {n: game.results(game.rules.view(state, None)) for n, state in after.items()}
    finishers = [
        Finisher(NAMES[seat], e.score, e.place, e.place, {n: results[n][seat].score for n in after})
        for seat, e in sorted(enumerate(results[max(after)]), key=lambda each: each[1].place)
    ]
    return ending_picture(say("Final standings"), finishers, max(after))


def pictures(name: str) -> Iterator[Picture]:
    game = GAMES[name]
    screens: list[Screen] = [[game.banner()], *game.help_pages().values()]
    for players in (1, 3, game.rules.max_players):
        states = played(name, players, **({} if players == 3 else every_option(name, players)))
        for state in states[1 : -1 : len(states) // 4 | 1]:
            screens.append(panel(name, state, next(iter(game.rules.progress(state).awaited))))
            screens.append([game.race_picture(game.rules.view(state, None), NAMES[:players])])
        if players > 1:
            screens.append(game.story(round_views(name, states), NAMES[:players]))
        screens.append([game.garden(game.rules.view(states[-9], None), NAMES, 0)])
        screens.append(game.standings(game.rules.view(states[-1], None), NAMES[:players]))
        screens.append([_ending(name, states)])
    yield from (part for screen in screens for part in screen if isinstance(part, Picture))
