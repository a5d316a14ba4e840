"""Loading a table, and saving it settled in one transaction. The caller holds the table's lock."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from bot.tables import clocks, lobby, outbox, plans, results, sleep, turns
from bot.tables.locks import Locks
from bot.tables.play import GameState, Play, SeatView
from bot.tables.presence import Presence
from bot.tables.table import Refusal, Table, Visitor, replayed
from bot.tables.uptime import Uptime
from data import people
from data import tables as stored_tables
from data.database import Database, Statement
from data.tables import Snapshot
from engine.phrases import phrase

STATES_KEPT = 256

# Hears that a game was played to its end, and says what else to save with its last move.
FinishListener = Callable[[Table], Awaitable[list[Statement]]]


class OtherRules(Refusal):
    """A game was begun under a version of its rules that this release does not have."""


class Store:
    def __init__(
        self, database: Database, games: Mapping[str, Play[SeatView]], clock: Callable[[], int]
    ) -> None:
        self.games = games
        self.uptime = Uptime(database, clock)
        self.presence = Presence(clock)
        self.finish_listeners: list[FinishListener] = [partial(results.statements, database)]
        self._database = database
        self._clock = clock
        self._servers = Locks()
        # Each state with its number of moves. Replaying gives the same, only slower.
        self._states: OrderedDict[int, tuple[int, GameState]] = OrderedDict()
        self._last_id = 0

    async def new_id(self) -> int:
        """Ids follow the time, so that no old button names a new game, even in a fresh database."""
        stored_id = await stored_tables.last_id(self._database)
        self._last_id = max(self._last_id + 1, stored_id + 1, self._clock())
        return self._last_id

    async def load(self, table_id: int, visitor: Visitor | None) -> tuple[Table, Snapshot]:
        """The table, and its columns as they are stored."""
        stored = await stored_tables.load(self._database, table_id)
        if stored is None:
            raise Refusal(phrase("I have no record of that game. `/garden new` opens another."))
        play = self.games[stored.row.game]
        if stored.row.rules_version != play.rules.version:
            raise OtherRules(
                phrase(
                    "That game was begun under version {version} of its rules, which I do not "
                    "have. It is kept as it is. Tell whoever hosts me.",
                    version=stored.row.rules_version,
                )
            )
        known, state = self._states.get(table_id, (None, None))
        if stored.row.setup is not None and known != len(stored.moves):
            state = await asyncio.to_thread(replayed, play, stored, stored.moves)
        user_ids = {seat.user_id for seat in stored.seats if seat.user_id is not None}
        user_ids.update(notice.user_id for notice in stored.outbox if notice.user_id)
        if visitor:
            user_ids.add(visitor.id)
        settings = await people.load(self._database, user_ids)
        table = Table(stored, play, state, settings, self._clock(), self.presence.among(user_ids))
        self._remember(table)
        if visitor:
            table.require_welcome(visitor)
        before = Snapshot.of(stored)
        clocks.give_back_downtime(table, self.uptime.downtime)
        return table, before

    def _remember(self, table: Table) -> None:
        if table.state is not None:
            self._states[table.row.id] = (len(table.moves), table.state)
            self._states.move_to_end(table.row.id)
            if len(self._states) > STATES_KEPT:
                self._states.popitem(last=False)

    async def save(self, before: Snapshot, table: Table) -> bool:
        """Tell whether anything has changed."""
        _settle(table)
        if table.finished and before.row and before.row["status"] != "finished":
            # Each game of a server is rated from what the one before it left.
            async with self._servers[table.row.guild_id]:
                for listener in self.finish_listeners:
                    table.also += await listener(table)
                return await self._write(before, table)
        return await self._write(before, table)

    async def _write(self, before: Snapshot, table: Table) -> bool:
        table.row.due_at = _next_alarm(table)
        statements = [*stored_tables.changes(before, table.stored), *table.also]
        if statements:
            await self._database.write(*statements, *self.uptime.note())
            self._remember(table)
        return bool(statements)


def _settle(table: Table) -> None:
    """Do all that has fallen due."""
    if table.row.status == "lobby":
        lobby.close_if_idle(table)
    turns.play_on(table)
    plans.mark_who_may_plan(table)


def _next_alarm(table: Table) -> int | None:
    alarms = [time for time, _ in outbox.schedule(table)]
    if table.playing:
        alarms += sleep.alarms(table)
        alarms += [table.now] if turns.thinker(table) else []
        alarms += (time for seat in table.awaited for time in clocks.alarms(table, seat))
    elif table.open:
        alarms.append(lobby.next_alarm(table))
    return min(alarms, default=None)
