"""Deadlines and notices wait for no computer, picture or channel."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor
from random import Random

import psutil
import pytest

from bot.app import DECLARED
from bot.chat import views
from bot.games import GAMES
from bot.runtime import workers
from bot.runtime.refusal import Refusal
from bot.tables.mail import outbox
from bot.tables.service import timers
from bot.tables.service.jobs import Jobs
from bot.tables.service.opening import Location
from bot.tables.service.services import Listeners, Services
from data.database import Database
from data.rows import Seat
from render.picture import Picture
from render.timelapse import timelapse
from scripts import samples
from tests.wire.process import ROOT, until


@pytest.mark.long
@pytest.mark.parametrize("stuck", ["computers", "channels"])
async def test_forty_stuck_tables_hold_up_no_deadline_and_no_dm(tmp_path, monkeypatch, stuck):
    now, told = [1_800_000_000], []

    async def for_ever(*_):
        await asyncio.Event().wait()

    async def deliver(table, notice):
        if stuck == "channels" and notice.user_id is None:
            await for_ever()
        told.append((table.row.id, notice.kind, notice.user_id))
        return lambda table: outbox.done(table, notice)

    monkeypatch.setattr(workers, "run", for_ever)
    monkeypatch.setattr(timers, "SLOW", 0.05)
    database = await Database.open(tmp_path / "games.db")
    services = Services(
        database, DECLARED, Listeners(), lambda: now[0], Random(0), alarm=lambda: running
    )
    tables, opener = services.tables, services.opener
    running = timers.Timers(services, deliver, Jobs(services.storage, {}))
    try:
        for n in range(40):
            seats = [Seat(0, None, "Computer 1", "expert"), Seat(1, 100 + n, "Wren")]
            await opener.open_game("cottage", seats, Location(1, 100 + n))
        seats = [Seat(0, 1, "Robin"), Seat(1, 2, "Hazel")]
        timed = (await opener.open_game("cottage", seats, Location(1, 1), pace=60)).row.id
        await running.start()
        await until(lambda: (timed, "turn", 1) in told)
        now[0] += 60
        running._ring()
        await until(lambda: (timed, "turn", 2) in told)
        assert {move.made_by for move in (await tables.look(timed)).moves} == {"stand-in"}
    finally:
        await running.close()
        await database.close()


@pytest.mark.long
@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL])
async def test_a_stopped_or_dead_worker_is_replaced_and_its_work_is_done(monkeypatch, fate):
    stopped, threads = await workers.run(os.getpid), set(threading.enumerate())
    monkeypatch.setattr(workers, "PATIENCE", 5)
    os.kill(stopped, fate)
    # More than a pipe holds.
    assert await workers.run(lambda _: os.getpid(), bytes(1_000_000)) != stopped
    await until(lambda: not psutil.pid_exists(stopped))
    workers.close()
    # One that stayed would keep the bot from ending.
    await until(lambda: not any(each.is_alive() for each in threads if "Manager" in each.name))


async def test_a_worker_survives_work_that_fails_or_prints():
    worker = await workers.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal") as fault:
        await workers.run(int, "rose")
    assert "Traceback" in str(fault.value.__cause__)
    assert await workers.run(lambda: print("rose", flush=True) or os.getpid()) == worker


@pytest.mark.long
async def test_an_idle_worker_ends_and_another_starts_for_the_next_work(monkeypatch):
    workers.close()
    monkeypatch.setattr(workers, "IDLE", 0.5)
    idle = await workers.run(os.getpid)
    await until(lambda: not psutil.pid_exists(idle))
    assert await workers.run(os.nice, 0) == min(os.nice(0) + 10, 19)
    workers.close()


async def test_work_that_kills_every_worker_fails_and_other_work_goes_on():
    with pytest.raises(BrokenExecutor):
        await workers.run(os._exit, 1)
    assert await workers.run(int, "7") == 7


WORKS_FOR_AN_HOUR = """
import asyncio, signal, time
from bot.runtime import workers

# A shell has its background jobs ignore this.
signal.signal(signal.SIGINT, signal.default_int_handler)
print("started", flush=True)
try:
    asyncio.run(workers.run(lambda: print("working", flush=True) or time.sleep(3600)))
except KeyboardInterrupt:
    workers.close()
"""


@pytest.mark.parametrize("fate", [signal.SIGINT, signal.SIGKILL])
def test_a_busy_worker_ends_with_its_program_which_it_never_runs_again(tmp_path, fate):
    (program := tmp_path / "main.py").write_text(WORKS_FOR_AN_HOUR)
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    bot = subprocess.Popen([sys.executable, program], stdout=subprocess.PIPE, env=environment)
    try:
        assert [bot.stdout.readline() for _ in range(2)] == [b"started\n", b"working\n"]
        bot.send_signal(fate)
        # The pipe is open for as long as any of its processes lives.
        assert bot.communicate(timeout=30)[0] == b""
    finally:
        bot.kill()


@pytest.mark.long
async def test_a_worker_draws_and_thinks_without_loading_discord():
    workers.close()
    view = GAMES["seedkeepers"].rules.view(samples.played("seedkeepers", 1, 1)[4], 0)
    picture = GAMES["seedkeepers"].garden(view, samples.NAMES, 0)
    moving = timelapse([picture, picture])
    assert (await views.draw({"a": moving}))["a"].startswith(b"GIF")
    assert await workers.run(GAMES["seedkeepers"].computer, view, "regular", 0)
    assert not await workers.run(lambda: "discord" in sys.modules)


async def test_an_animation_that_is_not_drawn_in_time_gives_way_to_its_still(monkeypatch):
    monkeypatch.setattr(workers, "run", lambda *_: asyncio.Event().wait())
    monkeypatch.setattr(views, "ANIMATION_PATIENCE", 0.01)
    monkeypatch.setattr(Picture, "draw", lambda picture: b"")
    message = await views.message([Picture("garden", "A garden", list, list)])
    assert list(message.contents) == ["garden.png"]


async def test_one_person_has_one_piece_of_work_in_the_queue_and_few_waiting(monkeypatch):
    order, go = [], threading.Event()
    monkeypatch.setattr(workers, "_in_a_worker", lambda work, who: go.wait(9) and order.append(who))

    async def ask(who):
        with workers.on_behalf_of(who):
            await workers.run(print, who)

    asked = asyncio.gather(*map(ask, [1] * 10 + [2]), return_exceptions=True)
    await asyncio.sleep(0.05)
    go.set()
    refused = [each for each in await asked if isinstance(each, Refusal)]
    assert len(refused) == 10 - workers.MOST_FOR_ONE
    assert sorted(order[:2]) == [1, 2]
