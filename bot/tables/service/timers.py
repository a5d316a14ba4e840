"""One alarm for all tables, and a task of its own for each table that needs attention."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from bot.runtime.refusal import Refusal
from bot.runtime.times import HOUR, MINUTE
from bot.tables.flow import settling, turns
from bot.tables.mail import outbox
from bot.tables.model.table import Table
from bot.tables.service import thinking
from bot.tables.service.background import Background
from bot.tables.service.jobs import Jobs
from bot.tables.service.sending import Sending, Share
from bot.tables.service.services import Services
from bot.tables.service.storage import Alarm
from data import tables as stored_tables
from data.database import CannotSave
from data.jobs import Job
from data.rows import Notice

log = logging.getLogger(__name__)

Result = TypeVar("Result")
# What came of sending a notice, as a change to its table.
Outcome = Callable[[Table], None]
Deliver = Callable[[Table, Notice], Awaitable[Outcome]]
# A person's id, None for the channel, or `_COMPUTERS`. Each has one task at a time.
_Recipient = int | str | None
_COMPUTERS = "computers"
_Step = Callable[[], Awaitable[Table]]

# While anything is due, the longest that a crash can add to a deadline beyond the downtime.
LONGEST_SLEEP = HOUR
# After a long downtime thousands of tables are due. A table that is being played never waits.
AT_ONCE = 32
# Overdue tables take their steps one by one, and between presses. A step waits at most so many
# seconds for presses to be answered, and for the step before it, which may be waiting for Discord.
FOR_PRESSES, FOR_A_STEP = 0.2, 0.04
# Seconds for which anything waits on a computer or a notice that is before it in line.
SLOW = 3


class Timers(Alarm):
    """Nothing idles here: a task starts when there is work, and ends when there is none."""

    def __init__(
        self,
        services: Services,
        deliver: Deliver,
        jobs: Jobs,
        no_presses: asyncio.Event | None = None,
    ) -> None:
        self._tables, self._storage = services.tables, services.storage
        self._uptime = services.uptime
        self._deliver = deliver
        self._jobs = jobs
        self._running = self._stopping = False
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks = Background()
        self._overdue: set[int] = set()
        self._one_by_one = asyncio.Lock()
        self._no_presses = no_presses
        self._working: dict[int, asyncio.Task[None] | None] = {}
        self._wanted: set[int] = set()
        # What is under way for each table.
        self._busy: dict[int, set[_Recipient]] = {}
        # Tables whose clocks have run, and whose notices wait for room.
        self._backlog: deque[int] = deque()
        self._sending = Sending()
        # For each table that is busy or in the backlog, when its clocks next need running.
        self._settled_until: dict[int, int] = {}

    async def start(self, shard: int = 0) -> None:
        if not self._stopping:
            await self._uptime.come_up(shard)
            if not self._running:
                self._running = True
                self.ring_now()

    async def pause(self, shard: int | None = None) -> None:
        """Stop the clocks of those who cannot reach the bot: one shard's, or everybody's."""
        try:
            await self._uptime.go_down(shard)
        except CannotSave as fault:
            log.warning("Could not note the time of stopping: %s", fault)
        if not self._uptime.up:
            self._running = False
            self._clear_alarm()

    async def wind_down(self) -> None:
        """Begin nothing more, and return once what is being sent has gone and is marked so."""
        self._stopping, self._running = True, False
        await self._tasks.wait()

    async def close(self) -> None:
        self._stopping, self._running = True, False
        await self._tasks.cancel()
        await self.pause()

    def expect(self, table_id: int | None, time: int) -> None:
        if not self._running:
            return
        now, uptime = self._storage.clock(), self._uptime
        if table_id is not None and time <= now:
            self._wanted.add(table_id)
            if table_id not in self._working:
                self._working[table_id] = self._tasks.spawn(self._work(table_id))
            return
        time = max(min(time, now + LONGEST_SLEEP), now)
        if uptime.alarm is None or time < uptime.alarm:
            self._clear_alarm()
            uptime.alarm = time
            self._alarm = asyncio.get_running_loop().call_later(time - now, self._ring)

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._uptime.alarm = None

    def ring_now(self) -> None:
        self._clear_alarm()
        self.expect(None, self._storage.clock())

    def _ring(self) -> None:
        self._uptime.check()
        self._clear_alarm()
        self._tasks.spawn(self._sweep())
        self._tasks.spawn(self._do_jobs())

    @contextmanager
    def _trying_again(self, what: str) -> Iterator[None]:
        try:
            yield
        except Refusal:
            log.debug("%s has been erased or set aside", what)
        except CannotSave as fault:
            log.warning("%s: could not save: %s", what, fault)
            self.expect(None, self._storage.clock() + MINUTE)
        except Exception:
            log.exception("%s failed", what)
            self.expect(None, self._storage.clock() + MINUTE)

    async def _giving_way(
        self, step: Callable[[int], Coroutine[Any, Any, Result]], table_id: int
    ) -> Result:
        if table_id not in self._overdue:
            return await step(table_id)
        async with self._one_by_one:
            if self._no_presses:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._no_presses.wait(), FOR_PRESSES)
            task = self._tasks.spawn(step(table_id))
            await asyncio.wait([task], timeout=FOR_A_STEP)
        return await task

    async def _do_jobs(self) -> None:
        with self._trying_again("Jobs"):
            while self._running and (claimed := await self._jobs.claim()):
                if not isinstance(claimed, Job):
                    self.expect(None, claimed)
                    return
                self._tasks.spawn(self._do_job(claimed))

    async def _do_job(self, job: Job) -> None:
        with self._trying_again("A job"):
            await self._jobs.run(job)
            await self._do_jobs()

    async def _sweep(self) -> None:
        now = self._storage.clock()
        with self._trying_again("Looking for tables that are due"):
            await self._uptime.write()
            self._take_from_backlog()
            if time := await self._storage.read(stored_tables.next_due, now):
                self.expect(None, time)
            overdue = await self._storage.read(stored_tables.due, now - MINUTE)
            self._overdue = set(overdue if len(overdue) > AT_ONCE else ())
            # The latest first, since those that have waited for hours can wait a moment more.
            for table_id in reversed(await self._storage.read(stored_tables.due, now)):
                if (time := self._settled_until.get(table_id, 0)) > now:
                    self.expect(None, time)
                elif len(self._working) < AT_ONCE:
                    self.expect(table_id, now)
                elif self._running and table_id not in self._working:
                    await self._run_clocks(table_id)

    async def _run_clocks(self, table_id: int) -> None:
        """A deadline waits for nothing. Its notices join the backlog."""
        self._working[table_id] = None
        try:
            with self._trying_again(f"Table {table_id}"):
                table = await self._giving_way(self._tables.settle, table_id)
                self._note_alarms(table)
                fresh = any(table.now - MINUTE < each.due_at <= table.now for each in table.outbox)
                self._backlog.insert(0 if fresh else len(self._backlog), table_id)
        finally:
            del self._working[table_id]
            self._take_from_backlog()

    def _note_alarms(self, table: Table) -> None:
        """What it owes now hides its later alarms, since only the first is stored."""
        later = (time for time in settling.alarms(table) if time > table.now)
        self._settled_until[table.row.id] = time = min(later, default=table.now + LONGEST_SLEEP)
        self.expect(None, time)

    def _take_from_backlog(self) -> None:
        if (table_id := self._sending.next_table()) is not None:
            self.expect(table_id, 0)
        while self._running and len(self._working) < AT_ONCE and self._backlog:
            self.expect(self._backlog.popleft(), 0)

    async def _work(self, table_id: int) -> None:
        try:
            with self._trying_again(f"Table {table_id}"):
                while table_id in self._wanted and self._running:
                    await self._giving_way(self._attend, table_id)
        finally:
            del self._working[table_id]
            self._wanted.discard(table_id)
            self._overdue.discard(table_id)
            self._take_from_backlog()

    async def _attend(self, table_id: int) -> None:
        self._settled_until.pop(table_id, None)
        table: Table | None = await self._tables.settle(table_id)
        while table and self._running:
            self._wanted.discard(table_id)
            task = self._begin_next(table)
            if task is None:
                owing = any(time <= table.now for time, _ in outbox.schedule(table))
                if owing or table_id in self._busy:
                    self._note_alarms(table)
                elif table.row.due_at is not None:
                    self.expect(None, max(table.row.due_at, table.now + 1))
                return
            await asyncio.wait([task], timeout=SLOW)
            if not task.done():
                task.add_done_callback(lambda done: self._go_on_after(table_id, done))
            table = task.result() if task.done() else await self._tables.settle(table_id)
            if table and table_id in self._overdue:
                # It may be pressed meanwhile, so it is read again.
                self._wanted.add(table_id)
                return
        self._wanted.discard(table_id)

    def _go_on_after(self, table_id: int, task: asyncio.Task[Table | None]) -> None:
        self._settled_until.pop(table_id, None)
        if not task.cancelled() and task.result():
            self.expect(table_id, 0)

    def _begin_next(self, table: Table) -> asyncio.Task[Table | None] | None:
        table_id = table.row.id
        busy = self._busy.get(table_id, set())

        def begun(recipient: _Recipient, step: _Step) -> asyncio.Task[Table | None]:
            self._busy.setdefault(table_id, busy).add(recipient)
            return self._tasks.spawn(self._carry_out(table_id, step, recipient))

        # Computers go first, so that their moves share one table message.
        if turns.thinker(table) and _COMPUTERS not in busy:
            return begun(_COMPUTERS, partial(self._think, table_id))
        for time, notice in outbox.schedule(table):
            share = table.row.guild_id or -table_id, notice.user_id is not None
            ready = time <= table.now and notice.user_id not in busy
            if ready and self._sending.begin(share, table_id):
                return begun(notice.user_id, partial(self._send, table, notice, share))
        return None

    async def _send(self, table: Table, notice: Notice, share: Share) -> Table:
        try:
            return await self._tables.settle(table.row.id, await self._deliver(table, notice))
        finally:
            self._sending.end(share)
            self._take_from_backlog()

    async def _think(self, table_id: int) -> Table:
        await thinking.let_computers_play(self._tables, table_id)
        return await self._tables.settle(table_id)

    async def _carry_out(self, table_id: int, step: _Step, recipient: _Recipient) -> Table | None:
        """The table as it then stands, unless something has failed."""
        try:
            with self._trying_again(f"Table {table_id}"):
                return await step()
            return None
        finally:
            self._busy[table_id].discard(recipient)
            if not self._busy[table_id]:
                del self._busy[table_id]

    async def until_sent(self, table_id: int) -> None:
        if task := self._working.get(table_id):
            await asyncio.wait([task], timeout=SLOW)
