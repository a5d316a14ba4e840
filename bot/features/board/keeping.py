"""Keeping a server's board up to date."""

import logging

from bot.chat import faults
from bot.chat.messenger import Messenger
from bot.features.board import screens
from bot.runtime.locks import Locks
from bot.runtime.times import HOUR, MINUTE
from bot.tables.model.table import Table
from bot.tables.service.storage import Agenda, Storage
from data import guilds, jobs, listings
from data.database import Statement
from data.rows import Guild
from render.language import reading_in

log = logging.getLogger(__name__)

BOARD = "board"
BETWEEN_EDITS = MINUTE
# Under so many tables' lines it is out of sight on a phone.
BURIED = 3
_BOARDS = Locks()
_NO_BOARD = {"board_channel_id": None, "board_message_id": None, "old_board_channel_id": None}


async def move(agenda: Agenda, storage: Storage, guild_id: int, channel_id: int | None) -> None:
    """Have the board posted anew in this channel, or with None removed."""
    async with _BOARDS[guild_id]:
        guild = await storage.read(guilds.settings, guild_id)
        old = guild.old_board_channel_id or guild.board_channel_id
        change = guilds.change(
            guild_id,
            board_channel_id=channel_id,
            old_board_channel_id=old if guild.board_message_id else None,
            board_at=0,
        )
        await agenda.schedule(jobs.Job(BOARD, guild_id, storage.clock()), *change)


async def refresh(agenda: Agenda, guild_id: int) -> None:
    await agenda.hasten(BOARD, guild_id)


async def table_changed(storage: Storage, table: Table) -> list[Statement]:
    guild = await storage.read(guilds.settings, table.row.guild_id)
    # One that has just lost its channel may have been on the board.
    places = (table.row.channel_id or guild.board_channel_id, table.row.parent_id)
    if guild.board_channel_id is None or guild.board_channel_id not in places:
        return []
    table.job_due = True
    return [jobs.for_the_board(BOARD, guild.guild_id, table.now, BETWEEN_EDITS)]


async def keep(messenger: Messenger, guild_id: int) -> int | None:
    """It also runs on each hour, since no event tells the bot that a message was deleted."""
    async with _BOARDS[guild_id]:
        guild, now = (
            await messenger.storage.read(guilds.settings, guild_id),
            messenger.storage.clock(),
        )
        if guild.board_channel_id is None and guild.old_board_channel_id is None:
            return None
        if now < guild.board_at + BETWEEN_EDITS:
            return guild.board_at + BETWEEN_EDITS
        next_hour = max((now // HOUR + 1) * HOUR, now + BETWEEN_EDITS)
        if guild.removed_at is not None:
            return next_hour
        # Saved first, so that a table which changes from here on has the board edited again.
        await messenger.storage.write(*guilds.change(guild_id, board_at=now))
        try:
            async with messenger.patience():
                live = await _show(messenger, guild)
        except faults.FAULTS as fault:
            if faults.passing(fault):
                raise
            log.warning("Server %s: could not keep its board: %r", guild_id, fault)
            if faults.code(fault) == faults.UNKNOWN_CHANNEL:
                await messenger.storage.write(*guilds.change(guild_id, **_NO_BOARD))
            return next_hour
        if live != guild.board_message_id:
            moved = guilds.change(guild_id, board_message_id=live, old_board_channel_id=None)
            await messenger.storage.write(*moved)
        return next_hour if live else None


async def _show(messenger: Messenger, guild: Guild) -> int | None:
    """Return the message that is the board now."""
    channel_id, old = guild.board_channel_id, guild.board_message_id
    if old and guild.old_board_channel_id:
        await messenger.remove(guild.old_board_channel_id, old)
    if channel_id is None:
        return None
    every = await messenger.storage.read(listings.of_server, guild.guild_id)
    here = [each for each in every if channel_id in (each.channel_id, each.parent_id)]
    below = await messenger.storage.read(listings.lines_below, guild.guild_id, channel_id, old or 0)
    with reading_in(await messenger.language_in(guild.guild_id)):
        screen = await screens.board(messenger.tables, messenger.storage, here)
    editable, nonce = None if guild.old_board_channel_id else old, f"b{(old or 0) % 2**32:x}"
    return await messenger.keep_live(channel_id, editable, screen, nonce, buried=below >= BURIED)
