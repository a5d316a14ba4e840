"""What is stored apart from tables: the queries of `data`, and the jobs that are to come."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot.tables.service import receipts
from bot.tables.service.uptime import Uptime
from data import jobs
from data.database import Database, Statement
from data.jobs import Job

Arguments = ParamSpec("Arguments")
Found = TypeVar("Found")


class Alarm:
    """What the services ask of the timers. This one never rings, since no bot is running."""

    def expect(self, table_id: int | None, time: int) -> None:
        """A table, or with None anything, will need attention."""

    def ring_now(self) -> None:
        """The time has jumped."""

    async def until_sent(self, table_id: int) -> None:
        """Return once a table has tried to send what is due, or has taken too long over it."""


class Storage:
    def __init__(self, database: Database, clock: Callable[[], int], uptime: Uptime) -> None:
        self.clock = clock
        self.downtime_of = uptime.downtime_of
        self._database = database

    async def read(
        self,
        query: Callable[Concatenate[Database, Arguments], Awaitable[Found]],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Found:
        """Run one of the queries of `data`."""
        return await query(self._database, *arguments, **named)

    async def write(self, *changes: Statement) -> None:
        """Make some of the changes of `data`, all or none."""
        await self._database.write(*changes)

    async def flush(self) -> bool:
        """Leave what was deleted nowhere on the disk, unless another program is reading it."""
        return await self._database.flush()


class Agenda:
    """Each saves a job in one with the other changes that it is given."""

    def __init__(self, storage: Storage, alarm: Callable[[], Alarm]) -> None:
        self._storage, self._alarm = storage, alarm

    async def schedule(self, job: Job, *also: Statement) -> None:
        """Have a job run at its time or, if the bot is down then, as soon as it is back."""
        await self._storage.write(*also, jobs.put(job))
        self._alarm().expect(None, job.due_at)

    async def hasten(self, kind: str, key: int, *also: Statement) -> None:
        """Have a job run now, and once more if it is running."""
        now = self._storage.clock()
        await self._storage.write(*also, jobs.by(Job(kind, key, now), now))
        receipts.note(saved=True)
        self._alarm().expect(None, now)
