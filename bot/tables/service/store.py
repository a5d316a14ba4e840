"""Loading a table, and saving it settled in one transaction. The caller holds the table's lock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import cast

from cachetools import LRUCache

from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
from bot.tables.flow import aside, deadlines
from bot.tables.flow.aside import UnknownGame
from bot.tables.flow.settling import alarms, settle
from bot.tables.mail import threads
from bot.tables.mail.notices import subject
from bot.tables.model.table import Declared, Table, replayed
from bot.tables.model.visitor import Visitor
from bot.tables.play import GameState, Play, SeatView
from bot.tables.service import results
from bot.tables.service.people import People
from bot.tables.service.storage import Alarm
from bot.tables.service.uptime import Uptime
from data import people, set_aside
from data import tables as stored_tables
from data.database import Database, Statement, passes
from data.rows import Move, Stored
from data.tables import Snapshot
from engine.phrases import phrase

_NO_RECORD = phrase("I have no record of that game. `/hedgerow` opens another.")

# The states of so many tables are kept, at some 80 KB each.
STATES_KEPT = 64

log = logging.getLogger(__name__)

# Says what else to save with a change of a table.
Listener = Callable[[Table], Awaitable[list[Statement]]]


class Store:
    def __init__(
        self,
        database: Database,
        declared: Declared,
        clock: Callable[[], int],
        uptime: Uptime,
        people: People,
        alarm: Callable[[], Alarm],
        on_finish: Sequence[Listener],
        on_listing: Sequence[Listener],
        on_saved: Callable[[Table], None],
    ) -> None:
        self.declared = declared
        self._database, self._clock, self._uptime = database, clock, uptime
        self._people, self._alarm = people, alarm
        self._on_finish: list[Listener] = [partial(results.statements, database), *on_finish]
        self._on_listing, self._on_saved = on_listing, on_saved
        self._servers = Locks()
        # Replaying their moves gives the same, slower.
        self._states = LRUCache[int, tuple[list[Move], GameState | None]](STATES_KEPT)
        self._aside: set[int] = set()

    async def begin(self) -> None:
        """Put back every table that was set aside and can now be played."""
        await self._uptime.begin()
        for table_id, since in (await set_aside.every(self._database)).items():
            try:
                table = await self._whole(table_id, None)
                if table.open:
                    for seat in table.awaited:
                        table.play.stand_in(table.view(seat), seat.draft)
                    settle(table)
            except Exception:
                self._aside.add(table_id)
            else:
                now = self._clock()
                await self._database.write(*set_aside.put_back(table_id, now - since, now))
                log.info("Table %s can be read again", table_id)

    async def load(self, table_id: int, visitor: Visitor | None) -> tuple[Table, Snapshot]:
        """The table, and its columns as they are stored."""
        table = None
        if table_id not in self._aside:
            try:
                table = await self._whole(table_id, visitor)
            except Exception as fault:
                await self.set_aside(table_id, fault)
        table = table or await self._salvaged(table_id, visitor)
        before = Snapshot.of(table.stored)
        if not table.aside:
            self._remember(table)
            deadlines.give_back_downtime(table, self._uptime.downtime_of(table.row.guild_id))
        return table, before

    async def set_aside(self, table_id: int, fault: Exception) -> None:
        """Raises the fault if it says nothing against what is stored."""
        if isinstance(fault, Refusal) or passes(fault):
            raise fault
        table = await self._salvaged(table_id, None)
        before = Snapshot.of(table.stored)
        aside.begin(table)
        await self._write(before, table)
        self._aside.add(table_id)
        log.warning("Table %s cannot be played, and is set aside", table_id, exc_info=fault)

    async def _whole(self, table_id: int, visitor: Visitor | None) -> Table:
        known, state = self._states.get(table_id) or ([], None)
        stored = await stored_tables.load(self._database, table_id, known)
        if stored is None:
            raise Refusal(_NO_RECORD)
        play = self.declared.games[stored.row.game]
        if stored.row.rules_version != play.rules.version:
            raise LookupError(f"It has version {stored.row.rules_version} of its rules")
        if stored.row.setup is not None and (state is None or known != stored.moves):
            # It takes some milliseconds, so whatever else is ready goes first.
            await asyncio.sleep(0)
            state = replayed(play, stored, stored.moves)
        table = await self._table(stored, play, state, visitor)
        if stored.row.kind not in self.declared.kinds:
            raise LookupError(f"It is of an unknown kind, {stored.row.kind}")
        for notice in stored.outbox:
            # Raises for one that is unknown.
            subject(table, notice)
        return table

    async def _salvaged(self, table_id: int, visitor: Visitor | None) -> Table:
        table = await self.unplayed(table_id, visitor)
        game = self.declared.games.get(table.row.game)
        table.aside = aside.reason(table.stored, game.rules.version if game else None)
        return table

    async def unplayed(self, table_id: int, visitor: Visitor | None = None) -> Table:
        """What is stored of any table, with no state, for which no move has to be replayed."""
        stored = await set_aside.load(self._database, table_id)
        if stored is None:
            raise Refusal(_NO_RECORD)
        aside.make_safe(stored, self.declared)
        play = self.declared.games.get(stored.row.game) or UnknownGame(stored.row.game)
        return await self._table(stored, cast(Play[SeatView], play), None, visitor)

    async def _table(
        self, stored: Stored, play: Play[SeatView], state: GameState | None, visitor: Visitor | None
    ) -> Table:
        user_ids = {seat.user_id for seat in stored.seats if seat.user_id is not None}
        user_ids.update(notice.user_id for notice in stored.outbox if notice.user_id)
        if visitor:
            user_ids.add(visitor.id)
        settings = await people.load(self._database, user_ids)
        pressing = self._people.pressing(user_ids)
        return Table(stored, play, state, settings, self._clock(), self.declared, pressing)

    def _remember(self, table: Table) -> None:
        if table.state is not None:
            self._states[table.row.id] = [*table.moves], table.state

    async def save(self, before: Snapshot, table: Table) -> None:
        settle(table)
        if unknown := {each.user_id for each in table.outbox if each.user_id} - table.people.keys():
            table.people |= await people.load(self._database, unknown)
        if not table.aside and threads.note_changes(table):
            for listener in self._on_listing:
                table.also += await listener(table)
        if table.finished and before.row and before.row["status"] != "finished":
            # Each game of a server is rated from what the one before it left.
            async with self._servers[table.row.guild_id]:
                for listener in self._on_finish:
                    table.also += await listener(table)
                await self._write(before, table)
        else:
            await self._write(before, table)

    async def _write(self, before: Snapshot, table: Table) -> None:
        table.row.due_at = min(alarms(table), default=None)
        statements = [*stored_tables.changes(before, table.stored), *table.also]
        if statements:
            await self._uptime.write(*statements)
            self._remember(table)
            self._on_saved(table)
            if table.job_due:
                self._alarm().expect(None, table.now)
            if table.row.due_at is not None:
                self._alarm().expect(table.row.id, table.row.due_at)
