"""The requests by which features post. Discord's faults are raised to the caller."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import discord

from bot.chat import faults, views
from bot.screens import languages
from bot.screens.parts import Screen, still
from bot.tables import outbox, seats, sleep
from bot.tables.notices import Subject
from bot.tables.table import Table
from bot.tables.tables import Tables
from bot.tables.timers import Outcome
from data import people
from data.rows import Notice, Person
from render.language import reading_in

About = TypeVar("About", bound=Subject)


@dataclass(frozen=True, slots=True)
class Outgoing(Generic[About]):
    """A notice that is being sent, with its table as it now stands."""

    table: Table
    notice: Notice
    subject: About

    @property
    def nonce(self) -> str:
        return f"{self.table.row.id:x}n{self.notice.number}"

    @property
    def person(self) -> Person:
        assert self.notice.user_id is not None
        return self.table.people[self.notice.user_id]

    @property
    def channel_id(self) -> int:
        assert self.table.row.channel_id is not None
        return self.table.row.channel_id


class Messenger:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.tables = tables
        self._client = client

    def is_in(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None

    def server_of(self, channel_id: int) -> int | None:
        """As far as the cache knows."""
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        return guild.id if guild else None

    async def post(
        self, channel_id: int, screen: Screen, nonce: str, *, silent: bool = True
    ) -> int:
        return await self._post(channel_id, await views.message(screen), nonce, silent=silent)

    async def _post(
        self, channel_id: int, message: views.Message, nonce: str, **options: Any
    ) -> int:
        there = self._client.get_partial_messageable(channel_id)
        sent = await there.send(view=message.view, files=message.files(), nonce=nonce, **options)
        return sent.id

    async def remove(self, channel_id: int, message_id: int) -> None:
        there = self._client.get_partial_messageable(channel_id)
        try:
            await there.get_partial_message(message_id).delete()
        except discord.HTTPException as fault:
            # An old message does no harm, and its buttons still work.
            if fault.code != faults.UNKNOWN_MESSAGE and not faults.forbidden(fault):
                raise

    async def show_table(self, out: Outgoing[Any], screen: Screen) -> Outcome | None:
        """Edit the table message, or post it anew."""
        row, message = out.table.row, await views.message(screen)
        if row.message_id and not outbox.needs_repost(out.table, out.notice):
            there = self._client.get_partial_messageable(out.channel_id)
            try:
                old = there.get_partial_message(row.message_id)
                await old.edit(view=message.view, attachments=message.files())
                return None
            except discord.HTTPException as fault:
                if fault.code not in faults.CURED_BY_POSTING:
                    raise
        # Named after the message it replaces, the nonce outlasts a notice that is superseded.
        nonce = f"{row.id:x}t{(row.message_id or out.channel_id) % 2**56:x}"
        posted = await self._post(out.channel_id, message, nonce, silent=True)
        return partial(outbox.posted_table, message_id=posted)

    async def call(
        self, out: Outgoing[Any], by_dm: Callable[[], Screen], by_mention: Callable[[], Screen]
    ) -> Outcome | None:
        """By the way that the person prefers, or else by the other."""
        row, person = out.table.row, out.person
        if person.notify == "neither":
            return None
        can_mention = row.guild_id and row.channel_id
        if can_mention and person.notify == "mention":
            try:
                await self._mention(out, by_mention)
                return None
            except discord.HTTPException as fault:
                if not faults.forbidden(fault):
                    raise
                can_mention = False
        try:
            await self._dm(out, by_dm, silent=False)
            return None
        except discord.HTTPException as fault:
            if not faults.forbidden(fault) or not can_mention:
                raise
        if not (gone := await self.check_member(out)):
            await self._mention(out, by_mention)
        return gone

    async def dm_if_open(
        self, out: Outgoing[Any], screen: Callable[[], Screen], *, silent: bool
    ) -> None:
        try:
            await self._dm(out, screen, silent=silent)
        except discord.HTTPException as fault:
            if not faults.forbidden(fault):
                raise

    async def _dm(self, out: Outgoing[Any], compose: Callable[[], Screen], *, silent: bool) -> None:
        person = out.person
        with reading_in(languages.of_person(person)):
            screen = compose()
        message = await views.message(
            screen if person.motion else still(screen), text_mode=person.text_mode
        )
        send = partial(self._post, message=message, nonce=out.nonce, silent=silent)
        if person.dm_channel_id:
            try:
                await send(person.dm_channel_id)
                return
            except discord.NotFound:
                pass
        opened = await self._client.create_dm(discord.Object(person.user_id))
        await self.tables.write(people.change(person.user_id, dm_channel_id=opened.id))
        await send(opened.id)

    async def _mention(self, out: Outgoing[Any], compose: Callable[[], Screen]) -> None:
        only = discord.AllowedMentions(users=[discord.Object(out.person.user_id)])
        message = await views.message(compose())
        await self._post(out.channel_id, message, out.nonce + "m", allowed_mentions=only)

    async def check_member(self, out: Outgoing[Any]) -> Outcome | None:
        """Ask whether a player is still in the server, since no event says when one leaves."""
        guild_id, user_id = out.table.row.guild_id, out.person.user_id
        assert guild_id is not None
        try:
            await self._client.http.get_member(guild_id, user_id)
        except discord.HTTPException as fault:
            if fault.code == faults.UNKNOWN_MEMBER:
                return partial(_lose_player, user_id)
            if fault.code == faults.UNKNOWN_GUILD:
                return sleep.put_to_sleep
            if faults.passing(fault):
                raise
        return None


def _lose_player(user_id: int, table: Table) -> None:
    if table.playing and (seat := table.seat_of(user_id)):
        seats.abandon(table, seat)
