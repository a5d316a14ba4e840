"""Worker processes for long work. In a thread, it would take turns with the presses."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

import loky

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# One processor is left for the bot itself.
WORKERS = max(min((os.cpu_count() or 1) - 1, 4), 1)
# A worker starts when it is needed, and gives its memory back after so many idle seconds.
IDLE = 300
# Work queues here, where it can still be cancelled, and starting a worker blocks only a thread.
_SUBMITTERS = ThreadPoolExecutor(WORKERS, "workers")
_jobs: set[object] = set()


def _begin(parent: int) -> None:
    def end_with_the_bot() -> None:
        while os.getppid() == parent:
            threading.Event().wait(1)
        os._exit(0)

    threading.Thread(target=end_with_the_bot, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)


def _in_a_worker(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    # A worker that has died is replaced here, for the next piece of work.
    pool = loky.get_reusable_executor(  # type: ignore[no-untyped-call]
        WORKERS, timeout=IDLE, initializer=_begin, initargs=(os.getpid(),)
    )
    result: Result = pool.submit(work, *arguments).result()
    return result


async def run(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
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
    for worker in multiprocessing.active_children():
        worker.terminate()
