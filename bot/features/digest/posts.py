"""When the digest is posted, and the moderator's switch."""

import logging

from bot.chat import faults
from bot.chat.messenger import Messenger
from bot.features.club.news import club_in
from bot.features.digest import screens
from bot.runtime.times import DAY, HOUR
from bot.screens.parts import Control, Screen
from bot.tables.model.visitor import Visitor
from bot.tables.service.servers import Event
from bot.tables.service.storage import Agenda, Storage
from data import club, guilds, jobs
from render.language import reading_in, say

log = logging.getLogger(__name__)

DIGEST = "digest"
WEEK = 7 * DAY
# 1970 began on a Thursday.
_FIRST_MONDAY = 4 * DAY


def week_began(time: int) -> int:
    return time - (time - _FIRST_MONDAY) % WEEK


async def begin(agenda: Agenda, storage: Storage, guild_id: int) -> None:
    """The first comes when this week is over, so nothing that a moderator does brings a second."""
    guild = await storage.read(guilds.settings, guild_id)
    wanted = guild.digest and guild.board_channel_id
    if wanted and not await storage.read(jobs.exists, DIGEST, guild_id):
        await agenda.schedule(jobs.Job(DIGEST, guild_id, week_began(storage.clock()) + WEEK))


async def server_changed(agenda: Agenda, storage: Storage, guild_id: int, event: Event) -> None:
    """This is heard at each start too, and so finds the boards of earlier releases."""
    await begin(agenda, storage, guild_id)


async def switch(agenda: Agenda, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    guild_id, _ = visitor.require_moderator()
    await storage.write(*guilds.change(guild_id, digest=control.value == "on"))
    await begin(agenda, storage, guild_id)
    if control.value != "on":
        return [say("I will post no weekly digest.")]
    return [say("After each week with play, I will post a silent digest where the board is.")]


async def post(messenger: Messenger, guild_id: int) -> int | None:
    """Of the last whole week only, however long the bot was down."""
    storage = messenger.storage
    guild, until = await storage.read(guilds.settings, guild_id), week_began(storage.clock())
    if not guild.digest or guild.board_channel_id is None:
        return None
    if guild.removed_at is not None:
        return until + WEEK
    if await storage.read(club.catching_up, guild_id):
        return storage.clock() + HOUR
    here = club_in(messenger, guild_id, guild.board_channel_id)
    with reading_in(await messenger.language_in(guild_id)):
        screen = await screens.digest(messenger.tables, storage, here, until - WEEK, until)
    try:
        if screen:
            async with messenger.patience():
                nonce = f"{guild_id:x}w{until // WEEK:x}"
                await messenger.post(guild.board_channel_id, screen, nonce)
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise
        log.warning("Server %s: could not post its digest: %r", guild_id, fault)
    return until + WEEK
