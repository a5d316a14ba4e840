"""Discord's three seconds for a first response, and the short responses that keep within them."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from math import inf

import discord

from bot.chat.visitors import Interaction
from bot.runtime.gate import Gate
from bot.runtime.times import MINUTE

THREE_SECONDS = 3
# Each needs a connection, and a host may allow only a thousand open files.
AT_ONCE = 100
# A clock that differs from Discord's by so much says nothing of any press.
_ABSURD = 15 * MINUTE
# At least so many presses, over at least a minute.
_A_STRETCH = 10


class Acknowledgements:
    def __init__(self, gate: Gate) -> None:
        self.gate = gate
        self._connections = asyncio.Semaphore(AT_ONCE)
        # Saying "busy" after a deferral is in no hurry, and must not hold up what is.
        self.afterwards = asyncio.Semaphore(AT_ONCE // 4)
        # When a press was last begun, in time to be answered.
        self.begun_at = time.monotonic()
        # The least that presses have seemed to take, in the last stretch of them and in this one.
        self._least, self._least_now = 0.0, inf
        self._count, self._since = 0, self.begun_at

    def age(self, interaction: Interaction) -> float:
        """Seconds since it was made, some of which it may have spent in the gateway's socket.

        What the quickest of many presses seems to take is put down to this machine's clock.
        """
        now = time.monotonic()
        late = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        if abs(late) > _ABSURD:
            return 0
        self._least_now, self._count = min(self._least_now, late), self._count + 1
        age = late - min(self._least, self._least_now)
        if self._count >= _A_STRETCH and now > self._since + MINUTE:
            self._least, self._least_now = self._least_now, inf
            self._count, self._since = 0, now
        return age

    @asynccontextmanager
    async def in_turn(self) -> AsyncIterator[None]:
        """No press is begun while a short response has to wait."""
        with self.gate.held() if self._connections.locked() else nullcontext():
            await self._connections.acquire()
        try:
            yield
        finally:
            self._connections.release()
