"""The same bot in a simulated Discord, served to a browser on this machine."""

import asyncio
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.hosting import CannotRun, cancel_on_sigterm
from bot.tables import workers

SEATS = ("Wren", "Robin", "Hazel", "Rowan")
TOPIC = "Type /garden new to open a game. Switch seats with “Viewing as”."
WELCOME = (
    "Welcome to the Hedgerow demo! Type `/garden tutorial` or `/garden new` below, and send it "
    "with the arrow. In a lobby, **Start** plays solo. "
    "To play with company, switch seats with **Viewing as** and press **Join** first."
)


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
    async with simcord.run(create_bot(database), settle_timeout=60) as env:
        env.backend.bot_user.name = "Hedgerow"
        guild = env.create_guild("Hedgerow demo")
        channel = guild.create_text_channel("garden", topic=TOPIC)
        seats = [guild.add_member(env.create_user(name)) for name in SEATS]
        await guild.create_webhook(channel, "Hedgerow demo").send(WELCOME)
        async with env.preview(channel, viewers=seats, layout="channel", port=port) as preview:
            print(f"The demo is at {preview.url}")
            print(
                "Type /garden new there. Ctrl+C stops it, and its games are not kept.", flush=True
            )
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()
