"""Tasks that are nobody's, whoever's press gave rise to them."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from bot.runtime import workers
from bot.runtime.tasks import Tasks
from bot.tables.service import receipts

Result = TypeVar("Result")


class Background(Tasks):
    def spawn(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        with workers.on_behalf_of(None), receipts.kept_on(None):
            task = asyncio.create_task(work)
        self.add(task)
        return task
