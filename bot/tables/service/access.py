"""Finding, reading and changing a table. A change is one transaction, under its table's lock."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.runtime.locks import Locks
from bot.tables.flow import aside, entry, seating
from bot.tables.mail import outbox, posts
from bot.tables.mail.notices import MemberCheck
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service import receipts
from bot.tables.service.people import People
from bot.tables.service.storage import Alarm, Storage
from bot.tables.service.store import Store
from data import posts as stored_posts
from data import tables as stored_tables
from data.rows import Post
from data.tables import Snapshot


class Tables:
    def __init__(
        self, store: Store, storage: Storage, people: People, alarm: Callable[[], Alarm]
    ) -> None:
        self.kinds = store.declared.kinds
        self._store, self._read, self._people, self._alarm = store, storage.read, people, alarm
        self._clock, self._locks = storage.clock, Locks()

    @asynccontextmanager
    async def change(
        self,
        table_id: int,
        visitor: Visitor | None = None,
        *,
        even_aside: bool = False,
        visit: bool = False,
    ) -> AsyncIterator[Table]:
        """The table, to change. On leaving it is settled and saved; an exception saves nothing."""
        async with self._opened(table_id, visitor, even_aside) as (table, before):
            checked_in = None
            if visitor and table.seat_of(visitor.id):
                await self._note_press(table, visitor)
                checked_in = self._check_membership(table, visitor)
            if visitor and visit:
                seating.note_visit(table, visitor)
            # A visit is saved too, but is nothing that its visitor did.
            as_found = visitor and (Snapshot.of(table.stored), len(table.also))
            yield table
            changed = visitor and (Snapshot.of(table.stored), len(table.also)) != as_found
            await self._store.save(before, table)
            if changed:
                receipts.note(table_id, saved=True)
            if visitor and checked_in:
                self._people.note_member(visitor.id, checked_in)

    def change_for(self, table_id: int, visitor: Visitor) -> AbstractAsyncContextManager[Table]:
        """Like `change`, for a press that wakes the table and shows that somebody is there."""
        return self.change(table_id, visitor, visit=True)

    async def wake(self, table_id: int, visitor: Visitor) -> Table:
        """The table, once it is woken and all that was due is done."""
        async with self.change_for(table_id, visitor) as table:
            return table

    async def settle(
        self, table_id: int, change: Callable[[Table], None] = lambda table: None
    ) -> Table:
        """Do all that is due. If that fails it always would, so the table is then set aside."""
        async with self._locks[table_id]:
            table, before = await self._store.load(table_id, None)
            change(table)
            try:
                await self._store.save(before, table)
            except Exception as fault:
                await self._store.set_aside(table_id, fault)
                return (await self._store.load(table_id, None))[0]
            return table

    async def look(
        self, table_id: int, visitor: Visitor | None = None, *, even_aside: bool = False
    ) -> Table:
        """The table as it stands, to read. One that is set aside is refused, unless asked for."""
        async with self._opened(table_id, visitor, even_aside) as (table, _):
            return table

    async def unplayed(self, table_id: int) -> Table:
        """What is stored of a table, without the state of its game."""
        async with self._locks[table_id]:
            return await self._store.unplayed(table_id)

    async def once_sent(self, table_id: int) -> Table:
        """The table after it has tried its channel, so that an answer can say how that went."""
        await self._alarm().until_sent(table_id)
        return await self.look(table_id)

    async def of(self, user_id: int, *, even_aside: bool = False) -> list[Table]:
        """A person's lobbies and running games."""
        table_ids = await self._read(stored_tables.open_for, user_id)
        found = [await self.look(each, even_aside=True) for each in table_ids]
        return [table for table in found if even_aside or not table.aside]

    async def in_channel(self, channel_id: int | None) -> Table | None:
        """The channel's open table, or else its latest. It may be set aside."""
        found = channel_id and await self._read(stored_tables.in_channel, channel_id)
        return await self.look(found, even_aside=True) if found else None

    async def awaiting(self, user_id: int) -> list[int]:
        """The games in which it is a person's turn, the most pressing first."""
        found = await self._read(stored_tables.awaiting, user_id, self._clock())
        return [table_id for table_id, kind in found.items() if self.kinds[kind].returned_to]

    async def to_plan(self, user_id: int, after: int) -> list[int]:
        """The games in which they could plan. If they pass one over, only those that follow it."""
        found = await self._read(stored_tables.to_plan, user_id)
        return found[found.index(after) + 1 :] if after in found else found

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
                        receipts.note(table_id)
                    yield table, before
                    return
            visitor = await entry.welcomed(table, visitor)

    async def _note_press(self, table: Table, visitor: Visitor) -> None:
        """A DM belongs to the table that it now shows."""
        message_id, channel_id, table_id = visitor.message_id, visitor.channel_id, table.row.id
        if message_id and channel_id and visitor.on_dm_panel:
            post = Post(message_id, channel_id, table_id, visitor.id, True, table.now)
            posts.make_live(table, post, await self._read(stored_posts.of, table_id, visitor.id))
        elif message_id:
            table.also.append(stored_posts.pressed(message_id, table.now))

    def _check_membership(self, table: Table, visitor: Visitor) -> int | None:
        """Have Discord asked, once a day, about somebody who plays by DM. Tell of which server."""
        guild_id = table.row.guild_id if table.kind.has_channel and table.open else None
        if not guild_id or table.aside or self._people.lately_in(visitor.id, guild_id):
            return None
        outbox.add(table, MemberCheck(), user_id=visitor.id)
        return guild_id
