"""Running the jobs that have fallen due. A crash may run one again, so each has to bear that."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from bot.tables.table import MINUTE
from bot.tables.tables import Tables
from data import jobs

log = logging.getLogger(__name__)

# Does the job of a key, and tells when to do it again, if ever.
Work = Callable[[int], Awaitable[int | None]]


class Jobs:
    def __init__(self, tables: Tables, work: Mapping[str, Work]) -> None:
        self._tables = tables
        self._work = work
        self._busy = False

    async def __call__(self) -> int | None:
        """Run those that are due, and tell when the next one is."""
        if self._busy:
            return None
        self._busy, tables = True, self._tables
        try:
            while (job := await tables.read(jobs.soonest)) and job.due_at <= tables.clock():
                try:
                    again_at = await self._work[job.kind](job.key)
                except Exception:
                    log.exception("The job %r failed for %s", job.kind, job.key)
                    again_at = tables.clock() + MINUTE
                await tables.write(jobs.done(job, again_at))
            return job.due_at if job else None
        finally:
            self._busy = False
