"""How a table closes, and the record that it leaves."""

from typing import Literal

from bot.tables import clocks, outbox
from bot.tables.table import Table
from engine.rules import Json


def finish(table: Table, status: Literal["finished", "ended"]) -> None:
    """Close a game that was played out, or a game or lobby that was ended early."""
    row = table.row
    row.status, row.finished_at, row.asleep_since = status, table.now, None
    for seat in table.seats:
        clocks.end_turn(table, seat)
        seat.queue, seat.votes = [], []
    if table.state is None:
        outbox.refresh_table(table)
    else:
        row.result = table.play.rules.result(table.state)
        outbox.owe_final(table)


def record(table: Table) -> Json:
    """The deal is in it, so it is only for a game whose deal is no secret."""
    assert not table.sealed
    return {
        "format": 1,
        "game": table.row.game,
        "rules_version": table.row.rules_version,
        "players": table.names,
        "options": table.row.options,
        "setup": table.row.setup,
        "moves": [move.move for move in table.moves],
        "hints": [seat.hints for seat in table.seats],
    }
