"""Writing to people for the first time. A bot that does so to dozens at once is quarantined."""

import logging
from typing import Literal

from bot.chat.standing import QUARANTINED, Standing
from bot.runtime.times import MINUTE
from bot.tables.service.storage import Storage
from data import marks

log = logging.getLogger(__name__)

# Discord publishes no figure. A full table fits.
MOST, WITHIN = 10, 15 * MINUTE
# So many more are kept for what is pressing and has no other way, lest other news crowd it out.
SPARE = 5
# The kind, scope and person of the mark by which a quarantine outlasts a restart.
_QUARANTINE = "quarantine", 0, 0

# What a first DM does if there is no room for it now.
IfFull = Literal["wait", "go ahead", "give up"]


class TooSoon(Exception):
    """A first DM has to wait."""

    def __init__(self, until: int) -> None:
        self.until = until


class _Line:
    def __init__(self) -> None:
        # When each person's was sent, or may be.
        self.turns: dict[int, int] = {}

    def turn_of(self, user_id: int, now: int, most: int) -> int:
        """The one that they have, or would get."""
        self.turns = {user: time for user, time in self.turns.items() if time > now - WITHIN}
        times = sorted(self.turns.values())
        return self.turns.get(user_id, times[-most] + WITHIN if len(times) >= most else now)


class FirstDms:
    def __init__(self, storage: Storage, standing: Standing) -> None:
        self._storage, self._standing = storage, standing
        self._line, self._spare = _Line(), _Line()

    async def begin(self) -> None:
        found = await self._storage.read(marks.of, *_QUARANTINE, self._storage.clock())
        self._standing.quarantined = bool(found)

    @property
    def quarantined(self) -> bool:
        return self._standing.quarantined

    def take_turn(self, user_id: int, if_full: IfFull) -> None:
        """Raises TooSoon. Only one that will come back takes a place in a line."""
        now, line = self._storage.clock(), self._line
        turn = line.turn_of(user_id, now, MOST)
        if turn > now and if_full == "go ahead":
            line = self._spare
            turn = line.turn_of(user_id, now, SPARE)
        if turn <= now or if_full != "give up":
            line.turns[user_id] = turn
        if turn > now:
            raise TooSoon(turn)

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
