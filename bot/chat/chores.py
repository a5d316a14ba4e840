"""What falls due for a whole server: yesterday's podium, and its erasure."""

import asyncio
import logging

import discord

from bot.chat import faults, views
from bot.screens import daily
from bot.tables.daily import closes
from bot.tables.table import DAY, MINUTE
from bot.tables.tables import Tables
from data import dailies, guilds
from data.rows import Guild

log = logging.getLogger(__name__)

RETRY = 15 * MINUTE


class Chores:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._busy = False

    async def __call__(self) -> int | None:
        if self._busy:
            return None
        self._busy, database = True, self._tables.database
        try:
            while (guild := await guilds.next_due(database)) and guild.due_at:
                if guild.due_at > self._tables.clock():
                    return guild.due_at
                await (self._erase(guild) if guild.removed_at else self._post_podium(guild))
            return None
        finally:
            self._busy = False

    async def _erase(self, guild: Guild) -> None:
        database = self._tables.database
        if self._client.get_guild(guild.guild_id):
            await database.write(guilds.invited(guild.guild_id, self._tables.clock()))
            return
        await database.write(*guilds.erase(guild.guild_id))
        await database.flush()
        log.info("Erased the data of server %s", guild.guild_id)

    async def _post_podium(self, guild: Guild) -> None:
        database, now = self._tables.database, self._tables.clock()
        channel_id, yesterday, due_at = guild.podium_channel_id, now // DAY - 1, closes(now // DAY)
        board = await dailies.board(database, guild.guild_id, yesterday)
        try:
            if channel_id and board:
                message = await views.message(daily.podium(yesterday, board))
                async with asyncio.timeout(faults.PATIENCE):
                    await self._client.get_partial_messageable(channel_id).send(
                        view=message.view,
                        files=message.files(),
                        nonce=f"{guild.guild_id:x}p{yesterday:x}",
                        silent=True,
                    )
        except faults.FAULTS as fault:
            log.warning("Server %s: could not post its podium: %r", guild.guild_id, fault)
            if faults.passing(fault):
                due_at = now + RETRY
            elif faults.code(fault) == faults.UNKNOWN_CHANNEL:
                channel_id = None
        await database.write(guilds.set_podium(guild.guild_id, channel_id, channel_id and due_at))
