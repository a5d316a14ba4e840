"""Discord's three seconds for a first response, and the short responses that keep within them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

import discord

from bot.chat.visitors import Interaction
from bot.runtime.gate import Gate
from bot.runtime.times import MINUTE

THREE_SECONDS = 3
# Each needs a connection, and a host may allow only a thousand open files.
AT_ONCE = 100
# A clock that differs from Discord's by so much says nothing of any press.
_ABSURD = 15 * MINUTE


class Acknowledgements:
    def __init__(self, gate: Gate) -> None:
        self.gate = gate
        self._connections = asyncio.Semaphore(AT_ONCE)
        # Seconds by which this machine's clock seems to be ahead of Discord's.
        self._ahead = 0.0

    def age(self, interaction: Interaction) -> float:
        """Seconds since it was made, some of which it may have spent in the gateway's socket."""
        late = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        if abs(late) > _ABSURD:
            return 0
        self._ahead = min(self._ahead, late)
        return late - self._ahead

    def was_fresh(self, age: float) -> None:
        """Discord took the response to a press that seemed so old, so the clock is to blame."""
        if not self.gate.behind:
            self._ahead += age

    @asynccontextmanager
    async def in_turn(self) -> AsyncIterator[None]:
        """No press is begun while a short response has to wait."""
        with self.gate.held() if self._connections.locked() else nullcontext():
            await self._connections.acquire()
        try:
            yield
        finally:
            self._connections.release()
