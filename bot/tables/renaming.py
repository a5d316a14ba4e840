"""Keeping the latest name that a person has in each server."""

from contextlib import suppress

from cachetools import LRUCache

from bot.tables import outbox
from bot.tables.table import Refusal, Visitor
from bot.tables.tables import Tables
from data import names
from data import tables as stored_tables
from data.database import CannotSave

NAMES_KEPT = 4096


class Renaming:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # Names that are known to be stored, so that most presses read nothing.
        self._known = LRUCache[tuple[int, int | None], str](NAMES_KEPT)

    async def note(self, visitor: Visitor) -> None:
        key = visitor.id, visitor.guild_id
        if self._known.get(key) == visitor.name:
            return
        with suppress(CannotSave):
            if await self._tables.read(names.outdated, *key, visitor.name):
                await self._rename(visitor)
            self._known[key] = visitor.name

    async def _rename(self, visitor: Visitor) -> None:
        tables = self._tables
        for table_id in await tables.read(stored_tables.open_for, visitor.id):
            with suppress(Refusal):
                async with tables.change(table_id) as table:
                    seat = table.require_seat(visitor.id)
                    if table.row.guild_id == visitor.guild_id and seat.name != visitor.name:
                        seat.name = visitor.name
                        outbox.refresh_table(table)
        await tables.write(*names.change(visitor.id, visitor.guild_id, visitor.name))
