"""Writing to people for the first time. A bot that does so to dozens at once is quarantined."""

import logging

from bot.chat.standing import QUARANTINED, Standing
from bot.runtime.times import MINUTE
from bot.tables.service.storage import Storage
from data import marks

log = logging.getLogger(__name__)

# Discord publishes no figure. A full table fits.
MOST, WITHIN = 10, 15 * MINUTE
# The kind, scope and person of the mark by which a quarantine outlasts a restart.
_QUARANTINE = "quarantine", 0, 0


class TooSoon(Exception):
    """A first DM has to wait."""

    def __init__(self, until: int) -> None:
        self.until = until


class FirstDms:
    def __init__(self, storage: Storage, standing: Standing) -> None:
        self._storage, self._standing = storage, standing
        # When each person's was sent, or may be.
        self._turns: dict[int, int] = {}

    async def begin(self) -> None:
        found = await self._storage.read(marks.of, *_QUARANTINE, self._storage.clock())
        self._standing.quarantined = bool(found)

    @property
    def quarantined(self) -> bool:
        return self._standing.quarantined

    def take_turn(self, user_id: int) -> None:
        """Raises TooSoon, and keeps their place in the line."""
        now = self._storage.clock()
        self._turns = {user: time for user, time in self._turns.items() if time > now - WITHIN}
        if user_id not in self._turns:
            times = sorted(self._turns.values())
            self._turns[user_id] = times[-MOST] + WITHIN if len(times) >= MOST else now
        if self._turns[user_id] > now:
            raise TooSoon(self._turns[user_id])

    async def refused(self) -> None:
        if not self.quarantined:
            self._standing.quarantined = True
            log.warning(QUARANTINED)
            now = self._storage.clock()
            await self._storage.write(*marks.add(*_QUARANTINE, now, marks.LONGEST))

    async def got_through(self) -> None:
        if self.quarantined:
            self._standing.quarantined = False
            log.info("Discord lets the bot DM new people again")
            await self._storage.write(marks.remove(*_QUARANTINE))
