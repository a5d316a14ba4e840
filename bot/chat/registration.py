"""Telling Discord of the commands, which it allows only so many times a day."""

import logging
from typing import Any

import discord
from discord.http import Route

from bot.chat.localising import Translator

log = logging.getLogger(__name__)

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


async def sync_if_changed(tree: discord.app_commands.CommandTree[discord.Client]) -> None:
    application, http = tree.client.application_id, tree.client.http
    assert application is not None
    # Discord leaves the translations out unless asked, which discord.py cannot do.
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    known: list[Any] = await http.request(route, params={"with_localizations": "true"})
    ours = [each for each in known if each.get("type", _SLASH) == _SLASH]
    wanted = [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]
    if {c["name"]: _essence(c) for c in wanted} != {c["name"]: _essence(c) for c in ours}:
        # Discord refuses to drop the command that it adds for an Activity.
        others = [each for each in known if each not in ours]
        await http.bulk_upsert_global_commands(application, [*wanted, *others])
        log.info("Registered the commands")
