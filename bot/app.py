"""The Discord client, which joins the pieces up."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

import discord
from discord import app_commands

from bot.chat import commands, registration
from bot.chat.admission import Admission
from bot.chat.answers import Answers, Interaction
from bot.chat.delivery import Delivery
from bot.chat.messenger import Messenger
from bot.features import FEATURES
from bot.games import GAMES
from bot.screens.names import channel_label, cleaned
from bot.tables import servers
from bot.tables.jobs import Jobs
from bot.tables.table import DAY
from bot.tables.tables import Tables
from bot.tables.timers import Timers
from data.database import CannotSave, Database

log = logging.getLogger(__name__)

# SimCord takes a task that sleeps to be at rest, and one that waits on an event to be stuck.
CENTURY = 36525 * DAY
# Seconds. With it, stopping takes under five.
LAST_MOMENT = 3


def create_bot(
    database: Path, *, shards: int | None = 1, rng: Random | None = None
) -> discord.Client:
    """Build the bot on a SQLite file, which is created or migrated when it logs in.

    With `shards=None` Discord says how many to run. `rng` shuffles the seats and the deals.
    """
    return Hedgerow(Path(database), shards=shards, rng=rng)


def jobs_of(messenger: Messenger) -> Jobs:
    work = {kind: partial(job, messenger) for kind, job in FEATURES.jobs.items()}
    return Jobs(messenger.tables, work)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Hedgerow(discord.AutoShardedClient):
    tables: Tables

    def __init__(
        self,
        database: Path,
        *,
        shards: int | None,
        rng: Random | None = None,
        presses_a_second: int | None = None,
    ) -> None:
        """A simulator's players are quicker than any person, so only a host limits presses."""
        # There is no voice here, so its missing libraries are not worth a warning.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards,
        )
        self.tree = commands.Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._path = database
        self._rng = rng or SystemRandom()
        self._admission = Admission(presses_a_second)
        self._keeper: asyncio.Task[None] | None = None
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        self._database = await Database.open(self._path)
        self.tables = Tables(self._database, GAMES, _now, self._rng)
        for listener in FEATURES.on_finish:
            self.tables.on_finish(listener)
        messenger = Messenger(self, self.tables)
        self._timers = Timers(
            self.tables, Delivery(messenger, FEATURES).deliver, jobs_of(messenger)
        )
        self._answers = Answers(self.tables, self._timers, self._admission, FEATURES)
        self._keeper = asyncio.create_task(self._keep())
        await asyncio.sleep(0)
        commands.register(self.tree, self._answers)
        await registration.sync_if_changed(self.tree)

    async def _keep(self) -> None:
        """Close the database when cancelled, since a loop may be torn down without `close`."""
        try:
            await asyncio.sleep(CENTURY)
        finally:
            try:
                await self._admission.clear()
                await self._timers.close()
            except CannotSave as fault:
                log.warning("Could not note the time of stopping: %s", fault)
            finally:
                await self._database.close()

    async def finish_what_is_in_flight(self) -> None:
        """Turn new presses away, and give answers and notices a moment to go out."""
        if self._keeper:
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_MOMENT):
                    await asyncio.gather(self._admission.shut(), self._timers.wind_down())

    async def close(self) -> None:
        if keeper := self._keeper:
            self._keeper = None
            keeper.cancel()
            await asyncio.wait([keeper])
        await super().close()

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self._answers.to_press(interaction)

    async def on_ready(self) -> None:
        await servers.came_up_in(self.tables, {guild.id for guild in self.guilds})
        await self._note_names(*self.guilds)

    async def _note_names(self, *guilds: discord.Guild) -> None:
        names = {guild.id: cleaned(guild.name) for guild in guilds if guild.name}
        await servers.servers_named(self.tables, names)

    async def on_guild_update(self, _: object, guild: discord.Guild) -> None:
        await self._note_names(guild)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if self._keeper and not self._shards_down:
            await self._timers.start()

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        if self._keeper:
            await self._timers.pause()

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await servers.channel_named(self.tables, channel.id, channel_label(channel.name))
        await servers.permissions_changed(self.tables, channel.guild.id)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await servers.permissions_changed(self.tables, role.guild.id)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Without the members intent, this comes only for the bot's own roles.
        await servers.permissions_changed(self.tables, member.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await servers.channel_named(self.tables, event.thread_id, channel_label(event.data["name"]))
        await servers.permissions_changed(self.tables, event.guild_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await servers.channel_deleted(self.tables, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await servers.channel_deleted(self.tables, event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.removed(self.tables, guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_names(guild)
        await servers.invited(self.tables, guild.id)
