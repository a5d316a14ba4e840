"""Tasks that must end before the database closes."""

import asyncio
from typing import Any


class Tasks:
    def __init__(self) -> None:
        self._going: set[asyncio.Task[Any]] = set()

    def add(self, task: asyncio.Task[Any]) -> None:
        self._going.add(task)
        task.add_done_callback(self._going.discard)

    async def wait(self) -> None:
        if self._going:
            await asyncio.wait(self._going)

    async def cancel(self) -> None:
        for task in self._going:
            task.cancel()
        await asyncio.gather(*self._going, return_exceptions=True)
