"""What one person waits for, with the releases taking turns."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

from aiohttp import web

from benchmarks.population import FINISHED, MIX, RUNNING
from benchmarks.presses import planting
from benchmarks.releases import Release, bot_on, until_idle
from engine.rules import Json
from tests.wire.crowd import sql
from tests.wire.process import until
from tests.wire.server import Handler, Wire

ROUND_TRIP = 0.1
GAMES = 100
_BUSY_PERSON = 5

# Seconds, for the trial of that number.
Trial = Callable[[int], Awaitable[float]]


async def _in_turns(trials: Sequence[Trial], times: int) -> Json:
    seconds = [[await trial(number) for trial in trials] for number in range(times)]
    ours, *earlier = (1000 * median(each) for each in zip(*seconds, strict=True))
    figures: Json = {"median ms": ours}
    for theirs in earlier:
        figures |= {"earlier": {"median ms": theirs}, "ratio": ours / theirs}
    return figures


async def round_trip(releases: Sequence[Release], times: int) -> Json:
    """A planting press, until its answer has arrived."""
    requests: list[float] = []

    async def distant(request: web.Request, handler: Handler) -> web.StreamResponse:
        await asyncio.sleep(ROUND_TRIP / 2)
        response = await handler(request)
        await asyncio.sleep(ROUND_TRIP / 2)
        return response

    async def trial(wire: Wire, database: Path, number: int) -> float:
        press = await planting(wire, database, RUNNING + number * len(MIX))
        requests.append(press.requests)
        return press.answers[0].at - press.at

    async with AsyncExitStack() as stack:
        trials: list[Trial] = []
        for release in releases:
            database = release.scratch_database()
            wire, _ = await stack.enter_async_context(bot_on(database, source=release.source))
            wire.trouble = distant
            trials.append(partial(trial, wire, database))
        figures = await _in_turns(trials, times)
    return {"most requests": max(requests[:: len(releases)]), **figures}


async def _first_autocomplete(release: Release, number: int) -> float:
    database = release.scratch_database()
    theirs = "UPDATE seats SET user_id = ? WHERE number = 0 AND table_id BETWEEN ? AND ?"
    sql(database, theirs, _BUSY_PERSON, RUNNING, RUNNING + GAMES - 1)
    async with bot_on(database, source=release.source) as (wire, bot):
        await until_idle(bot)
        asked = await wire.autocomplete(_BUSY_PERSON, "pick", "haul")
        answer = await asyncio.wait_for(asked.answer, 30)
        assert answer.body["choices"]
        return answer.at - asked.at


async def autocomplete(releases: Sequence[Release], times: int) -> Json:
    """`/pick` in the DM of somebody in 100 games, as the first thing that the bot is asked."""
    return await _in_turns([partial(_first_autocomplete, each) for each in releases], times)


async def _review(release: Release, number: int) -> float:
    database = release.scratch_database()
    ((table_id, user_id, guild_id),) = sql(
        database,
        "SELECT id, user_id, guild_id FROM tables JOIN seats ON table_id = id "
        "WHERE id >= ? AND game = 'cottage' AND number = ? LIMIT 1",
        *(FINISHED, number % 2),
    )
    async with bot_on(database, source=release.source) as (wire, bot):
        await until_idle(bot)
        press = await wire.press(user_id, table_id, guild_id, f"panel:review:{table_id}::")
        await until(lambda: any(answer.files for answer in press.answers), 120)
        return press.answers[-1].at - press.at


async def review(releases: Sequence[Release], times: int) -> Json:
    """Of a Cottage Garden game of two, with a worker to start and nothing remembered."""
    return await _in_turns([partial(_review, each) for each in releases], times)
