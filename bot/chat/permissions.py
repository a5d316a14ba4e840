"""The least that the bot needs to be allowed."""

import discord

from engine.phrases import phrase

_NAMES = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "attach_files": phrase("Attach Files"),
}
# For starting a thread from a message, or finding a forum post again.
_FOR_THREADS = {
    "create_public_threads": phrase("Create Public Threads"),
    "read_message_history": phrase("Read Message History"),
}


def invitation(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_NAMES | _FOR_THREADS, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing(interaction: discord.Interaction[discord.Client]) -> list[str]:
    if interaction.guild_id is None:
        return []
    return lacking(interaction.channel, interaction.app_permissions)


def lacking(channel: object, granted: discord.Permissions) -> list[str]:
    in_thread = isinstance(channel, discord.Thread)
    needless = "send_messages" if in_thread else "send_messages_in_threads"
    names: list[str] = [
        name for flag, name in _NAMES.items() if flag != needless and not getattr(granted, flag)
    ]
    locked = isinstance(channel, discord.Thread) and channel.locked
    return [*names, phrase("an unlocked thread")] if locked else names


def lacking_for_threads(parent: object, granted: discord.Permissions) -> list[str]:
    needed = _NAMES | _FOR_THREADS
    if isinstance(parent, discord.ForumChannel):
        del needed["create_public_threads"]
    return [name for flag, name in needed.items() if not getattr(granted, flag)]
