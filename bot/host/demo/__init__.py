"""The same bot in a simulated Discord, served to a browser on this machine."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.host.demo.visit import open_visit
from bot.host.demo.web import serving
from bot.host.hosting import CannotRun, cancel_on_sigterm
from bot.runtime import workers


def run(port: int | None, *, browser: bool) -> None:
    """Raises CannotRun."""
    # The simulated server is gone when the demo stops, so its games need not outlive it.
    with (
        TemporaryDirectory(prefix="hedgerow-demo-") as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        try:
            asyncio.run(_serve(Path(folder) / "demo.db", port, browser))
        except (OSError, simcord.SetupError) as error:
            raise CannotRun(f"The demo cannot start: {error}") from None
        finally:
            workers.close()


async def _serve(database: Path, port: int | None, browser: bool) -> None:
    cancel_on_sigterm()
    async with open_visit(database) as visit, serving(visit, port) as address:
        print(f"The demo is at {address}")
        print("Press Set up games there. Ctrl+C stops it, and its games are not kept.", flush=True)
        if browser:
            await asyncio.to_thread(webbrowser.open, address)
        await visit.keep_going()
