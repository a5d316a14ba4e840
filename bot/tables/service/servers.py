"""What happens in channels and servers, as it bears on the tables in them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from cachetools import LRUCache

from bot.runtime.refusal import Refusal
from bot.tables.flow import lobby, seating, sleep
from bot.tables.mail import outbox
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data import guests, guilds, names
from data import tables as stored_tables
from data.database import CannotSave

NAMES_KEPT = 2048

# The bot has joined a server or was removed from it, or else it may now do more there, or less.
Event = Literal["joined", "removed", "changed"]


class Servers:
    def __init__(
        self,
        storage: Storage,
        tables: Tables,
        on_server: Sequence[Callable[[int, Event], Awaitable[None]]],
        on_member_lost: Sequence[Callable[[int, int], Awaitable[None]]],
    ) -> None:
        self._storage, self._tables = storage, tables
        self._on_server, self._on_member_lost = on_server, on_member_lost
        # Names that are known to be stored, so that most presses read nothing.
        self._names = LRUCache[tuple[int, int | None], str](NAMES_KEPT)

    async def _change(self, table_ids: Iterable[int], change: Callable[[Table], None]) -> None:
        for table_id in table_ids:
            with suppress(Refusal):
                async with self._tables.change(table_id) as table:
                    change(table)

    async def _change_all(self, guild_id: int, change: Callable[[Table], None]) -> None:
        await self._change(await self._storage.read(stored_tables.open_in_guild, guild_id), change)

    async def changed(self, guild_id: int, event: Event = "changed") -> None:
        for listener in self._on_server:
            await listener(guild_id, event)

    async def permissions_changed(
        self, guild_id: int, bears_on: Callable[[int | None], bool] = lambda channel_id: True
    ) -> None:
        blocked = await self._storage.read(stored_tables.blocked_channels, guild_id)
        await self._change([each for each in blocked if bears_on(blocked[each])], outbox.unblock)
        await self.changed(guild_id)

    async def channel_deleted(self, channel_id: int) -> None:
        if table_id := await self._storage.read(stored_tables.in_channel, channel_id):
            await self._change([table_id], outbox.lose_channel)

    async def member_lost(self, guild_id: int, user_id: int) -> None:
        """Somebody who is no longer in a server leaves all of its tables."""

        def unseat(table: Table) -> None:
            seat = table.seat_of(user_id)
            if seat and table.row.guild_id == guild_id and table.kind.has_channel:
                if table.playing:
                    seating.abandon(table, seat)
                elif table.open:
                    lobby.leave(table, Visitor(user_id, seat.name))

        await self._change(await self._storage.read(stored_tables.open_for, user_id), unseat)
        await self._storage.write(guests.watch(guild_id, user_id, False))
        for listener in self._on_member_lost:
            await listener(guild_id, user_id)

    async def member_named(self, visitor: Visitor) -> None:
        """Keep the latest name that a person has in each server."""
        storage, key = self._storage, (visitor.id, visitor.guild_id)

        def rename(table: Table) -> None:
            seat = table.require_seat(visitor.id)
            if table.row.guild_id == visitor.guild_id and seat.name != visitor.name:
                seat.name = visitor.name
                outbox.refresh_table(table)

        if self._names.get(key) != visitor.name:
            with suppress(CannotSave):
                if await storage.read(names.outdated, *key, visitor.name):
                    theirs = await storage.read(stored_tables.open_for, visitor.id)
                    await self._change(theirs, rename)
                    await storage.write(*names.change(*key, visitor.name))
                self._names[key] = visitor.name

    async def named(self, servers: Mapping[int, str]) -> None:
        await self._storage.write(*(stored_tables.name_server(*each) for each in servers.items()))

    async def channel_named(self, channel_id: int, name: str) -> None:
        await self._storage.write(stored_tables.name_channel(channel_id, name))

    async def language_changed(self, guild_id: int) -> None:
        def show_anew(table: Table) -> None:
            table.row.listed_as = ""
            outbox.refresh_table(table)

        await self._change_all(guild_id, show_anew)

    async def removed(self, guild_id: int) -> None:
        await self._storage.write(guilds.removed(guild_id, self._storage.clock()))
        await self._change_all(guild_id, sleep.halt)
        await self.changed(guild_id, "removed")

    async def joined(self, guild_id: int, event: Event = "joined") -> None:
        # Discord also tells of a server that was only out of reach.
        was_removed = (await self._storage.read(guilds.settings, guild_id)).removed_at is not None

        def resume(table: Table) -> None:
            if was_removed and not table.alone:
                sleep.resume(table)
            sleep.rouse(table, None)
            outbox.unblock(table)

        await self._storage.write(guilds.note(guild_id), guilds.invited(guild_id))
        await self._change_all(guild_id, resume)
        await self.changed(guild_id, event)

    async def came_up_in(self, guild_ids: set[int]) -> None:
        """Catch up with removals and invitations from while the bot was down."""
        for guild in await self._storage.read(guilds.every):
            there = guild.guild_id in guild_ids
            if there and guild.removed_at:
                await self.joined(guild.guild_id, "changed")
            elif not there and not guild.removed_at:
                await self.removed(guild.guild_id)
            else:
                await self.changed(guild.guild_id)
