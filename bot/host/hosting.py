"""Running the real bot."""

import asyncio
import gc
import logging
import re
import signal
import ssl
import sys
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket

from bot.app import Hedgerow
from bot.chat.permissions import invitation
from bot.host import status, troubles, volumes
from bot.host.alerts import Alerts
from bot.host.settings import DISCORD_API, Settings
from bot.host.upkeep import Upkeep
from bot.runtime import memory, workers
from data import backups
from data.database import CannotSave
from data.files import UnusableDatabase, claimed
from data.library import sqlite_fault

log = logging.getLogger(__name__)

TOKEN_HELP = (
    "Run `hedgerow setup`, or copy one from the Bot page of "
    "https://discord.com/developers/applications into .env."
)
PRESSES_A_SECOND = 20
AUTHENTICATION_FAILED = 4004


class CannotRun(Exception):
    """The message is one line that says why, and what to do."""


class Rejected(CannotRun):
    """Discord does not know the token."""


def could_be_a_token(text: str) -> bool:
    return text.isascii() and text.isprintable() and " " not in text


def require_token(settings: Settings) -> str:
    """Raises CannotRun."""
    token = settings.token
    if not token:
        raise CannotRun(f"DISCORD_TOKEN is not set. {TOKEN_HELP}")
    if not could_be_a_token(token):
        raise CannotRun(f"DISCORD_TOKEN has characters that no token has. {TOKEN_HELP}")
    return token


@contextmanager
def reaching_discord(settings: Settings) -> Iterator[None]:
    """Raises CannotRun for whatever keeps the bot out."""
    discord.http.Route.BASE = settings.hedgerow_discord_api
    rejected = Rejected(f"Discord rejected DISCORD_TOKEN. {TOKEN_HELP}")
    try:
        yield
    except discord.LoginFailure:
        raise rejected from None
    except discord.ConnectionClosed as error:
        closed = CannotRun(f"Discord closed the connection with code {error.code}. Start again.")
        raise (rejected if error.code == AUTHENTICATION_FAILED else closed) from None
    except ssl.SSLCertVerificationError:
        raise CannotRun(
            "Discord was reached, but its certificate cannot be checked. Install this machine's CA "
            "certificates (on macOS, run Python's Install Certificates), and check its clock."
        ) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise CannotRun("Discord cannot be reached. Check this machine's network.") from None
    except discord.HTTPException as error:
        raise CannotRun(f"Discord answered {error.status} at start-up. Try again later.") from None


def check_the_machine(settings: Settings) -> str | None:
    """Return a warning, if there is one. Raises CannotRun."""
    if fault := sqlite_fault():
        raise CannotRun(fault)
    warning = volumes.warning(settings.hedgerow_database)
    if warning and not settings.hedgerow_database.exists():
        raise CannotRun(f"No database was made. {warning}")
    return warning


def run(settings: Settings) -> None:
    """Run until interrupted. Raises CannotRun."""
    token = require_token(settings)
    _set_up_logging(settings.hedgerow_log_level, token)
    if warning := check_the_machine(settings):
        log.warning("%s", warning)
    memory.use_sparingly()
    try:
        with (
            claimed(settings.hedgerow_database),
            reaching_discord(settings),
            suppress(KeyboardInterrupt, asyncio.CancelledError),
        ):
            # One from a run that crashed would say that this one is connected.
            status.write_report(settings.hedgerow_database, None)
            backups.note_a_loss(settings.hedgerow_database, settings.backup_folder)
            _run(_serve(settings, token))
    except CannotSave as error:
        raise CannotRun(f"{settings.hedgerow_database} cannot be written: {error}.") from None
    except UnusableDatabase as error:
        raise CannotRun(f"{error} HEDGEROW_DATABASE sets where it is.") from None
    finally:
        workers.close()


def _run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


class _WithoutTokens(logging.Formatter):
    """A library's error can quote a request, and an interaction's address holds its token."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._tokens = re.compile(rf"{re.escape(token)}|(/(?:webhooks|interactions)/\d+/)[\w.-]+")

    def format(self, record: logging.LogRecord) -> str:
        return self._tokens.sub(r"\1[token]", super().format(record))


def _set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutTokens(token))
    # Libraries stay at INFO and above: their debug lines hold whole messages.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False


def cancel_on_sigterm() -> None:
    """Let a service manager stop the running task as cleanly as Ctrl+C does."""
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def _serve(settings: Settings, token: str) -> None:
    cancel_on_sigterm()
    bot = Hedgerow(
        settings.hedgerow_database,
        shards=None,
        presses_a_second=PRESSES_A_SECOND,
        backups_kept=settings.hedgerow_backups_kept,
    )
    async with bot:
        try:
            await bot.login(token)
        except (CannotSave, UnusableDatabase):
            await Alerts(bot, settings).before_giving_up(troubles.DATABASE)
            raise
        if settings.hedgerow_discord_api != DISCORD_API:
            # discord.py would go back to Discord's own gateway for a new session.
            gateway = (await bot.http.get_bot_gateway())[1]
            DiscordWebSocket.DEFAULT_GATEWAY = type(DiscordWebSocket.DEFAULT_GATEWAY)(gateway)
        bot.services.uptime.compare_with(time.monotonic)
        assert bot.application_id is not None
        print(f"Logged in as {bot.user}. Games are kept in {settings.hedgerow_database}")
        print(f"Invite the bot to a server: {invitation(bot.application_id)}", flush=True)
        # What has been loaded so far stays, and the collector need not pause to look at it again.
        gc.collect()
        gc.freeze()
        # A press makes thousands of objects that go with it, and need never be looked at.
        gc.set_threshold(5_000, 3, 3)
        # SQLite's thread waits this long for the interpreter after each statement.
        sys.setswitchinterval(0.0005)
        try:
            with Upkeep(settings, bot).going():
                await bot.connect()
        finally:
            await bot.finish_what_is_in_flight()
