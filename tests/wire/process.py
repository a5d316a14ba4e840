"""The real `hedgerow` command as a process of its own, which can reach only the wire."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from tests.wire.server import TOKEN, Wire

ROOT = Path(__file__).parents[2]
HEDGEROW = ("-c", "from bot.host.cli import app; app()")


async def until(condition: Callable[[], object], seconds: float = 30) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Process:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout is not None
        self.process = process
        self._output = asyncio.create_task(process.stdout.read())

    @classmethod
    async def start(cls, wire: Wire, database: Path, *arguments: str, **settings: str) -> "Process":
        """The arguments are Python's."""
        ours = {"DISCORD_TOKEN": TOKEN, "HEDGEROW_DATABASE": str(database), **settings}
        return cls(
            await asyncio.create_subprocess_exec(
                sys.executable,
                *arguments,
                cwd=database.parent,
                env={
                    **os.environ,
                    "PYTHONPATH": str(ROOT),
                    "HEDGEROW_DISCORD_API": wire.api,
                    **ours,
                },
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        )

    async def ended(self) -> tuple[int, str]:
        """The exit status, and all that it printed."""
        return await self.process.wait(), (await self._output).decode()


@asynccontextmanager
async def running(
    wire: Wire, database: Path, *arguments: str, **settings: str
) -> AsyncIterator[Process]:
    """The bot, once it has connected. It is killed in the end, unless it has stopped."""
    wire.connected.clear()
    bot = await Process.start(wire, database, *(arguments or (*HEDGEROW, "run")), **settings)
    waits = [asyncio.create_task(each) for each in (wire.connected.wait(), bot.process.wait())]
    try:
        await asyncio.wait(waits, timeout=60, return_when=asyncio.FIRST_COMPLETED)
        assert bot.process.returncode is None, await bot.ended()
        assert wire.connected.is_set()
        yield bot
    finally:
        if bot.process.returncode is None:
            bot.process.kill()
        await bot.process.wait()
        for each in waits:
            each.cancel()
