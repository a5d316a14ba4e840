"""Who has made an interaction, and where."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.chat import faults, permissions
from bot.chat.surroundings import Around, ask, public_parent, require_may_post
from bot.runtime.refusal import Refusal
from bot.screens import languages
from bot.screens.kinds import where
from bot.screens.names import channel_label, cleaned
from bot.tables.flow import entry
from bot.tables.model.table import Table
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.people import People
from bot.tables.service.storage import Storage
from data import people as stored_people
from data.database import CannotSave
from data.rows import Person
from render.language import Language, say

Interaction = discord.Interaction[discord.Client]


def visitor_of(interaction: Interaction, *, in_place: bool = False) -> Visitor:
    """`in_place` if the answer will replace the message that was pressed."""
    in_guild, allowed = interaction.guild_id is not None, interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    message, user = interaction.message, interaction.user
    message_id = message.id if message and not message.flags.ephemeral else None
    return Visitor(
        interaction.user.id,
        cleaned(interaction.user.display_name),
        interaction.guild_id,
        interaction.channel_id,
        channel_label(getattr(interaction.channel, "name", None)) if in_guild else "DM",
        in_guild and (allowed.manage_channels or (in_thread and allowed.manage_threads)),
        permissions.missing(interaction),
        server_name=cleaned(interaction.guild.name)
        if interaction.guild and interaction.guild.name
        else "",
        message_id=message_id,
        on_dm_panel=in_place and message_id is not None,
        may_manage_server=in_guild and (allowed.manage_guild or allowed.administrator),
        parent_id=public_parent(interaction.channel),
        around=Around(user, interaction.channel) if isinstance(user, discord.Member) else None,
        locale=interaction.locale.value,
        server_locale=interaction.guild.preferred_locale.value if interaction.guild else "",
        timed_out=isinstance(user, discord.Member) and user.is_timed_out(),
        may_post=not (in_guild and permissions.lacking(interaction.channel, allowed)),
        ask=partial(ask, interaction.client),
        require_may_post=partial(require_may_post, interaction.client, user.id),
    )


async def language_of(people: People, visitor: Visitor) -> Language:
    """What they chose, or else what Discord shows them now."""
    return _language(await people.person(visitor.id), visitor)


def _language(person: Person, visitor: Visitor) -> Language:
    return languages.of_person(replace(person, locale=visitor.locale))


async def remember_locale(people: People, storage: Storage, visitor: Visitor) -> Language:
    """For their notices, which come with no press to say what they read. Tell their language."""
    person = await people.person(visitor.id)
    if languages.for_locale(person.locale) != languages.for_locale(visitor.locale):
        with suppress(CannotSave):
            await storage.write(stored_people.change(visitor.id, locale=visitor.locale))
    return _language(person, visitor)


async def as_if_at(client: discord.Client, table: Table, visitor: Visitor) -> Visitor:
    """Somebody in a DM as they would be in a table's channel. Raises Refusal if they cannot be."""
    row = table.row
    if row.channel_id is None:
        raise Refusal(say("That game's channel is gone. `/hedgerow` opens a game in another."))
    shut = Refusal(say("One of us cannot reach {where} any more.", where=where(table)))
    guild = client.get_guild(row.guild_id or 0)
    if guild is None:
        raise shut
    await entry.let_in(visitor, Venue.of(row))
    try:
        member = await guild.fetch_member(visitor.id)
        # An archived thread is not in the cache.
        channel = guild.get_channel_or_thread(row.channel_id)
        channel = channel or await guild.fetch_channel(row.channel_id)
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise Refusal(say("Discord did not answer me. Try again in a moment.")) from None
        raise shut from None
    allowed = channel.permissions_for(member)
    if not (allowed.view_channel and allowed.use_application_commands):
        raise shut
    return replace(
        visitor,
        name=cleaned(member.display_name),
        guild_id=guild.id,
        channel_id=channel.id,
        channel_name=channel_label(channel.name),
        server_name=cleaned(guild.name),
        parent_id=public_parent(channel),
        around=Around(member, channel),
        bot_lacks=permissions.lacking(channel, channel.permissions_for(guild.me)),
    )
