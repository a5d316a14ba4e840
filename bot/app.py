"""The Discord client, which joins the pieces up."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, ParamSpec

import discord
from discord.gateway import ReconnectWebSocket

from bot.chat import commands, faults, rate_limits, sessions
from bot.chat.admission import Admission
from bot.chat.answers import Answers, Interaction
from bot.chat.delivery import Delivery
from bot.chat.feature import Host
from bot.chat.messenger import Messenger
from bot.chat.registration import Registration
from bot.chat.standing import Standing
from bot.features import FEATURES
from bot.games import GAMES
from bot.runtime.gate import Gate
from bot.runtime.times import DAY, MINUTE
from bot.screens.names import HIDDEN, channel_label, cleaned
from bot.tables.model.table import Declared
from bot.tables.service.jobs import Jobs, TryLater
from bot.tables.service.services import Listeners, Services
from bot.tables.service.timers import Timers
from data.database import CannotSave, Database

Arguments = ParamSpec("Arguments")

# SimCord takes a task that sleeps to be at rest, and one that waits on an event to be stuck.
CENTURY = 36525 * DAY
# Seconds. With it, stopping takes under five.
LAST_MOMENT = 3
# A job may take as long as so many of the slowest.
REQUESTS_IN_A_JOB = 5


def create_bot(
    database: Path, *, shards: int | None = 1, rng: Random | None = None
) -> discord.Client:
    """Build the bot on a SQLite file, which is created or migrated when it logs in.

    With `shards=None` Discord says how many to run. `rng` shuffles the seats and the deals.
    """
    return Hedgerow(Path(database), shards=shards, rng=rng)


# The core learns of games and features from these two alone.
DECLARED = Declared(
    GAMES,
    {kind.key: kind for kind in FEATURES.kinds},
    {subject.key: subject for subject in FEATURES.notices},
)
LISTENERS = Listeners(
    on_finish=FEATURES.on_finish,
    on_listing=FEATURES.on_listing,
    on_server=FEATURES.on_server,
    on_member_lost=FEATURES.on_member_lost,
)


def jobs_of(messenger: Messenger) -> Jobs:
    return Jobs(
        messenger.storage, {kind: partial(_patiently, messenger, kind) for kind in FEATURES.jobs}
    )


async def _patiently(messenger: Messenger, kind: str, key: int) -> int | None:
    if kind in FEATURES.can_wait and messenger.gate.behind:
        return messenger.storage.clock() + MINUTE
    try:
        async with messenger.patience(REQUESTS_IN_A_JOB):
            return await FEATURES.jobs[kind](messenger, key)
    except faults.FAULTS as fault:
        raise TryLater(fault) from None


def _until_saved(
    handler: Callable[Arguments, Coroutine[Any, Any, None]],
) -> Callable[Arguments, Coroutine[Any, Any, None]]:
    """Discord sends an event once, so one that comes while nothing can be saved has to wait."""

    @wraps(handler)
    async def patient(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        while True:
            try:
                return await handler(*arguments, **named)
            except CannotSave:
                await asyncio.sleep(MINUTE)

    return patient


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Hedgerow(discord.AutoShardedClient):
    services: Services

    def __init__(
        self,
        database: Path,
        *,
        shards: int | None,
        rng: Random | None = None,
        presses_a_second: int | None = None,
        backups_kept: int = 0,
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
        self.tree = commands.new_tree(self)
        rate_limits.forget_sooner(self.http)
        sessions.forget_servers_that_are_gone(self)
        self._path = database
        self._rng = rng or SystemRandom()
        self._admission = Admission(presses_a_second)
        self._keeper: asyncio.Task[None] | None = None
        self.host = Host(backups_kept)
        self.standing = Standing()
        self._registration = Registration(self.tree, self.standing)

    async def setup_hook(self) -> None:
        self._database = await Database.open(self._path)
        self.gate = Gate(
            lambda: self._database.behind, lambda seconds: self.services.uptime.lose(seconds)
        )
        self.services = Services(
            self._database,
            DECLARED,
            LISTENERS,
            _now,
            self._rng,
            alarm=lambda: self._timers,
            shards=lambda: self.shard_count or 1,
            on_saved=lambda table: self._answers.open_panels.saved(table),
            others=[self.host, self.gate],
        )
        messenger = Messenger(self, self.services, self.standing, self.gate)
        self._timers: Timers = Timers(
            self.services,
            Delivery(messenger, FEATURES).deliver,
            jobs_of(messenger),
            self._admission.no_presses,
        )
        self._answers: Answers = Answers(
            self.services, self._timers, self._admission, self.gate, FEATURES
        )
        self._keeper = asyncio.create_task(self._keep())
        await asyncio.sleep(0)
        await self.services.store.begin()
        await messenger.first_dms.begin()
        commands.register(self.tree, self._answers)
        await self._registration.begin()

    async def _keep(self) -> None:
        """Close the database when cancelled, since a loop may be torn down without `close`."""
        try:
            await asyncio.sleep(CENTURY)
        finally:
            self._registration.close()
            try:
                await self._admission.clear()
                await self._timers.close()
                await self._answers.open_panels.close()
            finally:
                await self._database.close()

    async def finish_what_is_in_flight(self) -> None:
        """Turn new presses away, and give answers and notices a moment to go out."""
        if self._keeper:
            self.gate.shut()
            with suppress(TimeoutError):
                async with asyncio.timeout(LAST_MOMENT):
                    await asyncio.gather(self._admission.shut(), self._timers.wind_down())

    async def close(self) -> None:
        if keeper := self._keeper:
            self._keeper = None
            keeper.cancel()
            await asyncio.wait([keeper])
        await super().close()

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        if shard := self.get_shard(shard_id):
            # discord.py would end the process if a new socket closes before its HELLO.
            shard._parent._handled_exceptions += (ReconnectWebSocket,)

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await self._answers.to_press(interaction)

    @_until_saved
    async def on_ready(self) -> None:
        await self.services.servers.came_up_in({guild.id for guild in self.guilds})
        await self._note_names(*self.guilds)

    async def _note_names(self, *guilds: discord.Guild) -> None:
        names = {guild.id: cleaned(guild.name) for guild in guilds if guild.name}
        await self.services.servers.named(names)

    async def _note_channel_name(self, channel_id: int, name: str) -> None:
        if name != HIDDEN:
            await self.services.servers.channel_named(channel_id, channel_label(name))

    @_until_saved
    async def on_guild_update(self, _: object, guild: discord.Guild) -> None:
        await self._note_names(guild)
        await self.services.servers.changed(guild.id)

    async def on_shard_ready(self, shard_id: int) -> None:
        if self._keeper:
            await self._timers.start(shard_id)

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self._keeper:
            await self._timers.pause(shard_id)

    @_until_saved
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._note_channel_name(channel.id, channel.name)

        def bears_on(channel_id: int | None) -> bool:
            # One that the cache lacks may be a thread of this channel.
            other = channel.guild.get_channel_or_thread(channel_id or 0)
            return other is None or channel.id in (other.id, getattr(other, "parent_id", None))

        await self.services.servers.permissions_changed(channel.guild.id, bears_on)

    @_until_saved
    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self.services.servers.permissions_changed(role.guild.id)

    @_until_saved
    async def on_member_update(self, _: object, member: discord.Member) -> None:
        # Without the members intent, this comes only for the bot's own roles.
        await self.services.servers.permissions_changed(member.guild.id)

    @_until_saved
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await self._note_channel_name(event.thread_id, event.data["name"])
        await self._thread_changed(event.guild_id, event.thread_id)

    @_until_saved
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._thread_changed(thread.guild.id, thread.id)

    async def _thread_changed(self, guild_id: int, thread_id: int) -> None:
        await self.services.servers.permissions_changed(guild_id, lambda each: each == thread_id)

    @_until_saved
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.servers.channel_deleted(channel.id)
        await self.services.servers.changed(channel.guild.id)

    @_until_saved
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.services.servers.channel_deleted(event.thread_id)

    @_until_saved
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.servers.removed(guild.id)

    @_until_saved
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note_names(guild)
        await self.services.servers.joined(guild.id)
