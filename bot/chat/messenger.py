"""The requests by which features post. Discord's faults are raised to the caller."""

from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, Generic, TypeVar

import discord

from bot.chat import faults, permissions, plain, reasons, surroundings, views
from bot.chat.first_dms import FirstDms
from bot.chat.refused import WITH_FILES, or_in_words
from bot.chat.standing import Standing
from bot.chat.threads import Threads
from bot.runtime.gate import Gate
from bot.screens import languages
from bot.screens.names import cleaned
from bot.screens.parts import Screen, still
from bot.tables.mail import outbox
from bot.tables.mail.notices import Subject
from bot.tables.model.table import Table
from bot.tables.model.visitor import Member, Venue
from bot.tables.service.services import Services
from bot.tables.service.timers import Outcome
from data import guilds
from data.rows import Notice, Person
from render.language import Language

About = TypeVar("About", bound=Subject)

LONGEST_NONCE = 25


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


async def send_once(
    channel: discord.PartialMessageable,
    message: views.Message | plain.Message,
    nonce: str | None,
    *,
    silent: bool,
    mention: int | None = None,
) -> int:
    allowed = discord.AllowedMentions(users=[discord.Object(mention)] if mention else False)
    fields: dict[str, Any] = {**message.fields(), "nonce": nonce}
    sent: discord.Message = await channel.send(
        **fields, files=message.files(), silent=silent, allowed_mentions=allowed
    )
    return sent.id


def _replacing(message_id: int | None, channel_id: int) -> str:
    """For a nonce. Discord would answer one from another channel with the message there."""
    return f"{((message_id or 0) + channel_id) % 2**48:x}"


