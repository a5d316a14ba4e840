"""The simulated server: its bot, its people and its channels."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import discord
import simcord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Message

from bot.app import Hedgerow
from bot.host.demo.simulator import Env, Viewer
from bot.runtime.times import HOUR, MINUTE

SEATS = ("Wren", "Robin", "Hazel", "Rowan")
TOPIC = "Type /hedgerow to begin. Switch seats with “Viewing as”."
CLUB_TOPIC = "Many games from one channel. Wren is a moderator."
WELCOME = (
    "Welcome to the Hedgerow demo! Games here take days, and your turns come by DM.\n"
    "- Type `/hedgerow` below, and send it with the arrow. All else can be pressed.\n"
    "- **Set up games** starts three, in which the other seats play by themselves.\n"
    "- **#club** has the board, which lists them, and **New game**.\n"
    "- **+1 hour** and **+1 day** let time pass.\n"
    "- For company in a game of your own, switch seats at the top and press **Join**."
)


@dataclass(frozen=True, slots=True)
class Person:
    user: simcord.UserHandle
    member: simcord.MemberActor

    def viewer_in(self, channel: simcord.ChannelHandle) -> Viewer:
        return self.member if channel.guild else self.user


class World:
    def __init__(self, env: Env, bot: Hedgerow) -> None:
        self.env, self.tables = env, bot.services.tables
        env.backend.bot_user.name = "Hedgerow"
        self.guild = env.create_guild("Hedgerow demo")
        self.channel = self.guild.create_text_channel("garden", topic=TOPIC)
        self.club = self.guild.create_text_channel("club", topic=CLUB_TOPIC)
        users = [env.create_user(name) for name in SEATS]
        self.people = {user.name: Person(user, self.guild.add_member(user)) for user in users}
        role = self.guild.create_role(
            "Moderator", permissions=discord.Permissions(manage_guild=True)
        )
        self.moderator = self.people[SEATS[0]]
        env.backend.add_member_role(self.guild.id, self.moderator.user.id, role.id)
        # SimCord does one thing at a time, and fails a second.
        self.lock = asyncio.Lock()

    @property
    def now(self) -> int:
        return int(self.env.now().timestamp())

    async def wait(self, seconds: float) -> None:
        async with self.lock:
            # A little more, or rounding leaves an alarm for that very moment unrung.
            await self.env.advance_time(seconds + 1e-5)

    def places(self, person: Person) -> list[simcord.ChannelHandle]:
        """Their DMs, and then each channel that they can see, followed by its threads."""
        channels = [c for each in self.guild.channels.values() for c in (each, *each.threads)]
        backend = self.env.backend
        seen = {c.id: c for c in channels if channel_accessible(backend, c.id, person.user.id)}
        return [person.user.dm_channel, *seen.values()]

    def messages(self, channel_id: int, person: Person) -> list[Message]:
        """Oldest first."""
        stored = self.env.backend.messages.get(channel_id, {}).values()
        return [each for each in stored if each.visible_to(person.user.id)]


@asynccontextmanager
async def open_world(database: Path) -> AsyncIterator[World]:
    bot = Hedgerow(database, shards=1)
    # Only work is waited for, of which a review on a slow machine is the longest.
    env = Env(bot, settle_timeout=10 * MINUTE)
    await env.start()
    try:
        with env.time_context():
            # SimCord's clock starts at midnight.
            await env.advance_time(9 * HOUR)
            world = World(env, bot)
            await world.guild.create_webhook(world.channel, "Hedgerow demo").send(WELCOME)
            await world.moderator.member.slash(world.club, "garden-admin board")
            for message in world.messages(world.club.id, world.moderator):
                if message.is_ephemeral:
                    env.backend.delete_message(world.club.id, message.id)
            yield world
    finally:
        await env.shutdown()
