"""Which presses are let in: not too many from one person, and none once the bot is stopping."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bot.runtime.tasks import Tasks
from bot.runtime.times import MINUTE
from engine.phrases import phrase

log = logging.getLogger(__name__)


class Admission:
    def __init__(self, presses_a_second: int | None) -> None:
        self._most = presses_a_second
        self._second = 0
        self._presses: Counter[int] = Counter()
        self._inside = 0
        # Set while none is waiting for its answer.
        self.no_presses = asyncio.Event()
        self.no_presses.set()
        self._shut = False
        self._quiet_until = 0.0
        # A press's task goes on after its answer, with a computer's turn or an animation.
        self._tasks = Tasks()

    def objection(self, user_id: int) -> str | None:
        if self._shut:
            return phrase("I am restarting, so nothing changed. Try again in a moment.")
        if (second := int(time.monotonic())) != self._second:
            self._second, self._presses = second, Counter()
        self._presses[user_id] += 1
        if self._most and self._presses[user_id] > self._most:
            return phrase(
                "That is more than {most} presses a second, so nothing changed.", most=self._most
            )
        return None

    def note_busy(self) -> None:
        if (now := time.monotonic()) > self._quiet_until:
            self._quiet_until = now + MINUTE
            log.warning("More presses are coming than can be served, so some are turned away")

    @contextmanager
    def entered(self, task: asyncio.Task[Any]) -> Iterator[None]:
        self._tasks.add(task)
        self._inside += 1
        self.no_presses.clear()
        try:
            yield
        finally:
            self._inside -= 1
            if not self._inside:
                self.no_presses.set()

    async def shut(self) -> None:
        """Return once every press that is inside has had its answer."""
        self._shut = True
        await self.no_presses.wait()

    async def clear(self) -> None:
        """End whatever presses are still doing."""
        self._shut = True
        await self._tasks.cancel()
