"""`hedgerow setup`: from nothing to a token that Discord accepts, kept in `.env`."""

import asyncio
import os
import sys
from getpass import getpass
from typing import Any

import discord

from bot.chat.permissions import invitation
from bot.host import doctor
from bot.host.hosting import CannotRun, Rejected, could_be_a_token, reaching_discord
from bot.host.settings import ENV_FILE, Settings, as_pasted, read_env_file, read_settings, save

TRIES = 3
WHERE = """\
Hedgerow needs the token of a Discord bot of your own.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token. It needs no privileged intent.
"""


def lead_through() -> bool:
    """Tell whether the host wants the bot started. Raises CannotRun and BadSettings."""
    if not (sys.stdin and sys.stdin.isatty()):
        raise CannotRun(
            "`hedgerow setup` asks questions, and this is no terminal. Run it in one, or set "
            "DISCORD_TOKEN in the environment or in .env."
        )
    settings = read_settings()
    print(WHERE)
    try:
        token, application = _accepted_token(settings)
    except (EOFError, KeyboardInterrupt):
        print()
        raise CannotRun("Stopped. Nothing was changed.") from None
    save("DISCORD_TOKEN", token)
    print(f"Discord knows it as {application['name']}. It is saved in {ENV_FILE.absolute()}\n")
    print("Open this link to invite the bot to your server:\n")
    print(f"  {invitation(int(application['id']))}\n")
    print("Once it runs, type /hedgerow in a channel.")
    print("Discord asks for a privacy policy, which `hedgerow privacy` prints.\n", flush=True)
    _require_no_fault(token)
    return _wants_a_start()


def _accepted_token(settings: Settings) -> tuple[str, dict[str, Any]]:
    saved = as_pasted(read_env_file().get("discord_token", ""))
    keeping = ", or press Enter to keep the one in .env" if saved else ""
    for _ in range(TRIES):
        token = as_pasted(getpass(f"Paste the token{keeping}. It will not be shown: ")) or saved
        if not token:
            print("Nothing was pasted. In some terminals a right click pastes.")
        elif not could_be_a_token(token):
            print("That has characters that no token has. In some terminals a right click pastes.")
        elif application := _application(settings, token):
            return token, application
        else:
            print("Discord rejected that. The token is on the Bot page, and is no Client Secret.")
    raise CannotRun("No token was accepted, so nothing was changed.")


def _application(settings: Settings, token: str) -> dict[str, Any] | None:
    async def ask() -> dict[str, Any]:
        http = discord.http.HTTPClient(asyncio.get_running_loop())
        try:
            await http.static_login(token)
            return dict(await http.application_info())
        finally:
            await http.close()

    try:
        with reaching_discord(settings):
            return asyncio.run(asyncio.wait_for(ask(), doctor.PATIENCE))
    except Rejected:
        return None
    except CannotRun as fault:
        raise CannotRun(f"{fault} Nothing was changed.") from None


def _require_no_fault(token: str) -> None:
    if read_settings().token != token:
        name = next(each for each in os.environ if each.upper() == "DISCORD_TOKEN")
        raise CannotRun(
            f"The environment has another {name}, which wins over .env. Unset it, and then start "
            "the bot with `hedgerow run`."
        )
    if found := [each for each in doctor.findings(offline=False) if not each.well]:
        for each in found:
            print(f"FAULT {each.subject}: {each.words}", flush=True)
        raise CannotRun("Mend that, check with `hedgerow doctor`, and then use `hedgerow run`.")


def _wants_a_start() -> bool:
    print("From this folder, `hedgerow run` starts the bot, or in a clone ./run. Ctrl+C stops it.")
    try:
        return input("Start it now? [Y/n] ").strip().lower() in ("", "y", "yes")
    except (EOFError, KeyboardInterrupt):
        print()
        return False
