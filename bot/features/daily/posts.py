"""What the daily garden posts in a channel: a player's card, and yesterday's podium."""

import logging
from dataclasses import dataclass

from bot.chat import faults
from bot.chat.messenger import Messenger, Outgoing
from bot.features.daily import screens
from bot.features.daily.comparing import compare
from bot.features.daily.days import closes
from bot.runtime.times import DAY
from bot.screens.parts import Screen
from bot.tables.mail.notices import Subject
from bot.tables.service.storage import Agenda, Storage
from data import dailies, guilds
from data.jobs import Job
from render.language import reading_in

log = logging.getLogger(__name__)

PODIUM = "podium"


@dataclass(frozen=True)
class Card(Subject, key="share"):
    channel_id: int


async def post_card(messenger: Messenger, out: Outgoing[Card]) -> None:
    channel_id = out.subject.channel_id
    with reading_in(await messenger.language_in(messenger.server_of(channel_id))):
        screen = screens.card(out.table, await compare(messenger.storage, out.table, None))
    await post_or_drop(messenger, channel_id, screen, out.nonce)


async def post_or_drop(messenger: Messenger, channel_id: int, card: Screen, nonce: str) -> None:
    try:
        await messenger.post(channel_id, card, nonce)
    except faults.FAULTS as fault:
        # A card that came days late would only puzzle.
        if faults.passing(fault):
            raise


async def move_podium(
    agenda: Agenda, storage: Storage, guild_id: int, channel_id: int | None
) -> None:
    changes = guilds.note(guild_id), guilds.set_podium(guild_id, channel_id)
    if channel_id is None:
        await storage.write(*changes)
    else:
        await agenda.schedule(Job(PODIUM, guild_id, closes(storage.clock() // DAY)), *changes)


async def post_podium(messenger: Messenger, guild_id: int) -> int | None:
    guild, now = await messenger.storage.read(guilds.load, guild_id), messenger.storage.clock()
    if guild is None or guild.podium_channel_id is None:
        return None
    yesterday = now // DAY - 1
    board = await messenger.storage.read(dailies.board, guild_id, yesterday)
    try:
        if board and guild.removed_at is None:
            with reading_in(await messenger.language_in(guild_id)):
                screen = screens.podium(yesterday, board)
            async with messenger.patience():
                await messenger.post(guild.podium_channel_id, screen, f"{guild_id:x}p{yesterday:x}")
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise
        log.warning("Server %s: could not post its podium: %r", guild_id, fault)
        if faults.code(fault) == faults.UNKNOWN_CHANNEL:
            await messenger.storage.write(guilds.set_podium(guild_id, None))
    return closes(yesterday + 1)
