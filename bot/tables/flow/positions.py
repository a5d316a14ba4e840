"""A position is a deal and some of its moves, from which one person plays one real turn."""

from collections.abc import Iterable

from bot.tables.flow import turns
from bot.tables.model.table import Table
from data.rows import Move
from engine.rules import Json


def make(table: Table, moves: Iterable[Json]) -> None:
    for move in moves:
        seat = table.seats[move["seat"]]
        turns.make(table, seat, [move], "computer" if seat.level else "player")


def own_moves(table: Table, given: int, seat: int) -> list[Move]:
    """Those that follow the `given` number."""
    return [move for move in table.moves[given:] if move.seat == seat]


def turn_is_played(table: Table, given: int, seat: int) -> bool:
    own = own_moves(table, given, seat)
    return bool(own) and table.progress.awaited.get(seat) != own[0].turn