class Messenger:
    def __init__(
        self, client: discord.Client, services: Services, standing: Standing, gate: Gate
    ) -> None:
        self.gate = gate
        self.tables, self.opener, self.servers = services.tables, services.opener, services.servers
        self.people, self.agenda, self.storage = services.people, services.agenda, services.storage
        self.threads = Threads(client)
        self.first_dms = FirstDms(self.storage, standing)
        self._client = client

    def patience(self, times: int = 1) -> AbstractAsyncContextManager[None]:
        return faults.patience(self._client, times)

    def is_in(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None

    def name_of(self, guild_id: int) -> str:
        guild = self._client.get_guild(guild_id)
        return cleaned(guild.name) if guild and guild.name else ""

    async def language_in(self, guild_id: int | None) -> Language:
        guild = self._client.get_guild(guild_id or 0)
        locale = guild.preferred_locale.value if guild else ""
        return languages.of_server(await self.storage.read(guilds.settings, guild_id), locale)

    async def language_at(self, table: Table) -> Language:
        """A game in a DM has its player as its only reader."""
        if table.row.guild_id is None and table.players:
            return languages.of_person(table.person(table.players[0]))
        return await self.language_in(table.row.guild_id)

    def server_of(self, channel_id: int) -> int | None:
        """As far as the cache knows."""
        guild = getattr(self._client.get_channel(channel_id), "guild", None)
        return guild.id if guild else None

    def open_channels(self, guild_id: int) -> frozenset[int]:
        return surroundings.open_channels(self._client.get_guild(guild_id))

    def first_open_channel(self, guild_id: int) -> int | None:
        """The server's channel for welcomes, or else its first that all can see, if we may post."""
        guild = self._client.get_guild(guild_id)
        if guild is None:
            return None
        everybody = guild.default_role
        public = (c for c in guild.text_channels if c.permissions_for(everybody).send_messages)
        for channel in filter(None, (guild.system_channel, *public)):
            if not permissions.lacking(channel, channel.permissions_for(guild.me)):
                return channel.id
        return None

    async def member(self, venue: Venue, user_id: int) -> Member | None:
        """Whoever turns out to have left the server leaves its tables."""
        guild = self._client.get_guild(venue.guild_id)
        member = await surroundings.member_at(guild, venue, user_id) if guild else None
        if guild and member is None:
            await self.servers.member_lost(guild.id, user_id)
        return member

    async def open_dm(self, user_id: int) -> int:
        return (await self._client.create_dm(discord.Object(user_id))).id

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Silently, since a phone could show nothing of it."""
        message = await views.message(still(screen) if self.gate.behind else screen)
        return await self.send(channel_id, message, nonce, silent=True)

    async def send(
        self,
        channel_id: int,
        message: views.Message | plain.Message,
        nonce: str,
        *,
        silent: bool,
        mention: int | None = None,
    ) -> int:
        channel = self._client.get_partial_messageable(channel_id)

        async def send(each: Any) -> int:
            once = partial(send_once, channel, each, silent=silent, mention=mention)
            # Discord refuses a recent nonce whose message has been deleted. The second is as
            # stable as the first, so a lost reply still doubles nothing. The last is random.
            for stable in (nonce, sha256(nonce.encode()).hexdigest()[:LONGEST_NONCE]):
                try:
                    return await once(stable)
                except discord.HTTPException as fault:
                    if fault.code != faults.UNKNOWN_MESSAGE:
                        raise
            return await once(None)

        return await or_in_words(send, message)

    async def edit(
        self, channel_id: int, message_id: int, message: views.Message, **also: Any
    ) -> bool:
        """Tell whether it could be done. If not, a new message may work."""
        try:
            await self.edit_or_raise(channel_id, message_id, message, **also)
        except discord.HTTPException as fault:
            if faults.cured_by_posting(fault):
                if fault.code != faults.UNKNOWN_MESSAGE:
                    reasons.note("An edit was refused", fault)
                return False
            raise
        return True

    async def edit_or_raise(
        self, channel_id: int, message_id: int, message: views.Message, **also: Any
    ) -> None:
        old = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await old.edit(view=message.view, attachments=message.files(), **also)
        except discord.HTTPException as fault:
            simpler = await message.simpler() if fault.code in faults.FILE_REFUSED else None
            if not simpler:
                raise
            reasons.note(WITH_FILES, fault)
            await self.edit_or_raise(channel_id, message_id, simpler, **also)

    async def remove(self, channel_id: int, message_id: int) -> None:
        there = self._client.get_partial_messageable(channel_id)
        try:
            await there.get_partial_message(message_id).delete()
        except discord.HTTPException as fault:
            # An old message does no harm, and its buttons still work.
            if fault.code not in faults.GONE and not faults.forbidden(fault):
                raise

    async def keep_live(
        self,
        channel_id: int,
        message_id: int | None,
        screen: Screen,
        nonce: str,
        *,
        buried: bool = False,
    ) -> int:
        """Edit a message, or post another in its place. Return the one that is live.

        One that is `buried` under others is posted anew, unless somebody has pinned it.
        """
        message = await views.message(screen)
        stays = message_id and (not buried or await self._pinned(channel_id, message_id))
        if message_id and stays and await self.edit(channel_id, message_id, message):
            return message_id
        if message_id:
            await self.remove(channel_id, message_id)
        # Named after the message it replaces, so that a second attempt posts no second one.
        nonce = f"{nonce}{_replacing(message_id, channel_id)}"
        return await self.send(channel_id, message, nonce, silent=True)

    async def _pinned(self, channel_id: int, message_id: int) -> bool:
        try:
            return (await self._client.http.get_message(channel_id, message_id))["pinned"]
        except (discord.NotFound, discord.Forbidden):
            return False

    async def show_table(self, out: Outgoing[Any], screen: Screen) -> Outcome | None:
        """Edit the table message, or post it anew."""
        row, message = out.table.row, await views.message(screen)
        editable = None if outbox.needs_repost(out.table, out.notice) else row.message_id
        if editable and await self.edit(out.channel_id, editable, message):
            return None
        # Named after the message it replaces, the nonce outlasts a notice that is superseded.
        nonce = f"{row.id:x}t{_replacing(row.message_id, out.channel_id)}"
        posted = await self.send(out.channel_id, message, nonce, silent=True)
        return partial(outbox.posted_table, message_id=posted)

    async def still_a_member(self, out: Outgoing[Any]) -> bool:
        """Ask whether a player is still in the server, since no event says when one leaves."""
        guild_id, user_id = out.table.row.guild_id, out.person.user_id
        assert guild_id is not None
        try:
            await self._client.http.get_member(guild_id, user_id)
        except discord.HTTPException as fault:
            if fault.code == faults.UNKNOWN_MEMBER:
                await self.servers.member_lost(guild_id, user_id)
                return False
            if fault.code == faults.UNKNOWN_GUILD:
                await self.servers.removed(guild_id)
                return False
            if faults.passing(fault):
                raise
        return True

    async def check_member(self, out: Outgoing[Any]) -> None:
        if not out.table.stored.server_lost:
            await self.still_a_member(out)
