"""One server's trouble stays its own."""

import asyncio
from itertools import pairwise
from random import Random

import pytest

from bot.app import DECLARED
from bot.chat import faults
from bot.features import FEATURES
from bot.tables.service import jobs
from bot.tables.service.services import Listeners, Services
from bot.tables.service.timers import Timers
from data.database import Database
from data.jobs import Job
from tests.bot.terminal import hedgerow
from tests.bot.world import DAY, HOUR, MINUTE


async def test_servers_jobs_run_side_by_side_a_bounded_number_at_once(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    services = Services(database, DECLARED, Listeners(), lambda: DAY, Random(0))
    begun, free, full = [], asyncio.Event(), asyncio.Event()

    async def work(key):
        begun.append(key)
        if len(begun) == jobs.AT_ONCE:
            full.set()
        await free.wait()

    for job in (Job("second", 0, 1), *(Job("first", key, key) for key in range(12))):
        await services.agenda.schedule(job)
    timers = Timers(services, None, jobs.Jobs(services.storage, {"first": work, "second": work}))
    await timers.start()
    await full.wait()
    await timers._do_jobs()
    assert begun == [*range(jobs.AT_ONCE)]
    free.set()
    while len(begun) < 13:
        await timers._tasks.wait()
    await timers.close()
    await database.close()
    assert sorted(begun) == [0, *range(12)]


async def with_job(world, monkeypatch, work):
    monkeypatch.setitem(FEATURES.jobs, "test", work)
    world.sql("INSERT INTO jobs VALUES ('test', 42, 0, 0)")
    await world.restart()


@pytest.mark.usefixtures("home")
async def test_a_job_that_raises_backs_off_and_is_named_by_status(world, monkeypatch, caplog):
    ran = []

    async def work(messenger, key):
        ran.append(world.now)
        raise RuntimeError

    await with_job(world, monkeypatch, work)
    await world.wait(4 * HOUR)
    caplog.clear()
    waits = [(later - earlier) // MINUTE for earlier, later in pairwise(ran)]
    assert waits == [1, 2, 4, 8, 16, 32, 60, 60]
    monkeypatch.setenv("HEDGEROW_DATABASE", str(world.path))
    assert "Jobs failing: test of server 42, 9 times" in hedgerow("status").stdout


@pytest.mark.parametrize("rate_limited", [False, True])
async def test_a_jobs_time_limit_never_cuts_a_global_rate_limit_short(
    world, monkeypatch, rate_limited
):
    finished, lock = [], asyncio.Event()
    lock.set()
    monkeypatch.setattr(faults, "_global_lock", lambda client: lock)

    async def work(messenger, key):
        if rate_limited:
            lock.clear()
        await asyncio.sleep(10 * faults.PATIENCE - 1)
        lock.set()
        finished.append(key)

    await with_job(world, monkeypatch, work)
    await world.wait(10 * faults.PATIENCE)
    assert bool(finished) == rate_limited
