"""The least that the bot needs to be allowed."""

import discord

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
    lacking = [
        name for flag, name in _NAMES.items() if flag != needless and not getattr(granted, flag)
    ]
    locked = isinstance(interaction.channel, discord.Thread) and interaction.channel.locked
    return lacking + ["an unlocked thread"] * locked
