"""Answers about a server's channels and members, from the cache where it has them."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.chat import faults, permissions
from bot.runtime.refusal import Refusal
from bot.screens.names import channel_label, cleaned
from bot.tables.model.visitor import MAY_NOT_POST, Member, Parent, Venue
from render.language import listed, say


def public_parent(channel: object) -> int | None:
    public = isinstance(channel, discord.Thread) and not channel.is_private()
    return channel.parent_id if isinstance(channel, discord.Thread) and public else None


def open_channels(guild: discord.Guild | None) -> frozenset[int]:
    """Those that every member can see, whatever their roles."""
    if guild is None:
        return frozenset()
    return frozenset(
        channel.id
        for channel in guild.channels
        if channel.permissions_for(guild.default_role).view_channel
        and not any(each.view_channel is False for each in channel.overwrites.values())
    )


def _sees(member: discord.Member, channel_id: int | None, parent_id: int | None) -> bool:
    """Not for a private thread, whose members are not in the cache."""
    guild = member.guild
    channel = guild.get_channel(channel_id or 0) or guild.get_channel(
        public_parent(guild.get_thread(channel_id or 0)) or parent_id or 0
    )
    return channel is not None and channel.permissions_for(member).view_channel


async def member_at(guild: discord.Guild, venue: Venue, user_id: int) -> Member | None:
    """Raises Discord's faults."""
    try:
        member = await guild.fetch_member(user_id)
    except discord.NotFound as fault:
        if fault.code == faults.UNKNOWN_GUILD:
            raise
        return None
    _, channel_id, parent_id = venue
    sees = _sees(member, channel_id, parent_id)
    if not sees and channel_id and not (parent_id or guild.get_channel(channel_id)):
        try:
            thread = guild.get_thread(channel_id) or await guild.fetch_channel(channel_id)
            if isinstance(thread, discord.Thread):
                if thread.is_private():
                    await thread.fetch_member(user_id)
                sees = _sees(member, None, thread.parent_id)
        except (discord.NotFound, discord.Forbidden):
            pass
    return Member(user_id, cleaned(member.display_name), member.bot, sees, member.is_timed_out())


async def ask(client: discord.Client, venue: Venue, user_id: int) -> Member | None:
    guild = client.get_guild(venue.guild_id)
    try:
        async with faults.patience(client):
            return await member_at(guild, venue, user_id) if guild else None
    except faults.FAULTS:
        raise Refusal(say("Discord did not answer me. Try again in a moment.")) from None


async def require_may_post(client: discord.Client, user_id: int, venue: Venue) -> None:
    """Wherever they pressed, what counts is what they and the bot may do in the venue."""
    guild = client.get_guild(venue.guild_id)
    if guild is None or venue.channel_id is None:
        raise Refusal(MAY_NOT_POST)
    try:
        async with faults.patience(client):
            member = await guild.fetch_member(user_id)
            # An archived thread is not in the cache.
            channel = guild.get_channel_or_thread(venue.channel_id)
            channel = channel or await guild.fetch_channel(venue.channel_id)
            allowed = channel.permissions_for(member)
            if isinstance(channel, discord.Thread) and channel.is_private():
                await channel.fetch_member(user_id)
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise Refusal(say("Discord did not answer me. Try again in a moment.")) from None
        raise Refusal(MAY_NOT_POST) from None
    if member.is_timed_out() or permissions.lacking(channel, allowed):
        raise Refusal(MAY_NOT_POST)
    if lacks := permissions.lacking(channel, channel.permissions_for(guild.me)):
        raise Refusal(
            say(
                "To post in {where} I need {permissions}.",
                where=channel.mention,
                permissions=listed(say("**{name}**", name=each) for each in lacks),
            )
        )


@dataclass(frozen=True, slots=True)
class Around:
    """The surroundings of a member in a channel."""

    visitor: discord.Member
    channel: object

    @property
    def _guild(self) -> discord.Guild:
        return self.visitor.guild

    def within(self) -> list[int]:
        parent = [self.channel.parent_id] if isinstance(self.channel, discord.Thread) else []
        return [getattr(self.channel, "id", 0), *parent]

    def parent_for_a_thread(self) -> Parent:
        here, guild = self.channel, self._guild
        if isinstance(here, discord.Thread) and here.is_private():
            raise Refusal(say("I open no public thread from a private one."))
        parent = guild.get_channel(self.within()[-1])
        if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
            raise Refusal(say("This kind of channel has no threads."))
        if isinstance(parent, discord.ForumChannel) and parent.flags.require_tag:
            raise Refusal(say("This forum requires a tag, so make a post yourself to play in."))
        theirs = isinstance(here, discord.Thread) and here.owner_id != guild.me.id
        if theirs and not parent.permissions_for(self.visitor).send_messages:
            raise Refusal(say("You may not post in {where}.", where=parent.mention))
        if lacks := permissions.lacking_for_threads(parent, parent.permissions_for(guild.me)):
            raise Refusal(
                say(
                    "To open a thread I need {permissions} in {where}. A moderator can give that "
                    "to my role in Server Settings, under Roles, or to me in that channel.",
                    permissions=listed(say("**{name}**", name=each) for each in lacks),
                    where=parent.mention,
                )
            )
        return Parent(parent.id, channel_label(parent.name))

    def sees(self, channel_id: int | None, parent_id: int | None) -> bool:
        return channel_id == self.within()[0] or _sees(self.visitor, channel_id, parent_id)

    def open_channels(self) -> frozenset[int]:
        return open_channels(self._guild)

    def exists(self, channel_id: int) -> bool:
        return self._guild.get_channel(channel_id) is not None

    def bot_lacks_in(self, channel_id: int) -> Sequence[str]:
        channel = self._guild.get_channel(channel_id)
        granted = channel.permissions_for(self._guild.me) if channel else discord.Permissions()
        return permissions.lacking(channel, granted)
