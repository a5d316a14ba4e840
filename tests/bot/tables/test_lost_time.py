"""Time in which a player could not move is not charged."""

import logging
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from bot.app import DECLARED
from bot.tables.service.jobs import Jobs
from bot.tables.service.opening import Location
from bot.tables.service.services import Listeners, Services
from bot.tables.service.timers import Timers
from data import database as databases
from data.database import Database
from data.rows import Seat
from tests.bot.world import DAY, MINUTE


@contextmanager
def locked(world):
    with closing(sqlite3.connect(world.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(databases, "PATIENCE", 60)
    # These tests provoke the errors that the world would fail them for.
    monkeypatch.setattr(logging.getLogger("bot.chat.acting"), "disabled", True)


@pytest.mark.long
async def test_a_quarter_of_an_hour_without_saving_costs_no_turn(world, impatient):
    first, _ = await world.game(2, pace="10 minutes")
    await first.press("do choose", await first.play())
    confirm = first.panel.control("do take").id
    with locked(world):
        assert (await first.press_id(confirm)).refuses("Another program has locked")
        await world.wait(15 * MINUTE)
    await world.wait(3 * MINUTE)
    assert (await first.press_id(confirm)).offers("do plant")
    assert world.makers == ["player"]
    await world.wait(11 * MINUTE)
    assert world.makers[1] == "stand-in"


async def test_only_the_first_press_waits_long_for_a_lock(world, impatient):
    (wren,) = await world.game(1)
    waits = []
    with locked(world):
        for _ in range(3):
            await wren.play()
            waits.append(world.env.bot._database._patience)
    await wren.turn()
    assert (
        waits == [60, *[databases.LITTLE_PATIENCE] * 2] and world.env.bot._database._patience == 60
    )


async def test_a_resume_while_the_database_is_locked_starts_the_clocks(world, impatient):
    await world.game(2, pace="10 minutes")
    bot = world.env.bot
    with locked(world):
        await world.in_its_time(bot.on_shard_disconnect(0))
        world.env.backend.emit("RESUMED", {"__shard_id__": 0})
        await world.env.settle()
    await world.wait(12 * MINUTE)
    assert world.makers == ["stand-in"] * 2


@pytest.mark.long
async def test_what_discord_tells_while_the_database_is_locked_is_not_lost(world, impatient):
    await world.game(2)
    with locked(world):
        world.remove_bot()
        await world.wait(3 * MINUTE)
    await world.wait(3 * DAY)
    assert world.makers == [] and world.sql("SELECT asleep_since > 0 FROM tables") == [(1,)]


class Bench:
    """The tables and their timers on a clock that jumps, with no Discord."""

    now = 1_800_000_000

    async def begin(self, path, shards):
        self.database = await Database.open(path)
        self.services = Services(
            self.database,
            DECLARED,
            Listeners(),
            lambda: self.now,
            Random(0),
            alarm=lambda: self.timers,
            shards=lambda: shards,
        )
        self.timers = Timers(self.services, self.deliver, Jobs(self.services.storage, {}))
        await self.services.store.begin()
        for shard in range(shards):
            await self.timers.start(shard)

    async def deliver(self, table, notice):
        return lambda table: table.outbox.clear()

    async def game(self, shard):
        seats = [Seat(n, 10 * shard + n + 1, "Wren") for n in range(2)]
        where = Location(shard << 22 | 1, shard + 1)
        return (await self.services.opener.open_game("seedkeepers", seats, where, pace=600)).row.id

    async def pass_minutes(self, minutes):
        for _ in range(minutes):
            self.now += MINUTE
            self.timers._ring()
            await self.timers._tasks.wait()

    async def left(self, table_id):
        """After a press, the seconds left of the first turn, or None if that is lost."""
        table = await self.services.tables.settle(table_id)
        return None if table.moves else table.seats[0].deadline - self.now

    async def end(self):
        await self.timers.close()
        await self.database.close()


@pytest.mark.parametrize("jump", [5 * MINUTE, 2 * DAY])
async def test_a_clock_that_jumps_costs_no_turn_even_if_somebody_presses_first(tmp_path, jump):
    bench = Bench()
    await bench.begin(tmp_path / "games.db", 1)
    table = await bench.game(0)
    await bench.pass_minutes(1)
    if jump < DAY:
        # No alarm is late yet, so only a steady clock can tell.
        jumped = [0]
        bench.services.uptime.compare_with(lambda: bench.now - jumped[0])
        jumped[0] = jump
    bench.now += jump
    assert await bench.left(table) == 540
    await bench.pass_minutes(9)
    assert await bench.left(table) is None
    await bench.end()


async def test_a_busy_minute_is_given_once_to_a_shard_that_is_up_and_one_that_is_down(tmp_path):
    bench = Bench()
    await bench.begin(tmp_path / "games.db", 2)
    tables = [await bench.game(shard) for shard in (0, 1)]
    await bench.timers.pause(1)
    await bench.pass_minutes(1)
    bench.services.uptime.lose(MINUTE)
    assert [await bench.left(each) for each in tables] == [600, 600]
    await bench.end()


async def test_a_busy_minute_that_ends_in_a_failed_write_is_given_once(tmp_path):
    bench = Bench()
    await bench.begin(tmp_path / "games.db", 1)
    await bench.game(0)
    uptime = bench.services.uptime
    before = uptime.downtime_of(None)
    bench.now += MINUTE
    uptime.lose(MINUTE)
    bench.database.failures += 1
    assert uptime.downtime_of(None) == before + MINUTE
    await bench.end()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_shard_that_is_down_stops_its_own_clocks_and_no_others(tmp_path, restart):
    bench = Bench()
    await bench.begin(tmp_path / "games.db", 2)
    up, down = await bench.game(0), await bench.game(1)
    await bench.timers.pause(1)
    await bench.pass_minutes(4)
    # As a press on the other shard does.
    await bench.timers.start(0)
    await bench.pass_minutes(3)
    if restart:
        await bench.end()
        await bench.begin(tmp_path / "games.db", 3)
    else:
        await bench.timers.start(1)
    await bench.pass_minutes(1)
    assert (await bench.left(up), await bench.left(down)) == (120, 540)
    await bench.end()
