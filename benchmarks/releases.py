"""The code that is measured: this checkout, and perhaps an earlier commit beside it."""

import asyncio
import os
import subprocess
import sys
import tomllib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from shutil import copyfile, unpack_archive
from typing import NamedTuple

import psutil

from benchmarks.deals import deal_anew
from tests.wire.crowd import sql
from tests.wire.process import ROOT, Process, running
from tests.wire.server import Wire, open_wire

THIS = "this checkout"
_POPULATE = (
    "import asyncio, pathlib, sys; from benchmarks.population import populate; "
    "asyncio.run(populate(pathlib.Path(sys.argv[1]), *map(int, sys.argv[2:])))"
)


class Release(NamedTuple):
    name: str
    source: Path
    # For its databases.
    folder: Path

    def python(self, *arguments: object) -> str:
        """What Python prints, run on this release's code."""
        command = [sys.executable, *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": str(self.source)}
        return subprocess.check_output(command, cwd=self.folder, env=environment, text=True)

    def database(self, finished: int, running: int) -> Path:
        """With so many games, in the release's own schema. It is made once."""
        path = self.folder / f"{finished}-{running}.db"
        if not path.exists():
            self.python("-c", _POPULATE, path, finished, running)
            # As the wire names them, or else every first press would be a change of name.
            sql(path, "UPDATE seats SET name = 'Player ' || user_id WHERE user_id")
            deal_anew(path)
        return path

    def copy_of(self, finished: int, running: int) -> Path:
        """One to change. It takes the place of the last."""
        for old in self.folder.glob("scratch.db*"):
            old.unlink()
        copy = Path(copyfile(self.database(finished, running), self.folder / "scratch.db"))
        # Or else the bot's first checkpoint would wait for all of it to reach the disk.
        with copy.open("r+b") as file:
            os.fsync(file)
        return copy

    def scratch_database(self) -> Path:
        return self.copy_of(1_000, 1_500)


def to_measure(against: str | None, folder: Path) -> list[Release]:
    """This checkout first."""
    found = [Release(THIS, ROOT, folder / "this")]
    if against:
        archive = folder / "earlier.tar"
        subprocess.run(["git", "archive", "--output", archive, "--", against], cwd=ROOT, check=True)
        unpack_archive(archive, folder / "source", filter="data")
        found.append(Release(against, folder / "source", folder / "earlier"))
    for each in found:
        each.folder.mkdir()
    return found


def _command_of(source: Path) -> tuple[str, str]:
    """Its module differs from release to release."""
    project = tomllib.loads((source / "pyproject.toml").read_text("utf-8"))["project"]
    module, _, name = project["scripts"]["hedgerow"].partition(":")
    return "-c", f"from {module} import {name}; {name}()"


@asynccontextmanager
async def bot_on(
    database: Path, *arguments: str, source: Path = ROOT, **settings: str
) -> AsyncIterator[tuple[Wire, Process]]:
    async with open_wire() as wire:
        if await asyncio.to_thread(database.exists):
            wire.guilds = [each for (each,) in sql(database, "SELECT guild_id FROM guilds")]
        arguments = arguments or (*_command_of(source), "run")
        async with running(wire, database, *arguments, PYTHONPATH=str(source), **settings) as bot:
            yield wire, bot


def _with_workers(bot: Process) -> list[psutil.Process]:
    process = psutil.Process(bot.process.pid)
    return [process, *process.children()]


def megabytes(bot: Process, *, workers: bool = False) -> float:
    process, *others = _with_workers(bot)
    return sum(each.memory_info().rss for each in (others if workers else [process])) / 1e6


def proportional_megabytes(bot: Process) -> float:
    """With its workers, and shared pages counted once. Only Linux can tell that."""
    found = [each.memory_full_info() for each in _with_workers(bot)]
    return float(sum(getattr(each, "pss", each.rss) for each in found) / 1e6)


@asynccontextmanager
async def most_memory(bot: Process) -> AsyncIterator[dict[str, float]]:
    """Megabytes: resident in the bot and in its workers, and proportional together."""
    most = dict.fromkeys(("bot", "workers", "together"), 0.0)

    def measure() -> None:
        sizes = megabytes(bot), megabytes(bot, workers=True), proportional_megabytes(bot)
        most.update((name, max(most[name], size)) for name, size in zip(most, sizes, strict=True))

    async def watch() -> None:
        while True:
            await asyncio.sleep(1)
            await asyncio.to_thread(measure)

    watching = asyncio.create_task(watch())
    try:
        yield most
    finally:
        watching.cancel()


def cpu_seconds(bot: Process, *, workers: bool = False) -> float:
    processes = _with_workers(bot)
    return sum(sum(each.cpu_times()[:2]) for each in (processes if workers else processes[:1]))


async def until_idle(bot: Process) -> None:
    before = -1.0
    while (now := cpu_seconds(bot, workers=True)) - before > 0.1:
        before = now
        await asyncio.sleep(0.5)
