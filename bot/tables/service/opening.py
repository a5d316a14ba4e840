"""Opening a table, and having room for one more."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import NamedTuple

from bot.runtime.refusal import Refusal
from bot.tables.flow import entry, lobby
from bot.tables.mail import outbox
from bot.tables.mail.notices import NewThread
from bot.tables.model import stock_names
from bot.tables.model.kinds import ORDINARY
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service import receipts
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from bot.tables.service.store import Store
from data import guilds, listings, people
from data import tables as stored_tables
from data.rows import Seat, Stored, TableRow
from data.tables import Snapshot
from engine.phrases import phrase
from engine.rules import Json

MOST_GAMES = 100


class Location(NamedTuple):
    guild_id: int | None
    channel_id: int | None = None
    channel_name: str = ""
    server_name: str = ""
    # With this and no channel, the table gets a new thread there.
    parent_id: int | None = None

    @classmethod
    def of(cls, visitor: Visitor) -> "Location":
        names = visitor.channel_name, visitor.server_name
        return cls(visitor.guild_id, visitor.channel_id, *names, visitor.parent_id)


class Opener:
    def __init__(self, store: Store, storage: Storage, tables: Tables, rng: Random) -> None:
        self.rng = rng
        self._store, self._storage, self._tables = store, storage, tables
        self._last_id = 0

    @asynccontextmanager
    async def create(
        self,
        host: Visitor,
        game: str,
        options: Json,
        pace: int | None,
        *,
        location: Location | None = None,
    ) -> AsyncIterator[Table]:
        """A new lobby with its host seated, to change further before it is saved."""
        order, location = [Seat(0, host.id, host.name)], location or Location.of(host)
        table = await self._seated(game, order, location, options, pace, ORDINARY)
        yield table
        await self._save(table)

    async def open_game(
        self,
        game: str,
        order: Sequence[Seat],
        location: Location,
        *,
        options: Json | None = None,
        pace: int | None = None,
        kind: str = ORDINARY,
        setup: Json | None = None,
        prepare: Callable[[Table], None] = lambda table: None,
    ) -> Table:
        """A game that begins with no lobby and no press. It is saved as `prepare` leaves it."""
        table = await self._seated(game, order, location, options or {}, pace, kind)
        lobby.deal(table, self.rng, setup)
        prepare(table)
        await self._save(table)
        return table

    async def let_in(self, table_id: int, visitor: Visitor) -> Visitor:
        """The visitor as they may sit down at a table. Raises Refusal."""
        await self.require_room(visitor.id)
        return await entry.let_in_at(await self._tables.look(table_id, even_aside=True), visitor)

    async def has_room(self, user_id: int) -> bool:
        return len(await self._storage.read(stored_tables.open_for, user_id)) < MOST_GAMES

    async def require_room(self, user_id: int) -> None:
        if not await self.has_room(user_id):
            raise Refusal(
                phrase(
                    "You have {most} games going, which is the most. "
                    "Finish or leave one: `/garden games` lists them.",
                    most=MOST_GAMES,
                )
            )

    async def new_id(self) -> int:
        """Ids follow the time, so that no old button names a new thing, even in a new database."""
        stored_id = await self._storage.read(stored_tables.last_id)
        self._last_id = max(self._last_id + 1, stored_id + 1, self._storage.clock())
        return self._last_id

    async def _save(self, table: Table) -> None:
        await self._store.save(Snapshot(), table)
        receipts.note(table.row.id, saved=True)

    async def _seated(
        self,
        game: str,
        order: Sequence[Seat],
        location: Location,
        options: Json,
        pace: int | None,
        kind: str,
    ) -> Table:
        storage, declared = self._storage, self._store.declared
        user_ids = [seat.user_id for seat in order if seat.user_id is not None]
        for user_id in user_ids if declared.kinds[kind].needs_room else ():
            await self.require_room(user_id)
        play, now = declared.games[game], storage.clock()
        location = location if declared.kinds[kind].has_channel else Location(location.guild_id)
        row = TableRow(
            await self.new_id(),
            game,
            play.rules.version,
            options,
            next(iter(user_ids), None),
            location.guild_id,
            location.channel_id,
            location.channel_name,
            pace,
            server_name=location.server_name,
            parent_id=location.parent_id,
            kind=kind,
            created_at=now,
            active_at=now,
            downtime=storage.downtime_of(location.guild_id),
        )
        seated = await storage.read(people.load, user_ids)
        table = Table(Stored(row), play, None, seated, now, declared)
        table.also += [guilds.note(row.guild_id)] if row.guild_id else []
        if table.kind.has_channel and row.guild_id:
            others = await storage.read(listings.of_server, row.guild_id)
            row.stock_name = stock_names.unused(row.id, {each.stock_name for each in others})
        if row.parent_id and not row.channel_id:
            outbox.add(table, NewThread())
        for seat in order:
            lobby.add_seat(table, seat)
        return table
