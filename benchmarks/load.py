"""Many tables at once: a steady load, and then all that one process can take."""

import asyncio
import time
from collections import deque
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from benchmarks.population import FINISHED, RUNNING
from benchmarks.presses import bot_on, megabytes
from engine.rules import Json
from tests.bot.reading import says
from tests.wire.crowd import Player, sql
from tests.wire.server import Press, Wire

RATE = 20
DISCORDS_REQUESTS_A_SECOND = 50
AT_ONCE = 8
_MOVES_BY_EXPERTS = "SELECT count(*) FROM moves WHERE made_by = 'computer' AND table_id < " + str(
    FINISHED
)


class Crowd:
    def __init__(self, wire: Wire, database: Path) -> None:
        self.wire, self.database, self.rng = wire, database, Random(1)
        self.presses: list[Press] = []
        self._players: dict[int, Player] = {}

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


def _spread(seconds: list[float]) -> Json:
    cuts = quantiles(seconds, n=100)
    return {
        "median ms": 1000 * cuts[49],
        "99% ms": 1000 * cuts[98],
        "worst ms": 1000 * max(seconds),
    }


async def steady(database: Path, seconds: int, tables: int = 1000) -> Json:
    """Each press is at a table drawn at random, and goes out on time whatever is unanswered."""
    async with bot_on(database) as (wire, bot), asyncio.TaskGroup() as group:
        crowd, idle = Crowd(wire, database), [*range(RUNNING, RUNNING + tables)]
        before, most = sql(database, _MOVES_BY_EXPERTS)[0][0], [0.0, 0.0]

        async def press() -> None:
            table_id = idle.pop(crowd.rng.randrange(len(idle)))
            await crowd.press_at(table_id)
            idle.append(table_id)

        began = time.perf_counter()
        for n in range(RATE * seconds):
            await asyncio.sleep(began + n / RATE - time.perf_counter())
            group.create_task(press())
            if n % 100 == 99:
                most = [*map(max, most, (megabytes(bot), megabytes(bot, workers=True)))]
        while len(idle) < tables:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        stopping = time.perf_counter()
        bot.process.terminate()
        status, output = await bot.ended()
        stopped = time.perf_counter() - stopping
    assert (status, "Traceback" in output) == (0, False), output[-3000:]
    presses = crowd.presses
    animations = [name for p in presses for a in p.answers for name in a.files if "gif" in name]
    return {
        "presses": len(presses),
        "acknowledged": sum(p.acknowledged_at is not None for p in presses),
        "to the acknowledgement": _spread([(p.acknowledged_at or 0) - p.at for p in presses]),
        "to the answer": _spread([p.answers[0].at - p.at for p in presses]),
        "moves by experts": sql(database, _MOVES_BY_EXPERTS)[0][0] - before,
        "animations": len(animations),
        "most resident MB": dict(zip(("bot", "workers"), most, strict=True)),
        "s from SIGTERM to exit": stopped,
    }


async def saturation(database: Path, presses: int, tables: int) -> Json:
    """Several players at once play a turn each, as fast as they are answered, table after table."""
    async with bot_on(database) as (wire, bot):
        crowd, waiting = Crowd(wire, database), deque(range(RUNNING, RUNNING + tables))
        resident: dict[int, float] = {}

        async def play() -> None:
            while len(crowd.presses) < presses:
                table_id = waiting.popleft()
                while await crowd.press_at(table_id):
                    pass
                waiting.append(table_id)

        async def watch() -> None:
            while len(crowd.presses) < presses:
                resident[(len(crowd.presses) * 10 // presses + 1) * presses // 10] = megabytes(bot)
                await asyncio.sleep(1)

        began, process = time.perf_counter(), psutil.Process(bot.process.pid)
        await asyncio.gather(watch(), *(play() for _ in range(AT_ONCE)))
        seconds, cpu = time.perf_counter() - began, sum(process.cpu_times()[:2])
    requests = wire.counts["rate-limited requests"] / len(crowd.presses)
    return {
        "presses a second": len(crowd.presses) / seconds,
        "CPU ms a press": 1000 * cpu / len(crowd.presses),
        "rate-limited requests a press": requests,
        "presses a second that Discord allows": DISCORDS_REQUESTS_A_SECOND / requests,
        "resident MB after so many presses": resident,
    }
