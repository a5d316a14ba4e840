"""Which table a command means, and the values in controls."""

from typing import Any

from bot.games import GAMES
from bot.screens.game import Game
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables


async def table_here(tables: Tables, visitor: Visitor, *, over: bool = False) -> Table:
    """The channel's game, with `over` even a finished one. In a DM, one's only game will do."""
    table = await tables.in_channel(visitor.channel_id)
    if visitor.guild_id is None and not (table and table.open):
        theirs = [each for each in await tables.of(visitor.id) if each.row.kind == "table"]
        if len(theirs) > 1:
            raise Refusal(
                "You have several games. Use this in the game's channel, "
                "or open one with `/garden games`."
            )
        table = theirs[0] if theirs else table
    if table is None or not (table.open or over):
        raise Refusal("There is no game here. `/garden new` opens one.")
    visitor.table_id = table.row.id
    return table


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal("I do not know that game.")
    return GAMES[name]


def number(value: str) -> int:
    if not (value.isascii() and value.isdigit()):
        raise Refusal("I do not know that button.")
    return int(value)
