"""`hedgerow doctor`: what would keep the bot from running, and how to mend it."""

import asyncio
import os
import platform
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.chat.permissions import invitation
from bot.host.hosting import CannotRun, check_the_machine, reaching_discord, require_token
from bot.host.settings import DISCORD_API, BadSettings, Settings, read_settings
from data.backups import days_kept
from data.files import Damaged, UnusableDatabase, examine
from data.library import sqlite_version

LEAST_FREE_MEGABYTES = 50
PATIENCE = 20
_HELLO = 10


class Finding(NamedTuple):
    subject: str
    well: bool
    words: str
    # It is worth knowing, and keeps the bot from nothing.
    note: bool = False


def findings(*, offline: bool) -> Iterator[Finding]:
    try:
        settings = read_settings()
    except BadSettings as fault:
        yield Finding("Settings", False, f"{fault} .env.example explains each setting.")
        return
    yield Finding("Settings", True, "\n".join(["in effect:", *_in_effect(settings)]))
    yield _machine(settings)
    yield _finding("Database", partial(_database, settings))
    yield _finding("Backups", partial(_backups, settings))
    token = _finding("Token", lambda: f"{len(require_token(settings))} characters.")
    yield token
    if token.well and not offline:
        application: dict[str, Any] = {}
        yield _finding("Connection", partial(_connection, settings, application))
        yield from _of_the(application) if application else ()


def _finding(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, check())
    except CannotRun as fault:
        return Finding(subject, False, str(fault))


def _in_effect(settings: Settings) -> Iterator[str]:
    values = dict(settings) | {"discord_token": "(hidden)" if settings.token else "(not set)"}
    values["hedgerow_heartbeat_url"] = "(hidden)" if settings.heartbeat else "(not set)"
    if settings.hedgerow_discord_api != DISCORD_API:
        # A proxy's address may hold its key, and this is pasted into bug reports.
        values["hedgerow_discord_api"] = "(a proxy, hidden)"
    values["hedgerow_backup_folder"] = settings.backup_folder
    return (f"  {name.upper()}={value}" for name, value in values.items())


def _machine(settings: Settings) -> Finding:
    try:
        warning = check_the_machine(settings)
    except CannotRun as fault:
        return Finding("Machine", False, str(fault))
    about = f"{platform.system()}, Python {platform.python_version()}, SQLite {sqlite_version()}."
    return Finding("Machine", True, warning or about, note=bool(warning))


def _nearest_folder(path: Path, elsewhere: str) -> Path:
    folder = next(each for each in path.absolute().parents if os.path.exists(each))  # noqa: PTH110
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise CannotRun(f"{folder} is no folder that I may write in. Change that, {elsewhere}.")
    return folder


def _backups(settings: Settings) -> str:
    kept = settings.hedgerow_backups_kept
    age = f"Any copy that the bot made goes after {days_kept(kept)} days."
    if not kept:
        return f"no daily ones. {age}"
    _nearest_folder(settings.backup_folder / "any", "or point HEDGEROW_BACKUP_FOLDER elsewhere")
    return f"one a day, and the latest {kept} are kept. {age}"


def _database(settings: Settings) -> str:
    path = settings.hedgerow_database.absolute()
    elsewhere = "or point HEDGEROW_DATABASE elsewhere"
    folder = _nearest_folder(path, elsewhere)
    if shutil.disk_usage(folder).free < LEAST_FREE_MEGABYTES * 10**6:
        raise CannotRun(
            f"The disk has under {LEAST_FREE_MEGABYTES} MB free. Make room, {elsewhere}."
        )
    if not path.exists():
        return "not there yet, and made at the first start."
    try:
        schema = examine(path)
    except UnusableDatabase as fault:
        # A restore would move aside a file that is somebody else's.
        if not isinstance(fault, Damaged):
            raise CannotRun(f"{fault} HEDGEROW_DATABASE sets where the database is.") from None
        raise CannotRun(f"{fault} Use `hedgerow restore` with a backup, {elsewhere}.") from None
    if not os.access(path, os.W_OK):
        raise CannotRun(f"{path} is read-only. Let this user write to it, {elsewhere}.")
    return f"sound, with schema {schema}."


def _of_the(application: dict[str, Any]) -> Iterator[Finding]:
    if application.get("bot_public"):
        public = "on, so anyone with the link can add the bot. The Bot page turns that off."
        yield Finding("Public Bot", True, public, note=True)
    else:
        yield Finding("Public Bot", True, "off, so only you can add the bot to a server.")
    if application.get("bot_require_code_grant"):
        required = "required, so the invitation link cannot work. Turn that off on the Bot page."
        yield Finding("OAuth2 code grant", False, required)
    if link := application.get("privacy_policy_url"):
        yield Finding("Privacy policy", True, link)
    else:
        missing = (
            "no link, which Discord's terms ask for. Publish what `hedgerow privacy` prints, and "
            "add its address on the General Information page."
        )
        yield Finding("Privacy policy", True, missing, note=True)


def _connection(settings: Settings, application: dict[str, Any]) -> str:
    """It fills in `application`, which may be known even if the connection then fails."""
    with reaching_discord(settings):
        return asyncio.run(asyncio.wait_for(_greeted(settings.token, application), PATIENCE))


async def _greeted(token: str, application: dict[str, Any]) -> str:
    """It stops short of opening a session, so a bot that is running is not disturbed."""
    http = discord.http.HTTPClient(asyncio.get_running_loop())
    try:
        user = await http.static_login(token)
        application.update(await http.application_info())
        _, gateway, _ = await http.get_bot_gateway()
    finally:
        await http.close()
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{gateway}?v=10") as socket:
        hello = await socket.receive()
        if hello.type is not aiohttp.WSMsgType.TEXT or hello.json().get("op") != _HELLO:
            raise CannotRun("Discord's gateway did not greet me. Allow WebSocket connections out.")
    if application.get("interactions_endpoint_url"):
        raise CannotRun(
            "The application has an Interactions Endpoint URL, so presses would go there. "
            "Clear it on the General Information page."
        )
    return f"logged in as {user['username']}. Invitation: {invitation(int(application['id']))}"
