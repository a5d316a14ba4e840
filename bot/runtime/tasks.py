"""Tasks that must end before the database closes."""

import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, TypeVar

Result = TypeVar("Result")


class Tasks:
    def __init__(self) -> None:
        self._going: set[asyncio.Task[Any]] = set()

    def add(self, task: asyncio.Task[Any]) -> None:
        self._going.add(task)
        task.add_done_callback(self._going.discard)

    def spawn(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """It inherits nothing of whoever's press gave rise to it, such as their language."""
        task = asyncio.create_task(work, context=Context())
        self.add(task)
        return task

    async def wait(self) -> None:
        if self._going:
            await asyncio.wait(self._going)

    async def cancel(self) -> None:
        for task in self._going:
            task.cancel()
        await asyncio.gather(*self._going, return_exceptions=True)
