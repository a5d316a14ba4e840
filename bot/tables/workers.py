"""Worker processes for long work. In a thread, it would take turns with the presses."""

import asyncio
import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import TypeVar, TypeVarTuple

import loky

from bot.tables.locks import Locks
from bot.tables.table import Refusal
from bot.tables.worker import Died, Worker
from engine.phrases import phrase

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# One processor is left for the bot itself. loky's count heeds a container's quota.
WORKERS = max(min(loky.cpu_count() - 1, 4), 1)  # type: ignore[no-untyped-call]
# Seconds, after which a worker is taken to have stopped. The longest work takes a tenth of that.
PATIENCE = 60
# How much of one person's work may be waiting. It is done one piece at a time.
MOST_FOR_ONE = 3
STILL_BUSY = phrase("I am still working on your last request. Try again in a moment.")
# A worker starts when it is needed, and gives its memory back after so many idle seconds.
IDLE = 300
# Work queues here, where it can still be cancelled, and starting a worker blocks only a thread.
_SUBMITTERS = ThreadPoolExecutor(WORKERS, "workers")
_jobs: set[object] = set()
_free: list[Worker] = []
_busy: set[Worker] = set()
_asker: ContextVar[int | None] = ContextVar("asker", default=None)
_waiting: Counter[int] = Counter()
_turns = Locks()
_closed = threading.Event()


def _a_worker() -> Worker:
    """The one that worked last, so that the others can end."""
    with suppress(IndexError):
        while not (worker := _free.pop()).alive:
            worker.end()
        return worker
    return Worker(IDLE)


def _once(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    _busy.add(worker := _a_worker())
    try:
        result: Result = worker.do(partial(work, *arguments), PATIENCE)
    finally:
        _free.append(worker)
        _busy.remove(worker)
    return result


def _in_a_worker(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    try:
        return _once(work, *arguments)
    except Died:
        if _closed.is_set():
            raise
        log.warning("A worker stopped or died, so its work goes to a new one")
        return _once(work, *arguments)


@contextmanager
def on_behalf_of(user_id: int | None) -> Iterator[None]:
    """Work that is asked for meanwhile counts towards this person's share."""
    token = _asker.set(user_id)
    try:
        yield
    finally:
        _asker.reset(token)


async def run(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Raises Refusal if it is for somebody who has too much waiting."""
    asker = _asker.get()
    if asker is None:
        return await _queued(work, *arguments)
    if _waiting[asker] >= MOST_FOR_ONE:
        raise Refusal(STILL_BUSY)
    _waiting[asker] += 1
    try:
        async with _turns[asker]:
            return await _queued(work, *arguments)
    finally:
        _waiting[asker] -= 1
        if not _waiting[asker]:
            del _waiting[asker]


async def _queued(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    loop = asyncio.get_running_loop()
    _closed.clear()
    job = loop.run_in_executor(_SUBMITTERS, partial(_in_a_worker, work, *arguments))
    _jobs.add(job)
    job.add_done_callback(_jobs.discard)
    return await job


def swamped() -> bool:
    """Whether work that can be done without, such as an animation, should be."""
    return len(_jobs) >= 8 * WORKERS


def close() -> None:
    """Drop whatever is being worked on, once nobody awaits it."""
    _closed.set()
    for worker in (*_busy, *_free):
        worker.kill()
