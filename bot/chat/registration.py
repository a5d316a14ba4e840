"""Telling Discord of the commands, which it allows only so many times a day."""

import asyncio
import logging
from typing import Any

import discord
from discord.http import Route

from bot.chat import faults, reasons
from bot.chat.localising import Translator
from bot.chat.standing import Standing
from bot.runtime.times import HOUR, MINUTE

log = logging.getLogger(__name__)

Tree = discord.app_commands.CommandTree[discord.Client]

# Seconds: for which the start waits, and between attempts.
AT_THE_START, FIRST_WAIT, LONGEST_WAIT = 10, MINUTE, HOUR

_SLASH = discord.AppCommandType.chat_input.value
# Discord adds fields of its own, and leaves out those that are empty or false.
_OURS = (
    *("name", "description", "type", "options", "choices", "value", "required", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length", "contexts", "integration_types"),
    "default_member_permissions",
)
_TRANSLATIONS = ("name_localizations", "description_localizations")


def _essence(part: Any) -> Any:
    if isinstance(part, dict):
        # Discord is sent a number, and answers with its digits.
        if allowed := part.get("default_member_permissions"):
            part = part | {"default_member_permissions": str(allowed)}
        given = (key for key in _OURS if part.get(key) or type(part.get(key)) is int)
        translations = {key: part[key] for key in _TRANSLATIONS if part.get(key)}
        return {key: _essence(part[key]) for key in given} | translations
    return [*map(_essence, part)] if isinstance(part, list) else part


async def to_register(tree: Tree) -> list[Any] | None:
    """All that Discord should have, unless it has that already."""
    application = tree.client.application_id
    # Discord leaves the translations out unless asked, which discord.py cannot do.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    known: list[Any] = await tree.client.http.request(route, params={"with_localizations": "true"})
    ours = [each for each in known if each.get("type", _SLASH) == _SLASH]
    wanted = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
    if {c["name"]: _essence(c) for c in wanted} == {c["name"]: _essence(c) for c in ours}:
        return None
    # Discord refuses to drop the command that it adds for an Activity.
    return [*wanted, *(each for each in known if each not in ours)]


class Registration:
    """Games and the commands from before work without it, so it never keeps the bot down."""

    def __init__(self, tree: Tree, standing: Standing) -> None:
        self._tree, self._standing = tree, standing
        self._tasks: list[asyncio.Task[None]] = []

    async def begin(self) -> None:
        self._tasks = [first := asyncio.create_task(self._try())]
        await asyncio.wait([first], timeout=AT_THE_START)
        if first.done():
            first.result()
        else:
            # discord.py sleeps out a 429, which at the daily limit takes hours.
            self._refused(
                "Discord is slow to answer, or has asked for a wait, as at its daily limit"
            )
        if self._standing.commands_refused:
            self._tasks.append(asyncio.create_task(self._keep_trying(first)))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_trying(self, first: asyncio.Task[None]) -> None:
        await first
        wait = FIRST_WAIT
        while self._standing.commands_refused:
            await asyncio.sleep(wait)
            await self._try()
            wait = min(4 * wait, LONGEST_WAIT)

    async def _try(self) -> None:
        client = self._tree.client
        assert client.application_id is not None
        try:
            if commands := await to_register(self._tree):
                await client.http.bulk_upsert_global_commands(client.application_id, commands)
                log.info("Registered the commands")
        except faults.FAULTS as fault:
            self._refused(reasons.of(fault))
        else:
            self._standing.commands_refused = None

    def _refused(self, reason: str) -> None:
        log.warning("The commands are not registered, and will be tried again: %s", reason)
        self._standing.commands_refused = reason
