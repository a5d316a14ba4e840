"""One club's screens, as its history grows ten times as long."""

import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import Mock

from benchmarks.population import CLUB, WEEK_ENDS, populate_club
from bot.app import DECLARED, LISTENERS
from bot.features.club import records
from bot.features.digest.posts import WEEK
from bot.features.digest.screens import digest
from bot.features.home.page import home
from bot.features.puzzles.actions import listing
from bot.features.stats.actions import stats
from bot.screens.parts import Screen
from bot.tables.model.visitor import Visitor
from bot.tables.service.services import Services
from data.club import Club
from data.database import Database
from engine.rules import Json
from render.picture import Picture

SIZES = {"small": 200, "large": 2_000}
TIMES = 60
_HERE = Club(CLUB, frozenset({CLUB}))


def _member(number: int) -> Visitor:
    return Visitor(number % 10 + 100, "Player", CLUB, around=Mock())


async def _home(services: Services, number: int) -> Screen:
    return await services.serve(home)(_member(number))


async def _puzzles(services: Services, number: int) -> Screen:
    return await services.serve(listing)(_member(number))


async def _stats(services: Services, number: int) -> Screen:
    visitor = _member(number)
    return await stats(services.storage, visitor, (visitor.id, visitor.name), "seedkeepers")


async def _records(services: Services, number: int) -> Screen:
    return [await records.standing(services.storage, _HERE, "seedkeepers")]


async def _digest(services: Services, number: int) -> Screen:
    until = WEEK_ENDS - number % 5 * WEEK
    return await digest(services.tables, services.storage, _HERE, until - WEEK, until)


_SCREENS: dict[str, Callable[[Services, int], Awaitable[Screen]]] = {
    "home": _home,
    "puzzles": _puzzles,
    "stats": _stats,
    "records": _records,
    "digest": _digest,
}


async def measure(folder: Path) -> Json:
    """Each screen is read and drawn, with the two clubs taking turns."""
    times, clubs = defaultdict(list), {}
    async with AsyncExitStack() as stack:
        for size, games in SIZES.items():
            await populate_club(path := folder / f"{size} club.db", games)
            database = await Database.open(path)
            stack.push_async_callback(database.close)
            clubs[size] = Services(database, DECLARED, LISTENERS, lambda: WEEK_ENDS, Random(1))
        for number in range(TIMES):
            for name, make in _SCREENS.items():
                # Whichever draws a thing first pays for it.
                for size in sorted(clubs, reverse=number % 2 == 1):
                    began = time.perf_counter()
                    screen = await make(clubs[size], number)
                    times[f"{name} undrawn, {size}"].append(1000 * (time.perf_counter() - began))
                    drawn = [part.draw() if isinstance(part, Picture) else part for part in screen]
                    times[f"{name}, {size}"].append(1000 * (time.perf_counter() - began))
                    assert any(drawn)
    ms = {name: median(each) for name, each in times.items()}
    names = sorted({name.partition(",")[0] for name in ms})
    ratios = {name: ms[f"{name}, large"] / ms[f"{name}, small"] for name in names}
    return {"median ms": ms, "large against small": ratios}
