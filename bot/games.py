"""The games that can be played. The first is the default."""

from typing import Any

from bot.cottage.game import CottageGarden
from bot.runtime.refusal import Refusal
from bot.screens.game import Game
from bot.seedkeepers.game import Seedkeepers
from bot.tables.play import SeatView
from engine.phrases import phrase

_ALL: tuple[Game[Any], ...] = (Seedkeepers(), CottageGarden())
GAMES: dict[str, Game[SeatView]] = {game.rules.name: game for game in _ALL}
DEFAULT_GAME = next(iter(GAMES))


def game_named(name: str) -> Game[SeatView]:
    if name not in GAMES:
        raise Refusal(phrase("I do not know that game."))
    return GAMES[name]
