"""Loading a table, and saving it settled in one transaction. The caller holds the table's lock."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import cast

from cachetools import LRUCache

from bot.tables import (
    aside,
    clocks,
    lobby,
    outbox,
    plans,
    results,
    seat_states,
    sleep,
    substitutes,
    threads,
    turns,
    votes,
)
from bot.tables.aside import UnknownGame
from bot.tables.locks import Locks
from bot.tables.notices import subject
from bot.tables.play import GameState, Play, SeatView
from bot.tables.presence import Presence
from bot.tables.table import Refusal, Table, Visitor, kind_of, replayed
from bot.tables.uptime import Uptime
from data import people, set_aside
from data import tables as stored_tables
from data.database import Database, Statement, passes
from data.rows import Move, Stored
from data.tables import Snapshot
from engine.phrases import phrase

log = logging.getLogger(__name__)

_NO_RECORD = phrase("I have no record of that game. `/garden new` opens another.")

# Hears that a game was played to its end, and says what else to save with its last move.
FinishListener = Callable[[Table], Awaitable[list[Statement]]]

# The states of so many tables are kept, at some 60 KB each.
STATES_KEPT = 128


class Store:
    def __init__(
        self, database: Database, games: Mapping[str, Play[SeatView]], clock: Callable[[], int]
    ) -> None:
        self.games = games
        self.uptime = Uptime(database, clock)
        self.presence = Presence(clock)
        self.finish_listeners: list[FinishListener] = [partial(results.statements, database)]
        # They hear that a table's entry in a list has changed, and may make a job due.
        self.listing_listeners: list[FinishListener] = []
        self._database = database
        self._clock = clock
        self._servers = Locks()
        # Replaying their moves gives the same, slower.
        self._states = LRUCache[int, tuple[list[Move], GameState | None]](STATES_KEPT)
        self._last_id = 0
        self._aside: set[int] = set()
        # Told of a table that has been set aside, and now owes notices.
        self.on_aside: Callable[[Table], None] = lambda table: None

    async def begin(self) -> None:
        """Put back every table that was set aside and can now be played."""
        await self.uptime.begin()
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

    async def new_id(self) -> int:
        """Ids follow the time, so that no old button names a new game, even in a fresh database."""
        stored_id = await stored_tables.last_id(self._database)
        self._last_id = max(self._last_id + 1, stored_id + 1, self._clock())
        return self._last_id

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
            clocks.give_back_downtime(table, self.uptime.downtime_of(table.row.guild_id))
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
        self.on_aside(table)

    async def _whole(self, table_id: int, visitor: Visitor | None) -> Table:
        known, state = self._states.get(table_id) or ([], None)
        stored = await stored_tables.load(self._database, table_id, known)
        if stored is None:
            raise Refusal(_NO_RECORD)
        play = self.games[stored.row.game]
        if stored.row.rules_version != play.rules.version:
            raise LookupError(f"It has version {stored.row.rules_version} of its rules")
        # These raise for a key that is unknown.
        kind_of(stored.row)
        for notice in stored.outbox:
            subject(notice)
        if stored.row.setup is not None and (state is None or known != stored.moves):
            # It takes some milliseconds, so whatever else is ready goes first.
            await asyncio.sleep(0)
            state = replayed(play, stored, stored.moves)
        return await self._table(stored, play, state, visitor)

    async def _salvaged(self, table_id: int, visitor: Visitor | None) -> Table:
        table = await self.unplayed(table_id, visitor)
        game = self.games.get(table.row.game)
        table.aside = aside.reason(table.stored, game.rules.version if game else None)
        return table

    async def unplayed(self, table_id: int, visitor: Visitor | None = None) -> Table:
        """What is stored of any table, with no state, for which no move has to be replayed."""
        stored = await set_aside.load(self._database, table_id)
        if stored is None:
            raise Refusal(_NO_RECORD)
        aside.make_safe(stored)
        play = self.games.get(stored.row.game) or UnknownGame(stored.row.game)
        return await self._table(stored, cast(Play[SeatView], play), None, visitor)

    async def _table(
        self, stored: Stored, play: Play[SeatView], state: GameState | None, visitor: Visitor | None
    ) -> Table:
        user_ids = {seat.user_id for seat in stored.seats if seat.user_id is not None}
        user_ids.update(notice.user_id for notice in stored.outbox if notice.user_id)
        if visitor:
            user_ids.add(visitor.id)
        settings = await people.load(self._database, user_ids)
        return Table(stored, play, state, settings, self._clock(), self.presence.among(user_ids))

    def _remember(self, table: Table) -> None:
        if table.state is not None:
            self._states[table.row.id] = [*table.moves], table.state

    async def save(self, before: Snapshot, table: Table) -> bool:
        """Tell whether anything has changed."""
        settle(table)
        if unknown := {each.user_id for each in table.outbox if each.user_id} - table.people.keys():
            table.people |= await people.load(self._database, unknown)
        if not table.aside and threads.note_changes(table):
            for listener in self.listing_listeners:
                table.also += await listener(table)
        if table.finished and before.row and before.row["status"] != "finished":
            # Each game of a server is rated from what the one before it left.
            async with self._servers[table.row.guild_id]:
                for listener in self.finish_listeners:
                    table.also += await listener(table)
                return await self._write(before, table)
        return await self._write(before, table)

    async def _write(self, before: Snapshot, table: Table) -> bool:
        table.row.due_at = min(alarms(table), default=None)
        statements = [*stored_tables.changes(before, table.stored), *table.also]
        if statements:
            await self.uptime.write(*statements)
            self._remember(table)
        return bool(statements)


def settle(table: Table) -> None:
    """Do all that has fallen due."""
    if table.aside:
        return
    if table.row.status == "lobby":
        lobby.close_if_idle(table)
    seat_states.follow_breaks(table)
    turns.play_on(table)
    while votes.count(table) or substitutes.count(table):
        turns.play_on(table)
    substitutes.warn(table)
    seat_states.note_changes(table)
    plans.mark_who_may_plan(table)


def alarms(table: Table) -> list[int]:
    """Every time at which it needs attention."""
    times = [time for time, _ in outbox.schedule(table)]
    if table.playing:
        times += [*sleep.alarms(table), *seat_states.alarms(table), *substitutes.alarms(table)]
        times += [table.now] if turns.thinker(table) else []
        times += (time for seat in table.awaited for time in clocks.alarms(table, seat))
    elif table.open and not table.aside:
        times.append(lobby.next_alarm(table))
    return times
