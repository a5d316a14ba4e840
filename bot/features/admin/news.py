"""Telling a table what a moderator did, and a new server how to begin."""

import logging

from bot.chat import faults, telling
from bot.chat.messenger import Messenger, Outgoing
from bot.games import DEFAULT_GAME
from bot.screens.names import bold, name_since
from bot.screens.parts import Button, Control, Row, Screen, home_button
from bot.tables.flow.moderating import Moderated, SeatGiven, SeatLost
from bot.tables.model.table import Table
from bot.tables.service.servers import Event
from bot.tables.service.storage import Agenda, Storage
from bot.tables.service.timers import Outcome
from data import guilds
from data.jobs import Job
from render.language import reading_in, say

GREETING = "greeting"

log = logging.getLogger(__name__)


def _deed(table: Table, what: Moderated) -> str:
    by = bold(what.name) if what.name else say("Anonymous")
    if what.deed == "paused":
        return say("⏸️ {moderator} has paused this game.", moderator=by)
    if what.deed == "resumed":
        return say("▶️ {moderator} has resumed this game.", moderator=by)
    if what.deed == "removed":
        return say("🚪 {moderator} has removed a player from the lobby.", moderator=by)
    if what.deed == "freed":
        name = bold(name_since(table, what.seat, what.departure))
        return say("🚪 {moderator} has freed the seat of {name}.", moderator=by, name=name)
    if what.departure is None:
        name = bold(name_since(table, what.seat, None))
        return say("🚪 {moderator} has given a seat to {name}.", moderator=by, name=name)
    return say(
        "🚪 {moderator} has given the seat of {name} to {substitute}.",
        moderator=by,
        name=bold(name_since(table, what.seat, what.departure)),
        substitute=bold(name_since(table, what.seat, what.departure + 1)),
    )


async def moderated(messenger: Messenger, out: Outgoing[Moderated]) -> None:
    await messenger.post(out.channel_id, [_deed(out.table, out.subject)], out.nonce)


async def seat_lost(messenger: Messenger, out: Outgoing[SeatLost]) -> Outcome | None:
    return await telling.tell(
        messenger, out, lambda: say("a moderator has taken you off your seat")
    )


async def seat_given(messenger: Messenger, out: Outgoing[SeatGiven]) -> Outcome | None:
    """As a mention, like an invitation, since they may never have played."""
    if out.person.notify == "neither" or not telling.mention_channel(out.table):
        return None
    return await telling.mention(
        messenger, out, lambda: say("a moderator has seated you as a substitute"), None
    )


def _greeting() -> Screen:
    words = say(
        "### 🌿 Hello, I am Hedgerow\n"
        "I run garden board games that you play over days, a turn when it suits you. "
        "Begin here, or type `/hedgerow` anywhere."
    )
    learn = Button(say("Learn"), Control("tutorial", value=DEFAULT_GAME, shared=True), "success")
    new = Button(say("New game"), Control("new", shared=True), "primary")
    return [words, Row([learn, new, home_button(shared=True)])]


async def server_changed(agenda: Agenda, storage: Storage, guild_id: int, event: Event) -> None:
    if event == "joined":
        await agenda.schedule(Job(GREETING, guild_id, storage.clock()))


async def greet(messenger: Messenger, guild_id: int) -> int | None:
    channel_id = messenger.first_open_channel(guild_id)
    if channel_id is None or (await messenger.storage.read(guilds.settings, guild_id)).greeted:
        return None
    try:
        async with messenger.patience():
            with reading_in(await messenger.language_in(guild_id)):
                await messenger.post(channel_id, _greeting(), f"{guild_id:x}g")
    except faults.FAULTS as fault:
        if faults.passing(fault):
            raise
        log.warning("Server %s: could not greet it: %r", guild_id, fault)
    await messenger.storage.write(*guilds.change(guild_id, greeted=True))
    return None
