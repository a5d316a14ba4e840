"""A puzzle's answer, played out and set against the greedy move."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from bot.features.puzzles import tries
from bot.features.puzzles.order import PUZZLERS
from bot.features.puzzles.shipped import Puzzle
from bot.games import GAMES
from bot.screens.parts import lines
from bot.screens.reasons import Reasoner
from bot.tables.play import SeatView
from engine.rules import Json
from render.language import points, say
from render.picture import Picture


class Explained(NamedTuple):
    picture: Picture
    # What the answer does, and what that gains.
    turn: str
    why: str


def _view_after(game: str, puzzle: Puzzle, turn: Sequence[Json]) -> SeatView:
    rules = GAMES[game].rules
    state = reduce(rules.play, [*puzzle.moves, *turn], rules.start(1, {}, puzzle.setup))
    return rules.view(state, 0)


def explained(game: str, puzzle: Puzzle, answer: Sequence[Json], name: str) -> Explained:
    """`answer` is any turn that reaches the best, which may be the player's own."""
    puzzler, view = PUZZLERS[game], _view_after(game, puzzle, ())
    greedy = tries.gain(GAMES[game], view, _view_after(game, puzzle, puzzle.greedy))
    compared = say(
        "That scores **{best}**, and the obvious move only {greedy}.",
        best=points(puzzle.best),
        greedy=points(greedy),
    )
    instead = say("The obvious move: {turn}", turn=puzzler.turn_words(view, puzzle.greedy))
    reason = None
    if isinstance(puzzler, Reasoner):
        reason = puzzler.reason(view, answer, puzzle.greedy, now=True)
    why = lines(compared, reason.words if reason else None, f"-# {instead}")
    picture = puzzler.played_out(view, answer, name, reason.mark if reason else ())
    return Explained(picture, puzzler.turn_words(view, answer), why)
