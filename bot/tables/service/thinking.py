"""The computer's thinking, during which no table is locked and nothing is stored."""

import logging
from collections.abc import Sequence

from bot.runtime import workers
from bot.runtime.locks import Locks
from bot.tables.flow import turns
from bot.tables.model.table import Table
from bot.tables.service.access import Tables
from data.rows import Seat
from engine.rules import Json

log = logging.getLogger(__name__)

# Others wait with nothing loaded.
TABLES_AT_ONCE = 17
_THINKING, _ROOM = Locks(), Locks()


async def let_computers_play(tables: Tables, table_id: int) -> None:
    """Return once no computer is awaited."""
    async with _THINKING[table_id]:
        while await _one_turn(tables, table_id):
            pass


async def _one_turn(tables: Tables, table_id: int) -> bool:
    """Tell whether another follows."""
    async with _ROOM[table_id % TABLES_AT_ONCE]:
        table = await tables.look(table_id)
        if seat := turns.thinker(table):
            decision, moves = table.decision(seat), await _moves(table, seat)
            async with tables.change(table_id) as table:
                seat = table.seats[seat.number]
                # The game may have been ended meanwhile.
                if seat.turn is not None and table.decision(seat) == decision:
                    turns.make(table, seat, moves, "computer")
        return turns.thinker(table) is not None


async def _moves(table: Table, seat: Seat) -> Sequence[Json]:
    try:
        with workers.on_behalf_of(None):
            return await workers.run(
                table.play.computer, table.view(seat), seat.level or "", table.row.id
            )
    except Exception:
        log.exception("Table %s: a computer failed to think, so the stand-in plays", table.row.id)
        return table.play.stand_in(table.view(seat), {})
