"""The games that can be played. The first is the default."""

from typing import Any

from bot.cottage.game import CottageGarden
from bot.screens.game import Game
from bot.seedkeepers.game import Seedkeepers
from bot.tables.table import Table

_ALL: tuple[Game[Any], ...] = (Seedkeepers(), CottageGarden())
GAMES = {game.rules.name: game for game in _ALL}
DEFAULT_GAME = next(iter(GAMES))


def game_of(table: Table) -> Game[Any]:
    return GAMES[table.row.game]
