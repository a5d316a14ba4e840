"""The games that can be played. The first is the default."""

from collections import UserDict
from typing import Any

from bot.cottage.game import CottageGarden
from bot.screens.game import Game
from bot.seedkeepers.game import Seedkeepers
from bot.tables.play import SeatView
from bot.tables.table import Refusal
from engine.phrases import phrase

_ALL: tuple[Game[Any], ...] = (Seedkeepers(), CottageGarden())


class _Games(UserDict[str, Game[SeatView]]):
    def __setitem__(self, name: str, game: Game[Any]) -> None:
        """A game need not inherit from `Game`, and gets its defaults all the same."""
        kind: Any = type(game)
        if hasattr(game, "feats") and "results" not in vars(kind):
            kind.results = lambda self, view: self.feats(view)
        for part in dir(Game):
            if not part.startswith("_") and not hasattr(game, part):
                setattr(kind, part, getattr(Game, part))
        self.data[name] = game


GAMES = _Games({game.rules.name: game for game in _ALL})
DEFAULT_GAME = next(iter(GAMES))


def game_named(name: str) -> Game[SeatView]:
    if name not in GAMES:
        raise Refusal(phrase("I do not know that game."))
    return GAMES[name]
