"""Telling Discord of the commands, which it allows only so many times a day."""

import logging
from typing import Any

import discord

log = logging.getLogger(__name__)

# Discord adds fields of its own, and leaves out those that are empty or false.
_OURS = (
    *("name", "description", "type", "options", "choices", "value", "required", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length", "contexts", "integration_types"),
)


def _essence(part: Any) -> Any:
    if isinstance(part, dict):
        given = (key for key in _OURS if part.get(key) or type(part.get(key)) is int)
        return {key: _essence(part[key]) for key in given}
    return [*map(_essence, part)] if isinstance(part, list) else part


async def sync_if_changed(tree: discord.app_commands.CommandTree[discord.Client]) -> None:
    assert tree.client.application_id is not None
    known = await tree.client.http.get_global_commands(tree.client.application_id)
    wanted = {each.name: _essence(each.to_dict(tree)) for each in tree.get_commands()}
    if wanted != {each["name"]: _essence(each) for each in known}:
        await tree.sync()
        log.info("Registered the commands")
