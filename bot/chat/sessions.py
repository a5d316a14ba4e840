"""discord.py keeps the servers of a shard's last session, also one that has removed the bot."""

from typing import Any

import discord


def forget_servers_that_are_gone(client: discord.Client) -> None:
    state = client._connection
    parse_ready = state.parsers["READY"]

    def ready(data: Any) -> None:
        # It lists those that are only out of reach too.
        listed = {int(each["id"]) for each in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                state.parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(data)

    state.parsers["READY"] = ready
