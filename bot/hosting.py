"""Running the real bot."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.chat.permissions import invitation
from bot.settings import Settings
from data.database import UnusableDatabase

TOKEN_HELP = "Copy one from the Bot page of https://discord.com/developers/applications into .env."


class CannotRun(Exception):
    """The message is one line that says why, and what to do."""


def run(settings: Settings) -> None:
    """Run until interrupted. Raises CannotRun."""
    token = settings.discord_token.get_secret_value()
    if not token:
        raise CannotRun(f"DISCORD_TOKEN is not set. {TOKEN_HELP}")
    if not token.isascii() or not token.isprintable() or " " in token:
        raise CannotRun(f"DISCORD_TOKEN has characters that no token has. {TOKEN_HELP}")
    set_up_logging(settings.hedgerow_log_level)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise CannotRun(f"Discord rejected DISCORD_TOKEN. {TOKEN_HELP}") from None
    except UnusableDatabase as error:
        raise CannotRun(f"{error} HEDGEROW_DATABASE sets where it is.") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise CannotRun("Discord cannot be reached. Check this machine's network.") from None
    except discord.HTTPException as error:
        raise CannotRun(f"Discord answered {error.status} at start-up. Try again later.") from None


def set_up_logging(level: str) -> None:
    # Libraries stay at INFO and above: their debug lines hold the tokens of interactions.
    logging.basicConfig(
        level="INFO" if level == "DEBUG" else level,
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
    )
    logging.getLogger("bot").setLevel(level)


def cancel_on_sigterm() -> None:
    """Let a service manager stop the running task as cleanly as Ctrl+C does."""
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def _serve(settings: Settings, token: str) -> None:
    cancel_on_sigterm()
    async with create_bot(settings.hedgerow_database, shards=None) as bot:
        await bot.login(token)
        assert bot.application_id is not None
        print(f"Logged in as {bot.user}. Games are kept in {settings.hedgerow_database}")
        print(f"Invite the bot to a server: {invitation(bot.application_id)}", flush=True)
        await bot.connect()
