"""Worker processes for long work. In a thread, it would take turns with the presses."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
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
# Seconds in the queue.
LONG_WAIT = 1
# One that starts when it is needed gives its memory back after so many idle seconds.
IDLE = 300
# Work queues here, where it can still be cancelled, and starting a worker blocks only a thread.
_SUBMITTERS = ThreadPoolExecutor(WORKERS, "workers")
# Each with the time at which it was asked for, the oldest first.
_jobs: dict[object, float] = {}
# Each worker is a pool of one, so that it starts, and is replaced, without the others.
_pools: set[loky.ProcessPoolExecutor] = set()
_free: list[loky.ProcessPoolExecutor] = []
# A person, and their server.
_asker: ContextVar[tuple[int, int] | None] = ContextVar("asker", default=None)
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


def begin() -> None:
    """Start a worker that shares the memory of all that is loaded so far, and stays.

    That is safe only on Linux, and before the program has started any thread.
    """
    if sys.platform == "linux" and threading.active_count() == 1:
        gc.collect()
        # The collector would write to every object, and so copy its page.
        gc.freeze()
        _once(_new_pool("fork"), os.getpid)


def _new_pool(method: str = "spawn") -> loky.ProcessPoolExecutor:
    # A worker would load the program that started the bot, unless that goes by this name.
    sys.modules["__main__"].__spec__ = ModuleSpec("__main__", None)
    # loky's own way of starting one keeps a second helper process.
    pool = loky.ProcessPoolExecutor(  # type: ignore[no-untyped-call]
        1,
        timeout=None if method == "fork" else IDLE,
        context=multiprocessing.get_context(method),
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
def on_behalf_of(user_id: int | None, guild_id: int | None = None) -> Iterator[None]:
    """Work that is asked for meanwhile counts towards this person's share, and their server's."""
    token = _asker.set(None if user_id is None else (user_id, guild_id or -user_id))
    try:
        yield
    finally:
        _asker.reset(token)


async def run(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Raises Refusal if it is for somebody who has too much waiting."""
    if (asking := _asker.get()) is None:
        return await _queued(work, *arguments)
    asker, server = asking
    if _waiting[asker] >= MOST_FOR_ONE:
        raise Refusal(STILL_BUSY)
    _waiting[asker] += 1
    try:
        # A server's people have no more in the queue than there are workers.
        async with _turns[asker], _turns[server, hash(str(asker)) % WORKERS]:
            return await _queued(work, *arguments)
    finally:
        _waiting[asker] -= 1
        if not _waiting[asker]:
            del _waiting[asker]


async def _queued(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    loop = asyncio.get_running_loop()
    job = loop.run_in_executor(_SUBMITTERS, partial(_in_a_worker, work, *arguments))
    _jobs[job] = time.monotonic()
    job.add_done_callback(_jobs.pop)
    return await job


def swamped() -> bool:
    """Whether work that can be done without, such as an animation, should be."""
    # The first few are being worked on.
    return any(time.monotonic() > asked + LONG_WAIT for asked in [*_jobs.values()][WORKERS:])


def close() -> None:
    """Drop whatever is being worked on, once nobody awaits it."""
    _free.clear()
    for pool in [*_pools]:
        _end(pool)
