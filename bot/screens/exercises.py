"""What lessons and puzzles share: a private table, some moves that are given, and then one turn.

The player has the first seat. `given` is how many of the table's moves were made for them.
"""

from collections.abc import Iterable

from bot.screens.kinds import ShownKind
from bot.tables.flow import ending, turns
from bot.tables.model.table import Table, replayed
from bot.tables.play import SeatView
from bot.tables.service.access import Tables
from data import tables as stored_tables
from engine.rules import Json


class Private(ShownKind):
    has_channel = watchable = allows_rematch = counts = listed_while_asleep = returned_to = False
    erased_with_player = True

    def heading(self, table: Table) -> str:
        return self.label(table)


class Exercise(Private):
    # The expert's move need not do the task.
    allows_hints = gives_tips = recaps = computers_think = needs_room = False


def make(table: Table, moves: Iterable[Json]) -> None:
    for move in moves:
        seat = table.seats[move["seat"]]
        turns.make(table, seat, [move], "computer" if seat.level else "player")


def over(table: Table, given: int) -> bool:
    """It ends with the player's turn, or with a plan that falls through."""
    own = [move for move in table.moves[given:] if move.seat == 0]
    return table.progress.awaited.get(0) != own[0].turn if own else len(table.moves) > given


def close_if_over(table: Table, given: int) -> bool:
    done = over(table, given)
    if done and table.playing:
        ending.finish(table, "ended")
    return done


def views(table: Table, given: int) -> tuple[SeatView, SeatView]:
    """The player's, as the turn began and as things stand."""
    assert table.state is not None
    before = replayed(table.play, table.stored, table.moves[:given])
    return table.rules.view(before, 0), table.rules.view(table.state, 0)


async def discard(tables: Tables, table_id: int) -> None:
    async with tables.change(table_id, even_aside=True) as table:
        table.also.append(stored_tables.erase(table_id))
