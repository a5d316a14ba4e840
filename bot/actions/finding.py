"""Which table a command means, and the values in controls."""

from typing import Any

from bot.games import GAMES
from bot.screens.game import Game
from bot.screens.parts import Control, when
from bot.tables.daily import closes
from bot.tables.table import DAY, Refusal, Table, Visitor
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


async def finished_table(tables: Tables, visitor: Visitor, control: Control) -> Table:
    table = await tables.look(control.table, visitor)
    if not table.finished:
        raise Refusal("That is for a game that was played to its end.")
    if table.sealed:
        raise Refusal(
            f"A daily garden stays secret until its day ends, {when(closes(table.now // DAY))}."
        )
    return table


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refusal("I do not know that game.")
    return GAMES[name]


def number(value: str) -> int:
    if not (value.isascii() and value.isdigit() and len(value) <= 19 and int(value) < 2**63):
        raise Refusal("I do not know that button.")
    return int(value)
