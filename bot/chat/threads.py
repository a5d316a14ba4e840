"""The requests that make a thread and add people to it. Discord's faults go to the caller."""

from typing import Final

import discord

from bot.chat import faults, views

# Minutes, and the longest there is.
ARCHIVE_AFTER: Final = 10080


class Threads:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def forum(self, channel_id: int) -> discord.ForumChannel | None:
        channel = self._client.get_channel(channel_id)
        return channel if isinstance(channel, discord.ForumChannel) else None

    async def start(self, channel_id: int, message_id: int, name: str) -> None:
        """The thread has the id of its message, so asking again makes no second one."""
        if self._client.get_channel(message_id):
            return
        try:
            await self._client.http.start_thread_with_message(
                channel_id, message_id, name=name, auto_archive_duration=ARCHIVE_AFTER
            )
        except discord.HTTPException as fault:
            if fault.code != faults.HAS_A_THREAD:
                raise

    async def post(
        self, forum: discord.ForumChannel, name: str, message: views.Message, table_id: int
    ) -> tuple[int, int]:
        """The post and its first message.

        A forum takes no nonce, so one from before a crash is looked for first.
        """
        for thread in forum.threads:
            if thread.owner_id == forum.guild.me.id and thread.name == name:
                async for first in thread.history(limit=1, oldest_first=True):
                    if f":{table_id}:" in str([each.to_dict() for each in first.components]):
                        return thread.id, first.id
        made = await forum.create_thread(
            name=name, view=message.view, silent=True, auto_archive_duration=ARCHIVE_AFTER
        )
        return made.thread.id, made.message.id

    async def rename(self, thread_id: int, name: str) -> None:
        await self._client.http.edit_channel(thread_id, name=name)

    async def add(self, thread_id: int, user_id: int) -> None:
        await self._client.http.add_user_to_thread(thread_id, user_id)
