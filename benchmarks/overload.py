"""More than the bot can take, with Discord's three seconds enforced, and the start of a run."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle, islice
from statistics import median

from benchmarks.crowd import PATIENCE, Crowd, for_, is_busy, spread, waits
from benchmarks.population import RUNNING
from benchmarks.releases import Release, bot_on, most_memory, until_idle
from engine.rules import Json
from tests.wire.process import Process

BURST_SECONDS, BURST_TABLES = 8, 200
RECOVERY = 5
FIRST = 100
# Presses a second that the bot has no trouble with.
EASY = 20
_GAMES = 1_000, 1_500


@asynccontextmanager
async def _crowd(release: Release) -> AsyncIterator[tuple[Crowd, Process]]:
    database = release.copy_of(*_GAMES)
    async with bot_on(database, source=release.source) as (wire, bot):
        wire.patience = 3
        yield Crowd(wire, database, range(RUNNING, RUNNING + _GAMES[1])), bot


async def _saturating(crowd: Crowd, bot: Process, seconds: float) -> tuple[float, float]:
    """Presses and turns a second, once it is warm. It is left idle."""
    await crowd.so_many(3 * FIRST)
    presses, turns = len(crowd.presses), len(crowd.turns)
    seconds = await crowd.flat_out(for_(seconds))
    await until_idle(bot)
    return (len(crowd.presses) - presses) / seconds, (len(crowd.turns) - turns) / seconds


async def burst(release: Release) -> Json:
    """Each table's awaited player presses Play, as often as it takes to make up the number."""
    async with _crowd(release) as (crowd, bot):
        rate, _ = await _saturating(crowd, bot, 10)
        wire, players = crowd.wire, filter(None, (crowd.newcomer() for _ in range(BURST_TABLES)))
        posts = wire.counts["posts"]
        async with most_memory(bot) as most:
            presses = [
                await wire.press(each.user_id, *each.place, each.play)
                for each in islice(cycle(players), round(BURST_SECONDS * rate))
            ]
            await asyncio.wait([each.answer for each in presses], timeout=PATIENCE)
            await until_idle(bot)
    answered = [each for each in presses if each.answers]
    return {
        "presses": len(presses),
        "% acknowledged in time and answered": 100 * len(answered) / len(presses),
        "% with their panel": 100 * sum(not is_busy(p.answers[0]) for p in answered) / len(presses),
        "to the acknowledgement": spread([(p.acknowledged_at or 0) - p.at for p in answered]),
        "to the answer": spread(waits(answered)),
        "DMs": wire.counts["posts"] - posts,
        "most proportional MB, with workers": most["together"],
    }


async def twice_as_much(release: Release, seconds: float) -> Json:
    """Twice the presses a second of saturation, and then an easy load."""
    async with _crowd(release) as (crowd, bot):
        rate, turns = await _saturating(crowd, bot, seconds / 3)
        began, served = time.perf_counter(), len(crowd.presses)
        async with most_memory(bot) as most:
            await crowd.steadily(2 * rate, for_(seconds))
            ended, refused = began + seconds, len(crowd.refused)
            await crowd.steadily(EASY, for_(ended + 2 * RECOVERY - time.perf_counter()))
    during = sum(began < each < ended for each in crowd.turns) / seconds
    after = [each for each in crowd.presses if each.at > ended + RECOVERY]
    return {
        "turns a second at saturation": turns,
        "turns a second": during,
        "ratio": during / turns,
        "told that it is busy": refused,
        "unanswered in 30 s": crowd.unanswered,
        "to the answer": spread(waits([p for p in crowd.presses[served:] if p.at < ended])),
        "to the answer, from 5 s after its end": spread(waits(after)),
        "told that it is busy after its end": len(crowd.refused) - refused,
        "most proportional MB, with workers": most["together"],
    }


async def _one_by_one(crowd: Crowd) -> float:
    """The median wait of the next hundred presses, each made when the bot has nothing to do."""
    first = len(crowd.presses)
    while len(crowd.presses) < first + FIRST and (player := crowd.newcomer()):
        while await crowd.press_on(player):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.1)
    return 1000 * median(waits(crowd.presses[first : first + FIRST]))


async def first_presses(release: Release, starts: int) -> Json:
    cold, warm = [], []
    for _ in range(starts):
        async with _crowd(release) as (crowd, bot):
            cold.append(await _one_by_one(crowd))
            await crowd.so_many(10 * FIRST)
            await until_idle(bot)
            warm.append(await _one_by_one(crowd))
    return {
        "median ms": {"first": median(cold), "warm": median(warm)},
        "ratio": median(cold) / median(warm),
    }
