"""The way of every change: the table's lock, load, change, settle, one transaction."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable, Mapping
from contextlib import asynccontextmanager
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from bot.tables import clocks, ending, lobby, outbox, reckoning, sleep, turns
from bot.tables.play import Play
from bot.tables.presence import Presence
from bot.tables.table import Refusal, Table, Visitor, replayed
from bot.tables.uptime import Uptime
from data import guilds, people
from data import tables as stored_tables
from data.database import Database
from data.rows import Kind, Person, Stored, TableRow
from data.tables import Snapshot
from engine.rules import Json

STATES_KEPT = 256
MOST_GAMES = 100


class Tables:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, Play[Any]],
        clock: Callable[[], int],
        rng: Random,
    ) -> None:
        self.database = database
        self.clock = clock
        self.rng = rng
        self.uptime = Uptime(database, clock)
        self.presence = Presence(clock)
        # Told when a table, or with None any table, will need attention.
        self.on_due: Callable[[int | None, int], None] = lambda table_id, time: None
        self._games = games
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        # Each state with its number of moves. Replaying gives the same, only slower.
        self._states: OrderedDict[int, tuple[int, Any]] = OrderedDict()
        self._last_id = 0

    def lock(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def look(self, table_id: int, visitor: Visitor | None = None) -> Table:
        """The table as it stands, to read."""
        async with self.lock(table_id):
            table = await self._load(table_id, visitor)
            clocks.give_back_downtime(table, self.uptime.downtime)
            return table

    @asynccontextmanager
    async def change(self, table_id: int, visitor: Visitor | None = None) -> AsyncIterator[Table]:
        """The table, to change. On leaving it is settled and saved; an exception saves nothing."""
        async with self.lock(table_id):
            table = await self._load(table_id, visitor)
            before = Snapshot.of(table.stored)
            clocks.give_back_downtime(table, self.uptime.downtime)
            yield table
            await self._save(before, table, visitor)

    @asynccontextmanager
    async def visit(self, table_id: int, visitor: Visitor) -> AsyncIterator[Table]:
        """Like `change`, for a press that shows that somebody is at the table."""
        async with self.change(table_id, visitor) as table:
            sleep.rouse(table, visitor.id)
            if table.open and (seat := table.seat_of(visitor.id)):
                table.row.active_at = table.now
                # A DM knows no nicknames.
                if visitor.guild_id == table.row.guild_id:
                    seat.name = visitor.name
            yield table

    @asynccontextmanager
    async def create(
        self, host: Visitor, game: str, options: Json, pace: int | None, kind: Kind = "table"
    ) -> AsyncIterator[Table]:
        """A new lobby with its host seated, to change further before it is saved."""
        await self.require_room(host.id)
        play, now = self._games[game], self.clock()
        # Ids follow the time, so that no old button names a new game, even in a fresh database.
        stored_id = await stored_tables.last_id(self.database)
        self._last_id = table_id = max(self._last_id + 1, stored_id + 1, now)
        row = TableRow(
            table_id,
            game,
            play.rules.version,
            options,
            host.id,
            host.guild_id,
            host.channel_id if kind == "table" else None,
            host.place if kind == "table" else kind.capitalize(),
            pace,
            kind=kind,
            created_at=now,
            active_at=now,
            downtime=self.uptime.downtime,
        )
        table = Table(Stored(row), play, None, {host.id: await self.person(host.id)}, now)
        table.also += [guilds.note(host.guild_id)] if host.guild_id else []
        lobby.join(table, host)
        yield table
        await self._save(Snapshot(), table, host)

    async def require_room(self, user_id: int) -> None:
        if len(await stored_tables.open_for(self.database, user_id)) >= MOST_GAMES:
            raise Refusal(
                f"You have {MOST_GAMES} games going, which is the most. "
                "Finish or leave one: `/garden games` lists them."
            )

    async def person(self, user_id: int) -> Person:
        return (await people.load(self.database, [user_id]))[user_id]

    async def change_person(self, user_id: int, **settings: Any) -> None:
        now = self.clock()
        await self.database.write(
            people.change(user_id, **settings), stored_tables.make_due(user_id, now)
        )
        self.on_due(None, now)

    async def of(self, user_id: int) -> list[Table]:
        """A person's lobbies and running games."""
        return [
            await self.look(each) for each in await stored_tables.open_for(self.database, user_id)
        ]

    async def in_channel(self, channel_id: int | None) -> Table | None:
        """The channel's open table, or else its latest."""
        found = channel_id and await stored_tables.in_channel(self.database, channel_id)
        return await self.look(found) if found else None

    async def _load(self, table_id: int, visitor: Visitor | None) -> Table:
        stored = await stored_tables.load(self.database, table_id)
        if stored is None:
            raise Refusal("I have no record of that game. `/garden new` opens another.")
        play = self._games[stored.row.game]
        known, state = self._states.get(table_id, (None, None))
        if stored.row.setup is not None and known != len(stored.moves):
            state = await asyncio.to_thread(replayed, play, stored, stored.moves)
        user_ids = {seat.user_id for seat in stored.seats if seat.user_id is not None}
        user_ids.update(notice.user_id for notice in stored.outbox if notice.user_id)
        if visitor:
            visitor.table_id = table_id
            user_ids.add(visitor.id)
        settings = await people.load(self.database, user_ids)
        table = Table(stored, play, state, settings, self.clock(), self.presence.among(user_ids))
        self._remember(table)
        if visitor:
            table.require_welcome(visitor)
        return table

    def _remember(self, table: Table) -> None:
        if table.state is not None:
            self._states[table.row.id] = (len(table.moves), table.state)
            self._states.move_to_end(table.row.id)
            if len(self._states) > STATES_KEPT:
                self._states.popitem(last=False)

    async def _save(self, before: Snapshot, table: Table, visitor: Visitor | None) -> None:
        _settle(table)
        if statements := [*stored_tables.changes(before, table.stored), *table.also]:
            if table.finished and before.row and before.row["status"] != "finished":
                async with self.lock(("ratings", table.row.guild_id)):
                    statements += await reckoning.statements(self.database, table)
                    await self.database.write(*statements, *self.uptime.beat())
            else:
                await self.database.write(*statements, *self.uptime.beat())
            self._remember(table)
            if table.row.due_at is not None:
                self.on_due(table.row.id, table.row.due_at)
        if visitor:
            visitor.table_id, visitor.saved = table.row.id, True


def _settle(table: Table) -> None:
    """Do all that has fallen due, and work out when the table next needs attention."""
    if table.row.status == "lobby" and table.now >= lobby.expires_at(table):
        ending.finish(table, "ended")
    turns.play_on(table)
    alarms = [time for time, _ in outbox.schedule(table)]
    if table.playing:
        alarms += sleep.alarms(table)
        alarms += [table.now] if turns.thinker(table) else []
        alarms += (time for seat in table.awaited for time in clocks.alarms(table, seat))
    elif table.open:
        alarms.append(lobby.expires_at(table))
    table.row.due_at = min(alarms, default=None)
