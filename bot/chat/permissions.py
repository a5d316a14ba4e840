"""The least that the bot needs to be allowed."""

import discord

from bot.tables.table import Refusal
from engine.words import listed

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}


def invitation(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing(interaction: discord.Interaction[discord.Client]) -> list[str]:
    if interaction.guild_id is None:
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    granted = interaction.app_permissions
    return [
        name for flag, name in _NAMES.items() if flag != needless and not getattr(granted, flag)
    ]


def require(interaction: discord.Interaction[discord.Client]) -> None:
    if lacking := missing(interaction):
        raise Refusal(
            f"I cannot keep a table here without {listed(f'**{name}**' for name in lacking)}. "
            "A moderator can allow that in this channel's permissions."
        )
    if isinstance(interaction.channel, discord.Thread) and interaction.channel.locked:
        raise Refusal("This thread is locked, so I cannot keep a table in it.")
