"""Many tables at once: a steady load, all that one process can take, and a backlog."""

import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.crowd import Crowd, for_, spread
from benchmarks.population import FINISHED, RUNNING
from benchmarks.releases import (
    Release,
    bot_on,
    cpu_seconds,
    megabytes,
    most_memory,
    proportional_megabytes,
    until_idle,
)
from bot.runtime.times import DAY, HOUR
from engine.rules import Json
from tests.wire.crowd import sql
from tests.wire.process import Process

RATE = 20
DISCORDS_REQUESTS_A_SECOND = 50
TURNS = 10
_MOVES_BY_EXPERTS = "SELECT count(*) FROM moves WHERE made_by = 'computer' AND table_id < " + str(
    FINISHED
)


async def steady(database: Path, seconds: int, rate: float = RATE, tables: int = 1000) -> Json:
    async with bot_on(database) as (wire, bot):
        crowd = Crowd(wire, database, range(RUNNING, RUNNING + tables))
        before = sql(database, _MOVES_BY_EXPERTS)[0][0]
        async with most_memory(bot) as most:
            await crowd.steadily(rate, for_(seconds))
        stopping = time.perf_counter()
        bot.process.terminate()
        status, output = await bot.ended()
        stopped = time.perf_counter() - stopping
    assert (status, "Traceback" in output) == (0, False), output[-3000:]
    presses = crowd.presses
    return {
        "turns a second": len(crowd.turns) / seconds,
        "presses a second": len(presses) / seconds,
        "presses": len(presses),
        "acknowledged": sum(p.acknowledged_at is not None for p in presses),
        "to the acknowledgement": spread([(p.acknowledged_at or 0) - p.at for p in presses]),
        "to the answer": crowd.to_the_answer(),
        "to the answer, after the first fifth": crowd.to_the_answer(len(presses) // 5),
        "told that it is busy": len(crowd.refused),
        "unanswered in 30 s": crowd.unanswered,
        "moves by experts": sql(database, _MOVES_BY_EXPERTS)[0][0] - before,
        "animations": crowd.animations,
        "most proportional MB, with workers": most.pop("together"),
        "most resident MB": most,
        "s from SIGTERM to exit": stopped,
    }


async def saturation(releases: Sequence[Release], presses: int, finished: int, tables: int) -> Json:
    """The releases take turns, each with the same games and as many presses."""
    async with AsyncExitStack() as stack:
        sides = []
        for release in releases:
            database = release.copy_of(finished, tables)
            # One release's daily backup would run on into the other's turn.
            started = bot_on(database, source=release.source, HEDGEROW_BACKUPS_KEPT="0")
            wire, bot = await stack.enter_async_context(started)
            sides.append((bot, Crowd(wire, database, range(RUNNING, RUNNING + tables))))
        seconds, resident, proportional = [0.0] * len(sides), {}, {}
        for made in range(presses // TURNS, presses + 1, presses // TURNS):
            for index, (bot, crowd) in enumerate(sides):
                seconds[index] += await crowd.so_many(made)
                await until_idle(bot)
            resident[made] = megabytes(sides[0][0])
            proportional[made] = proportional_megabytes(sides[0][0])
        ours, *earlier = (_capacity(*side, s) for side, s in zip(sides, seconds, strict=True))
    ours["resident MB after so many presses"] = resident
    ours["proportional MB after so many presses, with workers"] = proportional
    for theirs in earlier:
        ours |= {
            "earlier": theirs,
            "ratio": ours["presses a second"] / theirs["presses a second"],
            "ratio of turns": ours["turns a second"] / theirs["turns a second"],
        }
    return ours


def _capacity(bot: Process, crowd: Crowd, seconds: float) -> Json:
    presses, turns = len(crowd.presses), len(crowd.turns)
    requests = crowd.wire.counts["rate-limited requests"]
    return {
        "turns a second": turns / seconds,
        "presses a second": presses / seconds,
        "presses a turn": presses / turns,
        "CPU ms a press": 1000 * cpu_seconds(bot) / presses,
        "CPU ms a press, with workers": 1000 * cpu_seconds(bot, workers=True) / presses,
        "CPU ms a turn, with workers": 1000 * cpu_seconds(bot, workers=True) / turns,
        "CPU ms a turn": 1000 * cpu_seconds(bot) / turns,
        "animations in 100 presses": 100 * crowd.animations / presses,
        "animations in 100 turns": 100 * crowd.animations / turns,
        "rate-limited requests a press": requests / presses,
        "presses a second that Discord allows": DISCORDS_REQUESTS_A_SECOND * presses / requests,
        "turns a second that Discord allows": DISCORDS_REQUESTS_A_SECOND * turns / requests,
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
