"""Worker processes for long work. In a thread, it would take turns with the presses."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from importlib.machinery import ModuleSpec
from typing import TypeVar, TypeVarTuple

import loky

from bot.runtime import memory
from bot.runtime.locks import Locks
from bot.runtime.refusal import Refusal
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
# Each worker is a pool of one, so that it starts, and is replaced, without the others.
_pools: set[loky.ProcessPoolExecutor] = set()
_free: list[loky.ProcessPoolExecutor] = []
_asker: ContextVar[int | None] = ContextVar("asker", default=None)
_waiting: Counter[int] = Counter()
_turns = Locks()


def _begin_as_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    memory.use_sparingly()

    def end_with_the_bot() -> None:
        if bot := multiprocessing.parent_process():
            bot.join()
            os._exit(0)

    threading.Thread(target=end_with_the_bot, daemon=True).start()


def _new_pool() -> loky.ProcessPoolExecutor:
    # A worker would load the program that started the bot, unless that goes by this name.
    sys.modules["__main__"].__spec__ = ModuleSpec("__main__", None)
    # loky's own way of starting one keeps a second helper process.
    pool = loky.ProcessPoolExecutor(  # type: ignore[no-untyped-call]
        1,
        timeout=IDLE,
        context=multiprocessing.get_context("spawn"),
        initializer=_begin_as_a_worker,
    )
    _pools.add(pool)
    return pool


def _a_pool() -> loky.ProcessPoolExecutor:
    """The one that worked last, so that the others' workers can end."""
    with suppress(IndexError):
        return _free.pop()
    return _new_pool()


def _end(pool: loky.ProcessPoolExecutor) -> None:
    _pools.discard(pool)
    pool.shutdown(wait=False, kill_workers=True)  # type: ignore[no-untyped-call]


def _once(pool: loky.ProcessPoolExecutor, work: Callable[[], Result]) -> Result:
    try:
        job: Future[Result] = pool.submit(work)  # type: ignore[no-untyped-call]
        return job.result(PATIENCE)
    except (BrokenExecutor, TimeoutError):
        _end(pool)
        raise
    finally:
        if pool in _pools:
            _free.append(pool)


def _in_a_worker(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    try:
        return _once(_a_pool(), partial(work, *arguments))
    except (BrokenExecutor, TimeoutError):
        log.warning("A worker stopped or died, so its work goes to a new one")
        return _once(_new_pool(), partial(work, *arguments))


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
    job = loop.run_in_executor(_SUBMITTERS, partial(_in_a_worker, work, *arguments))
    _jobs.add(job)
    job.add_done_callback(_jobs.discard)
    return await job


def swamped() -> bool:
    """Whether work that can be done without, such as an animation, should be."""
    return len(_jobs) >= 8 * WORKERS


def close() -> None:
    """Drop whatever is being worked on, once nobody awaits it."""
    _free.clear()
    for pool in [*_pools]:
        _end(pool)
