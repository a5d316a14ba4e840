"""Many tables at once: a steady load, all that one process can take, and a backlog."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import quantiles

from benchmarks.population import FINISHED, RUNNING
from benchmarks.releases import (
    Release,
    bot_on,
    cpu_seconds,
    megabytes,
    proportional_megabytes,
    until_idle,
)
from bot.runtime.times import DAY, HOUR
from engine.rules import Json
from tests.bot.reading import says
from tests.wire.crowd import Player, sql
from tests.wire.process import Process
from tests.wire.server import Press, Wire

RATE = 20
DISCORDS_REQUESTS_A_SECOND = 50
AT_ONCE = 8
TURNS = 10
_MOVES_BY_EXPERTS = "SELECT count(*) FROM moves WHERE made_by = 'computer' AND table_id < " + str(
    FINISHED
)


class Crowd:
    def __init__(self, wire: Wire, database: Path, tables: Sequence[int]) -> None:
        self.wire, self.database, self.rng = wire, database, Random(1)
        self.presses: list[Press] = []
        self.unanswered = 0
        self._idle = deque(tables)
        self._players: dict[int, Player] = {}

    @property
    def animations(self) -> int:
        return sum("gif" in name for p in self.presses for a in p.answers for name in a.files)

    async def press_at(self, table_id: int) -> bool:
        """Make the table's next press, and tell whether that player's turn goes on."""
        player = self._players.pop(table_id, None) or Player.awaited(
            self.wire, self.database, table_id
        )
        if player is None or (control := player.way_on(self.rng)) is None:
            return False
        self.presses.append(await player.press(control))
        assert player.panel is not None and not says(player.panel.text, "went wrong")
        if player.way_on(self.rng):
            self._players[table_id] = player
        return (
            table_id in self._players and not control.endswith(":end") and ":water" not in control
        )

    async def steadily(self, rate: float, going_on: Callable[[], bool]) -> None:
        """Each press is at a table drawn at random, and goes out on time whatever is unanswered."""

        async def press() -> None:
            made = len(self.presses)
            # A table that has ended, or waits for a computer, has no press to make.
            while len(self.presses) == made:
                if not self._idle:  # Every table is waiting for an answer.
                    self.unanswered += 1
                    return
                self._idle.rotate(self.rng.randrange(len(self._idle)))
                try:
                    await self.press_at(table_id := self._idle.pop())
                except TimeoutError:
                    self.unanswered += 1
                    return
                self._idle.append(table_id)

        due = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            while going_on():
                group.create_task(press())
                due += 1 / rate
                await asyncio.sleep(due - time.perf_counter())

    async def flat_out(self, going_on: Callable[[], bool]) -> float:
        """Several players play a turn each as fast as they are answered. Tell for how long."""

        async def play() -> None:
            while going_on():
                table_id = self._idle.popleft()
                while await self.press_at(table_id):
                    pass
                self._idle.append(table_id)

        began = time.perf_counter()
        await asyncio.gather(*(play() for _ in range(AT_ONCE)))
        return time.perf_counter() - began

    async def so_many(self, presses: int) -> float:
        return await self.flat_out(lambda: len(self.presses) < presses)

    def to_the_answer(self, skipping: int = 0) -> Json:
        return _spread([each.answers[0].at - each.at for each in self.presses[skipping:]])


def _spread(seconds: list[float]) -> Json:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return {
        "median ms": 1000 * cuts[49],
        "99% ms": 1000 * cuts[98],
        "worst ms": 1000 * max(seconds),
    }


def _for(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


async def _watch_memory(bot: Process, most: dict[str, float]) -> None:
    def measured() -> tuple[float, ...]:
        return megabytes(bot), megabytes(bot, workers=True), proportional_megabytes(bot)

    while True:
        await asyncio.sleep(5)
        for name, size in zip(most, await asyncio.to_thread(measured), strict=True):
            most[name] = max(most[name], size)


async def steady(database: Path, seconds: int, rate: float = RATE, tables: int = 1000) -> Json:
    async with bot_on(database) as (wire, bot):
        crowd = Crowd(wire, database, range(RUNNING, RUNNING + tables))
        before = sql(database, _MOVES_BY_EXPERTS)[0][0]
        most = dict.fromkeys(("bot", "workers", "together"), 0.0)
        watching = asyncio.create_task(_watch_memory(bot, most))
        await crowd.steadily(rate, _for(seconds))
        watching.cancel()
        stopping = time.perf_counter()
        bot.process.terminate()
        status, output = await bot.ended()
        stopped = time.perf_counter() - stopping
    assert (status, "Traceback" in output) == (0, False), output[-3000:]
    presses = crowd.presses
    return {
        "presses a second": len(presses) / seconds,
        "presses": len(presses),
        "acknowledged": sum(p.acknowledged_at is not None for p in presses),
        "to the acknowledgement": _spread([(p.acknowledged_at or 0) - p.at for p in presses]),
        "to the answer": crowd.to_the_answer(),
        "to the answer, after the first fifth": crowd.to_the_answer(len(presses) // 5),
        "unanswered in 30 s": crowd.unanswered,
        "moves by experts": sql(database, _MOVES_BY_EXPERTS)[0][0] - before,
        "animations": crowd.animations,
        "most proportional MB, with workers": most.pop("together"),
        "most resident MB": most,
        "s from SIGTERM to exit": stopped,
    }


async def saturation(releases: Sequence[Release], presses: int, finished: int, tables: int) -> Json:
    """In each of their turns, an earlier release makes a tenth as many presses as this one."""
    async with AsyncExitStack() as stack:
        sides = []
        for release in releases:
            database = release.database(finished, tables)
            wire, bot = await stack.enter_async_context(bot_on(database, source=release.source))
            sides.append((bot, Crowd(wire, database, range(RUNNING, RUNNING + tables))))
        seconds, resident, proportional = [0.0] * len(sides), {}, {}
        for made in range(presses // TURNS, presses + 1, presses // TURNS):
            for index, (bot, crowd) in enumerate(sides):
                seconds[index] += await crowd.so_many(made // 10 if index else made)
                await until_idle(bot)
            resident[made] = megabytes(sides[0][0])
            proportional[made] = proportional_megabytes(sides[0][0])
        ours, *earlier = (_capacity(*side, s) for side, s in zip(sides, seconds, strict=True))
    ours["resident MB after so many presses"] = resident
    ours["proportional MB after so many presses, with workers"] = proportional
    for theirs in earlier:
        ours |= {"earlier": theirs, "ratio": ours["presses a second"] / theirs["presses a second"]}
    return ours


def _capacity(bot: Process, crowd: Crowd, seconds: float) -> Json:
    presses = len(crowd.presses)
    requests = crowd.wire.counts["rate-limited requests"] / presses
    return {
        "presses a second": presses / seconds,
        "CPU ms a press": 1000 * cpu_seconds(bot) / presses,
        "CPU ms a press, with workers": 1000 * cpu_seconds(bot, workers=True) / presses,
        "animations in 100 presses": 100 * crowd.animations / presses,
        "rate-limited requests a press": requests,
        "presses a second that Discord allows": DISCORDS_REQUESTS_A_SECOND / requests,
    }


async def backlog(release: Release, due: int) -> Json:
    """The bot starts with every deadline of so many tables past, while others are being played."""
    database, last, late = release.scratch_database(), RUNNING + due - 1, DAY + HOUR
    sql(
        database,
        "UPDATE seats SET deadline = deadline - ?, turn_began = turn_began - ?1 "
        "WHERE table_id BETWEEN ? AND ?",
        *(late, RUNNING, last),
    )
    sql(
        database,
        "UPDATE tables SET due_at = due_at - ? WHERE id BETWEEN ? AND ?",
        late,
        RUNNING,
        last,
    )
    waiting = "SELECT count(*) FROM tables WHERE due_at < unixepoch() - 1 AND id BETWEEN ? AND ?"
    async with bot_on(database, source=release.source) as (wire, _):
        crowd, began = Crowd(wire, database, range(last + 1, last + 501)), time.perf_counter()
        await crowd.steadily(5, lambda: sql(database, waiting, RUNNING, last)[0][0] > 0)
        return {
            "s to catch up": time.perf_counter() - began,
            "requests": wire.counts["rate-limited requests"],
            "live presses": len(crowd.presses),
            "unanswered in 30 s": crowd.unanswered,
            "to the answer": crowd.to_the_answer(),
        }
