"""The games that can be played. The first is the default."""

from typing import Any

from bot.screens.game import Game
from bot.seedkeepers.game import Seedkeepers
from bot.tables.table import Table

GAMES: dict[str, Game[Any]] = {game.rules.name: game for game in (Seedkeepers(),)}
DEFAULT_GAME = next(iter(GAMES))


def game_of(table: Table) -> Game[Any]:
    return GAMES[table.row.game]
