"""Single presses and start-up. Whatever is compared is measured in turns, in one run."""

import asyncio
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from benchmarks.population import MIX, RUNNING
from benchmarks.releases import bot_on, megabytes
from engine.rules import Json
from tests.wire.crowd import Player
from tests.wire.server import Press, Wire

TABLES = 100
_COMMANDS = ("stats", "leaderboard", "puzzle", "hedgerow")


async def _milliseconds(press: Press, *, picture: bool = True) -> float:
    answer = await asyncio.wait_for(press.answer, 30)
    assert answer.files if picture else answer.controls, answer.text
    # A pause, so that nothing of this press is still being done during the next.
    await asyncio.sleep(0.03)
    return 1000 * (answer.at - press.at)


async def planting(wire: Wire, database: Path, table_id: int) -> Press:
    player = Player.awaited(wire, database, table_id, tending=True)
    assert player is not None
    await _milliseconds(await player.press(player.play))
    assert player.panel is not None
    plots = [each for each in player.panel.controls if ":plant " in each]
    return await player.press(plots[table_id // len(MIX) % len(plots)])


async def measure(small: Path, large: Path) -> Json:
    times = defaultdict(list)
    async with AsyncExitStack() as stack:
        minimal, _ = await stack.enter_async_context(
            bot_on(small.with_name("minimal.db"), "-m", "benchmarks.minimal_bot")
        )
        wires = {
            each: (await stack.enter_async_context(bot_on(each)))[0] for each in (small, large)
        }
        for n in range(TABLES):
            times["minimal bot"].append(await _milliseconds(await minimal.press(2, 3, 4, "plant")))
            for size, database in (("small", small), ("large", large)):
                wire, server = wires[database], 1000 + n
                times[f"planting, {size}"].append(
                    await _milliseconds(await planting(wire, database, RUNNING + n * len(MIX)))
                )
                for name in _COMMANDS:
                    press = await wire.command(server * 100, 3, server, name)
                    times[f"{name}, {size}"].append(await _milliseconds(press, picture=False))
    ms = {name: median(each) for name, each in times.items()}
    return {
        "median ms": ms,
        "planting against the minimal bot": ms["planting, small"] / ms["minimal bot"],
        "large against small": {
            name: ms[f"{name}, large"] / ms[f"{name}, small"] for name in ("planting", *_COMMANDS)
        },
    }


async def start_up(large: Path) -> Json:
    """From starting the process to its first answer."""
    seconds, resident = defaultdict(list), {}
    for _ in range(5):
        for name, database in (("empty", large.with_name("empty.db")), ("large", large)):
            began = time.perf_counter()
            async with bot_on(database) as (wire, bot):
                await (await wire.command(2, 3, 1000, "games")).answer
                seconds[name].append(time.perf_counter() - began)
                resident[name] = megabytes(bot)
    ready = {name: median(each) for name, each in seconds.items()}
    return {"ready s": ready, "ratio": ready["large"] / ready["empty"], "resident MB": resident}
