"""Sends one notice from the outbox, and says what came of it."""

import asyncio
import logging
from functools import partial
from typing import Any

import discord

from bot.chat import faults, views
from bot.screens import channel, daily, panel
from bot.screens.parts import Screen, still
from bot.tables import outbox, seats, sleep
from bot.tables.daily import standing
from bot.tables.table import Table
from bot.tables.tables import Tables
from bot.tables.timers import Outcome
from data import people
from data.rows import Notice, Person

log = logging.getLogger(__name__)


def _nothing(table: Table) -> None:
    pass


class Courier:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables

    async def deliver(self, table: Table, notice: Notice) -> Outcome:
        effect: Outcome = _nothing
        try:
            async with asyncio.timeout(faults.PATIENCE):
                effect = await self._send(table, notice)
            log.debug("Table %s: sent its %s", table.row.id, notice.kind)
        except faults.FAULTS as fault:
            log.warning("Table %s: could not send its %s: %r", table.row.id, notice.kind, fault)
            if faults.code(fault) == faults.UNKNOWN_CHANNEL and table.row.channel_id:
                return partial(_lose_channel, table.row.channel_id)
            if not faults.hopeless(fault):
                return partial(outbox.failed, sent=notice, blocked=faults.forbidden(fault))
        except Exception:
            # It would fail the same way again, and hold up all that follows it.
            log.exception("Table %s: dropped its %s", table.row.id, notice.kind)

        def outcome(table: Table) -> None:
            outbox.done(table, notice)
            effect(table)

        return outcome

    async def _send(self, table: Table, notice: Notice) -> Outcome:
        if notice.user_id is not None:
            wanted = (
                table.row.status == "lobby"
                if notice.kind == "invite"
                else table.seat_of(notice.user_id)
            )
            if not wanted:
                return _nothing
            if notice.kind == "share":
                return await self._share(table, notice)
            if notice.kind == "check":
                return await self._check(table, notice.user_id)
            return await self._tell(table, notice, table.people[notice.user_id])
        assert table.row.channel_id is not None
        there = self._client.get_partial_messageable(table.row.channel_id)
        match notice.kind:
            case "table":
                return await self._show_table(there, table, notice)
            case "summary":
                screen = await asyncio.to_thread(channel.summary, table, notice.about)
                await _post(
                    there, await _for_all(table, screen), _nonce(table, notice), silent=True
                )
                return _nothing
            case "final":
                await _post(
                    there, await _for_all(table, channel.final(table)), _nonce(table, notice)
                )
                return partial(outbox.posted_table, message_id=None)
            case _:
                await _remove(there.get_partial_message(notice.about))
                return _nothing

    async def _share(self, table: Table, notice: Notice) -> Outcome:
        screen = daily.card(table, await standing(self._tables, table, None))
        there = self._client.get_partial_messageable(notice.about)
        try:
            await _post(there, await views.message(screen), _nonce(table, notice), silent=True)
        except discord.HTTPException as fault:
            # A card that came days late would only puzzle.
            if faults.passing(fault):
                raise
        return _nothing

    async def _show_table(
        self, there: discord.PartialMessageable, table: Table, notice: Notice
    ) -> Outcome:
        row = table.row
        message = await views.message(channel.table_message(table))
        if row.message_id and not outbox.needs_repost(table, notice):
            try:
                old = there.get_partial_message(row.message_id)
                await old.edit(view=message.view, attachments=message.files())
                return _nothing
            except discord.HTTPException as fault:
                # Posting gets round each of these, and reopens an archived thread.
                curable = (
                    faults.UNKNOWN_MESSAGE,
                    faults.TOO_MANY_OLD_EDITS,
                    faults.THREAD_ARCHIVED,
                )
                if fault.code not in curable:
                    raise
        # Named after the message it replaces, the nonce outlasts a notice that is superseded.
        nonce = f"{row.id:x}t{(row.message_id or row.channel_id or 0) % 2**56:x}"
        posted = await _post(there, message, nonce, silent=True)
        return partial(outbox.posted_table, message_id=posted.id)

    async def _tell(self, table: Table, notice: Notice, person: Person) -> Outcome:
        """By the way that the person prefers, or else by the other."""
        calling = notice.kind in outbox.CALLS
        if calling and person.notify == "neither":
            return _nothing
        can_mention = calling and table.row.guild_id and table.row.channel_id
        if can_mention and person.notify == "mention":
            try:
                return await self._mention(table, notice, person)
            except discord.HTTPException as fault:
                if not faults.forbidden(fault):
                    raise
                can_mention = False
        try:
            return await self._dm(table, notice, person)
        except discord.HTTPException as fault:
            if not faults.forbidden(fault) or (calling and not can_mention):
                raise
        if not calling:
            return _nothing
        gone = await self._check(table, person.user_id)
        return await self._mention(table, notice, person) if gone is _nothing else gone

    async def _dm(self, table: Table, notice: Notice, person: Person) -> Outcome:
        if notice.kind == "final":
            screen = channel.final(table)
        else:
            screen = panel.call_by_dm(table, person.user_id, notice.kind)
        message = await views.message(
            screen if person.motion else still(screen), text_mode=person.text_mode
        )
        send = partial(
            _post, message=message, nonce=_nonce(table, notice), silent=notice.kind == "panel"
        )
        if person.dm_channel_id:
            try:
                await send(self._client.get_partial_messageable(person.dm_channel_id))
                return _nothing
            except discord.NotFound:
                pass
        opened = await self._client.create_dm(discord.Object(person.user_id))
        await self._tables.database.write(people.change(person.user_id, dm_channel_id=opened.id))
        await send(opened)
        return _nothing

    async def _mention(self, table: Table, notice: Notice, person: Person) -> Outcome:
        assert table.row.channel_id is not None
        screen = panel.call_by_mention(table, person.user_id, notice.kind)
        await _post(
            self._client.get_partial_messageable(table.row.channel_id),
            await views.message(screen),
            _nonce(table, notice) + "m",
            allowed_mentions=discord.AllowedMentions(users=[discord.Object(person.user_id)]),
        )
        return _nothing

    async def _check(self, table: Table, user_id: int) -> Outcome:
        """Ask whether a player is still in the server, since no event says when one leaves."""
        assert table.row.guild_id is not None
        try:
            await self._client.http.get_member(table.row.guild_id, user_id)
        except discord.HTTPException as fault:
            if fault.code == faults.UNKNOWN_MEMBER:
                return partial(_lose_player, user_id)
            if fault.code == faults.UNKNOWN_GUILD:
                return sleep.put_to_sleep
            if faults.passing(fault):
                raise
        return _nothing


async def _for_all(table: Table, screen: Screen) -> views.Message:
    """Everybody sees the same message, so it moves only if no player has turned motion off."""
    motion = all(table.person(seat).motion for seat in table.players)
    return await views.message(screen if motion else still(screen))


def _nonce(table: Table, notice: Notice) -> str:
    return f"{table.row.id:x}n{notice.number}"


async def _post(
    there: discord.abc.Messageable, message: views.Message, nonce: str, **options: Any
) -> discord.Message:
    return await there.send(view=message.view, files=message.files(), nonce=nonce, **options)


async def _remove(old: discord.PartialMessage) -> None:
    try:
        await old.delete()
    except discord.HTTPException as fault:
        # An old table message does no harm, and its buttons still work.
        if fault.code != faults.UNKNOWN_MESSAGE and not faults.forbidden(fault):
            raise


def _lose_channel(channel_id: int, table: Table) -> None:
    if table.row.channel_id == channel_id:
        outbox.lose_channel(table)


def _lose_player(user_id: int, table: Table) -> None:
    if table.playing and (seat := table.seat_of(user_id)):
        seats.abandon(table, seat)
