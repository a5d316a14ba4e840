"""One alarm for all tables, and a worker of its own for each table that needs attention."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from typing import Any

from bot.tables import outbox, thinking, turns
from bot.tables.store import OtherRules
from bot.tables.table import HOUR, MINUTE, Refusal, Table
from bot.tables.tables import Tables
from bot.tables.tasks import Tasks
from data import tables as stored_tables
from data.rows import Notice

log = logging.getLogger(__name__)

# What came of sending a notice, as a change to its table.
Outcome = Callable[[Table], None]
Deliver = Callable[[Table, Notice], Awaitable[Outcome]]
# Runs the jobs that are due, and tells when more will be.
RunJobs = Callable[[], Awaitable[int | None]]

# While anything is due, the longest that a crash can add to a deadline beyond the downtime.
LONGEST_SLEEP = HOUR
# An alarm later than this means that the machine was suspended.
LATE = 2 * MINUTE
# After a long downtime thousands of tables are due. A table that is being played never waits.
AT_ONCE = 32


class Timers:
    """Nothing idles here: a task starts when there is work, and ends when there is none."""

    def __init__(self, tables: Tables, deliver: Deliver, run_jobs: RunJobs) -> None:
        self._tables = tables
        self._deliver = deliver
        self._run_jobs = run_jobs
        self._running = self._stopping = False
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None
        self._tasks = Tasks()
        self._working: set[int] = set()
        self._wanted: set[int] = set()
        self._backlog: Iterator[int] = iter(())
        self._switching = asyncio.Lock()
        tables.on_due = self._expect

    async def start(self) -> None:
        async with self._switching:
            if not self._running and not self._stopping:
                await self._tables.uptime.come_up()
                self._running = True
                self._expect(None, self._tables.clock())

    async def pause(self) -> None:
        """Stop the clocks while nobody can reach the bot."""
        async with self._switching:
            self._running = False
            if self._alarm:
                await self._notice_suspension(self._alarm[0])
            self._clear_alarm()
            await self._tables.uptime.go_down()

    async def wind_down(self) -> None:
        """Begin nothing more, and return once what is being sent has gone and is marked so."""
        self._stopping, self._running = True, False
        await self._tasks.wait()

    async def close(self) -> None:
        self._running = False
        await self._tasks.cancel()
        await self.pause()

    def _expect(self, table_id: int | None, time: int) -> None:
        if not self._running:
            return
        now = self._tables.clock()
        if table_id is not None and time <= now:
            self._wanted.add(table_id)
            if table_id not in self._working:
                self._working.add(table_id)
                self._spawn(self._work(table_id))
            return
        time = min(time, now + LONGEST_SLEEP)
        if self._alarm is None or time < self._alarm[0]:
            self._clear_alarm()
            loop = asyncio.get_running_loop()
            self._alarm = time, loop.call_later(time - now, self._ring, time)

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = None

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(asyncio.create_task(work))

    def _ring(self, time: int) -> None:
        self._alarm = None
        self._spawn(self._sweep(time))

    async def _notice_suspension(self, alarm: int) -> None:
        if self._tables.clock() > alarm + LATE:
            await self._tables.uptime.come_up()

    async def _sweep(self, expected: int) -> None:
        tables = self._tables
        now = tables.clock()
        try:
            await self._notice_suspension(expected)
            await tables.write(*tables.uptime.note())
            self._backlog = iter(await tables.read(stored_tables.due, now))
            self._take_from_backlog()
            if time := await tables.read(stored_tables.next_due, now):
                self._expect(None, time)
            if time := await self._run_jobs():
                self._expect(None, time)
        except Exception as fault:
            log.error("Could not look for tables that are due: %r", fault)
            self._expect(None, now + MINUTE)

    async def _work(self, table_id: int) -> None:
        try:
            while table_id in self._wanted and self._running:
                await self._attend(table_id)
        except OtherRules as refusal:
            log.warning("Table %s: %s", table_id, refusal)
        except Refusal:
            log.debug("Table %s has been erased", table_id)
        except Exception:
            log.exception("Table %s: could not run its clocks and notices", table_id)
            self._expect(None, self._tables.clock() + MINUTE)
        finally:
            self._working.discard(table_id)
            self._wanted.discard(table_id)
            self._take_from_backlog()

    def _take_from_backlog(self) -> None:
        while self._running and len(self._working) < AT_ONCE and (due := next(self._backlog, 0)):
            self._expect(due, 0)

    async def _attend(self, table_id: int) -> None:
        outcome: Outcome | None = None
        while True:
            async with self._tables.change(table_id) as table:
                if outcome:
                    outcome(table)
            self._wanted.discard(table_id)
            # Computers go first, so that their moves share one table message.
            if turns.thinker(table) and self._running:
                outcome = None
                await thinking.let_computers_play(self._tables, table_id)
                continue
            notice = outbox.next_to_send(table)
            if notice is None or not self._running:
                return
            outcome = await self._deliver(table, notice)
