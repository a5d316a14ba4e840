"""Telling the application's owner of each trouble once, and once that it is mended."""

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.app import Hedgerow
from bot.chat import faults, reasons
from bot.host import troubles
from bot.host.settings import Settings
from bot.host.troubles import Episode, Trouble
from bot.runtime.times import HOUR, MINUTE
from bot.screens import languages
from bot.screens.parts import lines
from render.language import ENGLISH, Language, reading_in, say, translated

log = logging.getLogger(__name__)

# Seconds for which a trouble must be gone, so that one which comes and goes is told once.
MENDED_AFTER = HOUR
# Seconds until the next try: after a fault of the moment, and after a refusal.
AFTER_A_FAULT, AFTER_A_REFUSAL = MINUTE, HOUR


class Alerts:
    def __init__(self, bot: Hedgerow, settings: Settings) -> None:
        """The bot has logged in."""
        self._bot, self._path, self._on = bot, settings.hedgerow_database, settings.hedgerow_alerts
        self._episodes = troubles.recall(self._path)
        self._saved: dict[Trouble, Episode] | None = None
        # Not stored, since only a bot that is running can see that all is well.
        self._gone_since: dict[Trouble, float] = {}
        self._next_try = 0.0
        # Why they have not heard of a trouble that there is now.
        self.undelivered: str | None = None

    async def note(self, present: Collection[Trouble]) -> None:
        """These are all the troubles that there are now."""
        if not self._on:
            return
        for trouble in troubles.EVERY:
            if trouble in present:
                await self._begun(trouble)
            elif trouble in self._episodes:
                await self._gone(trouble)
        if all(self._episodes[each].heard for each in present):
            self.undelivered = None
        await self._save()

    async def before_giving_up(self, trouble: Trouble) -> None:
        """The bot cannot start. What it could not remember, it would tell at every new try."""
        if self._on and await self._save():
            await self._begun(trouble)

    async def _begun(self, trouble: Trouble) -> None:
        self._gone_since.pop(trouble, None)
        episode = self._episodes.setdefault(trouble, Episode(int(time.time())))
        if not episode.heard:
            # After a crash from here on the nonce is the same, and Discord drops the repeat.
            await self._save()
            if await self._tell(trouble, episode):
                self._episodes[trouble] = episode._replace(heard=True)
                await self._save()

    async def _gone(self, trouble: Trouble) -> None:
        now, episode = time.monotonic(), self._episodes[trouble]
        if now - self._gone_since.setdefault(trouble, now) < MENDED_AFTER:
            return
        if not episode.heard or await self._tell(trouble, episode):
            del self._episodes[trouble], self._gone_since[trouble]

    async def _save(self) -> bool:
        episodes = dict(self._episodes)
        if episodes != self._saved:
            if not await asyncio.to_thread(troubles.remember, self._path, episodes):
                return False
            self._saved = episodes
        return True

    async def _owner(self) -> int:
        """Asked each time, since an application can change hands."""
        application = await self._bot.application_info()
        return (application.team and application.team.owner_id) or application.owner.id

    async def _language(self, owner: int) -> Language:
        # The database may be the trouble, and may never have been opened.
        with suppress(Exception):
            return languages.of_person(await self._bot.services.people.person(owner))
        return ENGLISH

    async def _tell(self, trouble: Trouble, episode: Episode) -> bool:
        """Of its beginning, or if they have heard of that, of its end."""
        if time.monotonic() < self._next_try:
            return False
        nonce = f"{trouble.key}-{episode.since}-{episode.heard:d}"
        try:
            async with faults.patience(self._bot):
                owner = await self._owner()
                with reading_in(await self._language(owner)):
                    words = translated(trouble.mended) if episode.heard else _alert(trouble)
                channel = await self._bot.create_dm(discord.Object(owner))
                await channel.send(words, nonce=nonce, silent=episode.heard)
        except faults.FAULTS as fault:
            wait = AFTER_A_FAULT if faults.passing(fault) else AFTER_A_REFUSAL
            self._next_try = time.monotonic() + wait
            self.undelivered = reasons.of(fault)
            log.warning("My owner cannot be sent an alert (%s): %s", trouble.key, self.undelivered)
            return False
        self.undelivered = None
        return True


def _alert(trouble: Trouble) -> str:
    return lines(
        translated(trouble.begun),
        say(
            "-# You get this as my owner. On my machine, `hedgerow status` and the log say more, "
            "and `HEDGEROW_ALERTS=off` stops these messages."
        ),
    )
