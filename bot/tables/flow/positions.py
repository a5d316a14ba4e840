"""A position is a deal and some of its moves, from which one person plays one real turn."""

from collections.abc import Iterable

from bot.tables.flow import ending, turns
from bot.tables.model.table import Table, replayed
from bot.tables.play import SeatView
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


def over(table: Table, given: int) -> bool:
    """For the first seat: its turn is played, or its plan has fallen through."""
    if own_moves(table, given, 0):
        return turn_is_played(table, given, 0)
    return len(table.moves) > given


def close_if_over(table: Table, given: int) -> bool:
    done = over(table, given)
    if done and table.playing:
        ending.finish(table, "ended")
    return done


def views(table: Table, given: int) -> tuple[SeatView, SeatView]:
    """The first seat's, as the turn began and as things stand."""
    assert table.state is not None
    before = replayed(table.play, table.stored, table.moves[:given])
    return table.rules.view(before, 0), table.rules.view(table.state, 0)
