"""Running the jobs that have fallen due. A crash may run one again, so each has to bear that."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.runtime.times import HOUR, MINUTE
from bot.tables.service.storage import Storage
from data import jobs
from data.jobs import Job

log = logging.getLogger(__name__)

# Does the job of a key, and tells when to do it again, if ever.
Work = Callable[[int], Awaitable[int | None]]

AT_ONCE = 8
LONGEST_BACKOFF = HOUR


class TryLater(Exception):
    """A job has met trouble that may pass. It is needed again `by` some time at the latest."""

    def __init__(self, reason: object, by: int | None = None) -> None:
        super().__init__(reason)
        self.by = by


class Jobs:
    """Those of different servers run side by side, and one server's one after another."""

    def __init__(self, storage: Storage, work: Mapping[str, Work]) -> None:
        self._storage = storage
        self._work = work
        self._busy: set[int] = set()
        self._claiming = asyncio.Lock()

    async def claim(self) -> Job | int | None:
        """A job that the caller must now `run`, or else the time at which there will be one."""
        async with self._claiming:
            if len(self._busy) >= AT_ONCE:
                return None
            job = await self._storage.read(jobs.soonest, [*self._busy])
            if job is None or job.due_at > self._storage.clock():
                return job.due_at if job else None
            self._busy.add(job.key)
            return job

    async def run(self, job: Job) -> None:
        try:
            try:
                done = jobs.done(job, await self._work[job.kind](job.key))
            except Exception as fault:
                done = jobs.done(job, self._back_off(job, fault), job.failures + 1)
            await self._storage.write(*done)
        finally:
            self._busy.remove(job.key)

    def _back_off(self, job: Job, fault: Exception) -> int:
        now = self._storage.clock()
        again_at = now + min(MINUTE * 2 ** min(job.failures, 10), LONGEST_BACKOFF)
        if not isinstance(fault, TryLater):
            log.error("The job %r failed for %s", job.kind, job.key, exc_info=fault)
            return again_at
        log.warning("The job %r has to wait for %s: %r", job.kind, job.key, fault.args[0])
        return max(min(again_at, fault.by or again_at), now + 1)
