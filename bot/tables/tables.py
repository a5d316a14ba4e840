"""All that can be done with what is stored. A change is one transaction, under its table's lock."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.tables import aside, entry, lobby, outbox, posts, seats, stock_names
from bot.tables.kinds import KINDS, ORDINARY
from bot.tables.locks import Locks
from bot.tables.notices import MemberCheck, NewThread
from bot.tables.play import Play, SeatView
from bot.tables.store import FinishListener, Store
from bot.tables.table import MINUTE, Refusal, Table, Visitor
from data import guilds, jobs, listings, people
from data import posts as stored_posts
from data import tables as stored_tables
from data.database import Database, Statement
from data.jobs import Job
from data.rows import Person, Post, Seat, Stored, TableRow
from data.tables import Snapshot
from engine.phrases import phrase
from engine.rules import Json

MOST_GAMES = 100
# The kind of job that empties the write-ahead log after an erasure.
FLUSH = "flush"

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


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


@dataclass(slots=True)
class Receipt:
    """What the tables have done for one press, so that even an error can be answered truthfully."""

    table_id: int | None = None
    saved: bool = False


class Tables:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, Play[SeatView]],
        clock: Callable[[], int],
        rng: Random,
    ) -> None:
        self.clock = clock
        self.rng = rng
        # Told when a table, or with None anything, will need attention.
        self.on_due: Callable[[int | None, int], None] = lambda table_id, time: None
        # Returns once a table has tried to send what is due, or has taken too long over it.
        self.sending: Callable[[int], Awaitable[None]] = lambda table_id: asyncio.sleep(0)
        # How many daily backups the host keeps.
        self.backups_kept = 0
        self.server_listeners: list[Callable[[Tables, int], Awaitable[None]]] = []
        self.member_listeners: list[Callable[[Tables, int, int], Awaitable[None]]] = []
        self._database = database
        self._store = Store(database, games, clock)
        self._store.on_aside = self._announce
        self._locks = Locks()
        self._receipt = Receipt()
        self.uptime = self._store.uptime
        self.presence = self._store.presence

    def recording_on(self, receipt: Receipt) -> "Tables":
        """The same tables, for one press."""
        same = copy(self)
        same._receipt = receipt
        return same

    async def begin(self) -> None:
        """Once, as the bot starts."""
        await self._store.begin()

    async def look(
        self, table_id: int, visitor: Visitor | None = None, *, even_aside: bool = False
    ) -> Table:
        """The table as it stands, to read. One that is set aside is refused, unless asked for."""
        async with self._opened(table_id, visitor, even_aside) as (table, _):
            return table

    async def let_in(self, table_id: int, visitor: Visitor) -> Visitor:
        """The visitor as they may sit down at a table. Raises Refusal."""
        await self.require_room(visitor.id)
        return await entry.let_in_at(await self.look(table_id, even_aside=True), visitor)

    async def unplayed(self, table_id: int) -> Table:
        """What is stored of a table, without the state of its game."""
        async with self._locks[table_id]:
            return await self._store.unplayed(table_id)

    async def once_sent(self, table_id: int) -> Table:
        """The table after it has tried its channel, so that an answer can say how that went."""
        await self.sending(table_id)
        return await self.look(table_id)

    async def of(self, user_id: int, *, even_aside: bool = False) -> list[Table]:
        """A person's lobbies and running games."""
        table_ids = await stored_tables.open_for(self._database, user_id)
        found = [await self.look(each, even_aside=True) for each in table_ids]
        return [table for table in found if even_aside or not table.aside]

    async def awaiting(self, user_id: int) -> list[int]:
        """The games in which it is a person's turn, the most pressing first."""
        found = await stored_tables.awaiting(self._database, user_id)
        return [table_id for table_id, kind in found.items() if KINDS[kind].returned_to]

    async def to_plan(self, user_id: int, after: int) -> list[int]:
        """The games in which they could plan. If they pass one over, only those that follow it."""
        found = await stored_tables.to_plan(self._database, user_id)
        return found[found.index(after) + 1 :] if after in found else found

    async def in_channel(self, channel_id: int | None) -> Table | None:
        """The channel's open table, or else its latest. It may be set aside."""
        found = channel_id and await stored_tables.in_channel(self._database, channel_id)
        return await self.look(found, even_aside=True) if found else None

    async def settle(
        self, table_id: int, change: Callable[[Table], None] = lambda table: None
    ) -> Table:
        """Do all that is due. If that fails it always would, so the table is then set aside."""
        async with self._locks[table_id]:
            table, before = await self._store.load(table_id, None)
            change(table)
            try:
                await self._save(before, table, None)
            except Exception as fault:
                await self._store.set_aside(table_id, fault)
                return (await self._store.load(table_id, None))[0]
            return table

    @asynccontextmanager
    async def change(
        self, table_id: int, visitor: Visitor | None = None, *, even_aside: bool = False
    ) -> AsyncIterator[Table]:
        """The table, to change. On leaving it is settled and saved; an exception saves nothing."""
        async with self._opened(table_id, visitor, even_aside) as (table, before):
            checked_in = None
            if visitor and table.seat_of(visitor.id):
                await self._note_press(table, visitor)
                checked_in = self._check_membership(table, visitor)
            yield table
            await self._save(before, table, visitor)
            if visitor and checked_in:
                self.presence.note_member(visitor.id, checked_in)

    @asynccontextmanager
    async def change_for(self, table_id: int, visitor: Visitor) -> AsyncIterator[Table]:
        """Like `change`, for a press that wakes the table and shows that somebody is there."""
        async with self.change(table_id, visitor) as table:
            seats.note_visit(table, visitor)
            yield table

    async def wake(self, table_id: int, visitor: Visitor) -> Table:
        """The table, once it is woken and all that was due is done."""
        async with self.change(table_id, visitor) as table:
            seats.note_visit(table, visitor)
        return table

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
        order = [Seat(0, host.id, host.name)]
        location = location or Location.of(host)
        table = await self._seated(game, order, location, options, pace, ORDINARY)
        yield table
        await self._save(Snapshot(), table, host)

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
        day: int | None = None,
        name: str = "",
        also: Callable[[int], Sequence[Statement]] = lambda table_id: (),
    ) -> Table:
        """A game that begins with no lobby and no press. `also` is saved in one with it."""
        table = await self._seated(game, order, location, options or {}, pace, kind)
        table.row.day, table.row.name = day, name
        lobby.deal(table, self.rng, setup)
        table.also += also(table.row.id)
        await self._save(Snapshot(), table, None)
        self._receipt.table_id, self._receipt.saved = table.row.id, True
        return table

    async def new_id(self) -> int:
        """For something else that buttons name, such as a season."""
        return await self._store.new_id()

    async def has_room(self, user_id: int) -> bool:
        return len(await stored_tables.open_for(self._database, user_id)) < MOST_GAMES

    async def require_room(self, user_id: int) -> None:
        if not await self.has_room(user_id):
            raise Refusal(
                phrase(
                    "You have {most} games going, which is the most. "
                    "Finish or leave one: `/garden games` lists them.",
                    most=MOST_GAMES,
                )
            )

    def on_finish(self, listener: FinishListener) -> None:
        """Hear once of each game that is played to its end, after its ratings are worked out."""
        self._store.finish_listeners.append(listener)

    def on_listing(self, listener: FinishListener) -> None:
        """Hear whenever a list of a server's tables would show this one differently."""
        self._store.listing_listeners.append(listener)

    async def schedule(self, job: Job, *also: Statement) -> None:
        """Have a job run at its time or, if the bot is down then, as soon as it is back."""
        await self._database.write(*also, jobs.put(job))
        self.on_due(None, job.due_at)

    async def hasten(self, kind: str, key: int, *also: Statement) -> None:
        """Have a job run now, and once more if it is running."""
        now = self.clock()
        await self._database.write(*also, jobs.by(Job(kind, key, now), now))
        self._receipt.saved = True
        self.on_due(None, now)

    async def person(self, user_id: int) -> Person:
        return (await people.load(self._database, [user_id]))[user_id]

    async def change_person(self, user_id: int, **settings: Any) -> None:
        now = self.clock()
        await self._database.write(
            people.change(user_id, **settings), stored_tables.make_due(user_id, now)
        )
        self._receipt.saved = True
        self.on_due(None, now)

    def alone_with_person(self, user_id: int) -> asyncio.Lock:
        """Held over several steps that open or erase one person's tables."""
        return self._locks["person", user_id]

    def alone_in_channel(self, channel_id: int | None) -> asyncio.Lock:
        """Held from finding a channel free until a table has it."""
        return self._locks["channel", channel_id]

    def alone_with_names(self, guild_id: int | None) -> asyncio.Lock:
        """Held from finding a name unused in a server until a table has it."""
        return self._locks["names", guild_id]

    def alone_with_invitations(self) -> asyncio.Lock:
        """Held from finding that somebody may have one more until it is counted."""
        return self._locks["invitations"]

    def alone_with_board(self, guild_id: int) -> asyncio.Lock:
        return self._locks["board", guild_id]

    def alone_with_leagues(self, guild_id: int) -> asyncio.Lock:
        return self._locks["leagues", guild_id]

    def alone_with_rematch(self, table_id: int) -> asyncio.Lock:
        """Held from finding that a game has no rematch until it has one."""
        return self._locks["rematch", table_id]

    async def read(
        self,
        query: Callable[Concatenate[Database, Arguments], Awaitable[Found]],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Found:
        """Run one of the queries of `data`."""
        return await query(self._database, *arguments, **named)

    async def write(self, *changes: Statement) -> None:
        """Make some of the changes of `data`, all or none."""
        await self._database.write(*changes)

    async def erase(self, *changes: Statement) -> bool:
        """Like `write`, and what is deleted stays nowhere on the disk.

        Tell whether that is so already. If another program is reading, a job sees to it later.
        """
        job = Job(FLUSH, 0, self.clock() + MINUTE)
        await self.schedule(job, *changes)
        return await self.flush()

    async def flush(self) -> bool:
        return await self._database.flush()

    async def _seated(
        self,
        game: str,
        order: Sequence[Seat],
        location: Location,
        options: Json,
        pace: int | None,
        kind: str,
    ) -> Table:
        user_ids = [seat.user_id for seat in order if seat.user_id is not None]
        for user_id in user_ids if KINDS[kind].needs_room else ():
            await self.require_room(user_id)
        play, now = self._store.games[game], self.clock()
        location = location if KINDS[kind].has_channel else Location(location.guild_id)
        row = TableRow(
            await self._store.new_id(),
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
            downtime=self.uptime.downtime_of(location.guild_id),
        )
        table = Table(Stored(row), play, None, await people.load(self._database, user_ids), now)
        table.also += [guilds.note(row.guild_id)] if row.guild_id else []
        if table.kind.has_channel and row.guild_id:
            others = await self.read(listings.of_server, row.guild_id)
            row.stock_name = stock_names.unused(row.id, {each.stock_name for each in others})
        if row.parent_id and not row.channel_id:
            outbox.add(table, NewThread())
        for seat in order:
            lobby.add_seat(table, seat)
        return table

    async def _note_press(self, table: Table, visitor: Visitor) -> None:
        """A DM belongs to the table that it now shows."""
        message_id, channel_id, table_id = visitor.message_id, visitor.channel_id, table.row.id
        if message_id and channel_id and visitor.on_dm_panel:
            post = Post(message_id, channel_id, table_id, visitor.id, True, table.now)
            posts.make_live(table, post, await self.read(stored_posts.of, table_id, visitor.id))
        elif message_id:
            table.also.append(stored_posts.pressed(message_id, table.now))

    def _check_membership(self, table: Table, visitor: Visitor) -> int | None:
        """Have Discord asked, once a day, about somebody who plays by DM. Tell of which server."""
        guild_id = table.row.guild_id if table.kind.has_channel and table.open else None
        if not guild_id or table.aside or self.presence.lately_in(visitor.id, guild_id):
            return None
        outbox.add(table, MemberCheck(), user_id=visitor.id)
        return guild_id

    @asynccontextmanager
    async def _opened(
        self, table_id: int, visitor: Visitor | None, even_aside: bool
    ) -> AsyncIterator[tuple[Table, Snapshot]]:
        """Under its lock, for somebody who may look at it. Discord is asked outside the lock."""
        while True:
            async with self._locks[table_id]:
                table, before = await self._store.load(table_id, visitor)
                if visitor is None or entry.welcome_at_once(table, visitor):
                    if not even_aside:
                        aside.require_whole(table)
                    if visitor:
                        self._receipt.table_id = table_id
                    yield table, before
                    return
            visitor = await entry.welcomed(table, visitor)

    async def _save(self, before: Snapshot, table: Table, visitor: Visitor | None) -> None:
        if await self._store.save(before, table):
            self._announce(table)
        if visitor:
            self._receipt.table_id, self._receipt.saved = table.row.id, True

    def _announce(self, table: Table) -> None:
        if table.job_due:
            self.on_due(None, table.now)
        if table.row.due_at is not None:
            self.on_due(table.row.id, table.row.due_at)
