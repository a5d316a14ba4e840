"""The real bot on a real SQLite file in SimCord, and people who see only its messages."""

import asyncio
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from contextvars import copy_context
from random import Random

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.components import walk_components

from bot.app import create_bot
from bot.games import GAMES
from bot.tables import outbox, turns
from bot.tables.tables import Tables
from data.database import Database

MINUTE, HOUR, DAY = 60, 3600, 86400
NAMES = "Wren Robin Hazel Rowan Ash Ivy Finch Heather Linnet Bramble Sorrel Teal".split()  # noqa: SIM905


class Seen:
    """A message as it now stands."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def handle(self):
        return simcord.ResponseMessage(self.env, self.stored)

    def parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self.parts(10))

    @property
    def alt(self):
        return "\n".join(item["description"] for part in self.parts(12) for item in part["items"])

    @property
    def buttons(self):
        return [part["label"] for part in self.parts(2) if not part.get("disabled")]

    @property
    def options(self):
        return [option["label"] for menu in self.parts(3) for option in menu["options"]]

    @property
    def files(self):
        cdn = self.env.backend.cdn
        return {each["filename"]: cdn.get(each["url"]) for each in self.stored.attachments}

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def silent(self):
        return discord.MessageFlags._from_value(self.stored.flags).suppress_notifications

    @property
    def pointed_at(self):
        """The label of the control that the tutorial points at."""
        controls = [*self.parts(2), *(each for menu in self.parts(3) for each in menu["options"])]
        return next(
            (c["label"] for c in controls if (c.get("emoji") or {}).get("name") == "👉"), None
        )

    def control(self, label):
        """The custom_id, and for a menu the value, of the first control that begins so."""
        for part in self.parts(2):
            if part["label"].startswith(label) and not part.get("disabled"):
                return part["custom_id"], None
        for menu in self.parts(3):
            for option in menu["options"]:
                if option["label"].startswith(label):
                    return menu["custom_id"], option["value"]
        raise AssertionError(f"No {label!r} in {self.buttons + self.options} under {self.text!r}")


class Player:
    def __init__(self, world, name):
        self.world, self.name = world, name
        self.user = world.env.create_user(name)
        self.member = world.guild.add_member(self.user)
        self.id = self.user.id
        self.panel = None

    def _answered(self, result):
        assert result.acknowledged
        assert result.response, "the press was never answered"
        self.panel = Seen(self.world.env, result.response._message)
        return self.panel

    async def command(self, name, *, where=None, **options):
        return self._answered(await self.member.slash(where or self.world.channel, name, **options))

    async def command_in_dm(self, name, **options):
        return self._answered(await self.user.slash(name, **options))

    async def hauls(self, typed=""):
        return await self.member.autocomplete(self.world.channel, "pick", "haul", typed)

    async def touch(self, label, on=None):
        """Press a button or choose from a menu, whether or not an answer comes."""
        on = on or self.panel
        actor = self.user if on.stored.channel_id == self.user.dm_channel.id else self.member
        custom_id, value = on.control(label)
        if value is None:
            return await actor.click(on.handle, custom_id=custom_id)
        return await actor.select(on.handle, [value], custom_id=custom_id)

    async def press(self, label, on=None):
        return self._answered(await self.touch(label, on))

    def send_press(self, custom_id, on):
        """A press that is on its way, from a client that may be showing an older message."""
        backend = self.world.env.backend
        channel = backend.get_channel(on.stored.channel_id)
        record, payload = interactions.base_payload(
            backend,
            type=3,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=self.id,
            data={"custom_id": custom_id, "component_type": 2},
        )
        record.source_message_id = on.id
        payload["message"] = dict(serializers.message_payload(backend, on.stored))
        backend.emit("INTERACTION_CREATE", payload)
        return simcord.InteractionResult(self.world.env, record)

    async def press_id(self, custom_id, on=None):
        result = self.send_press(custom_id, on or self.panel)
        await self.world.env.settle()
        return self._answered(result)

    async def play(self):
        return await self.press("Play", self.world.table)

    async def pick(self, haul=None):
        await self.play()
        await self.press(haul or max(self.panel.options, key=seeds_in))
        return await self.press("Confirm")

    async def plant(self):
        while "Plant your" in self.panel.text or "Land your" in self.panel.text:
            await self.press(self.panel.buttons[0])
        return self.panel

    async def tend(self):
        await self.plant()
        return await self.press(self.panel.buttons[0])

    async def turn(self):
        await self.pick()
        return await self.tend()

    @property
    def dms(self):
        return self.world.messages(self.user.dm_channel)

    @property
    def mentions(self):
        return [each for each in self.world.messages() if f"<@{self.id}>" in each.text]


def seeds_in(label):
    return int(re.split(" · |, ", label)[1].split()[0])


class World:
    def __init__(self, env, path, seed):
        self.env, self.path, self.seed = env, path, seed
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("garden")
        self._names = iter(NAMES)
        self._context = copy_context()

    def player(self, name=None):
        return Player(self, name or next(self._names))

    def moderator(self):
        player = self.player()
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
        self.env.backend.add_member_role(self.guild.id, player.id, role.id)
        return player

    def messages(self, channel=None):
        """What is in a channel for all to see, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [
            Seen(self.env, each) for each in stored if each.components and not each.is_ephemeral
        ]

    @property
    def table(self):
        return next(m for m in reversed(self.messages()) if {"Join", "Gardens"} & set(m.buttons))

    async def lobby(self, players, **options):
        if isinstance(players, int):
            players = [self.player() for _ in range(players)]
        await players[0].command("garden new", **options)
        for player in players[1:]:
            await player.press("Join", self.table)
        self.host = players[0]
        return players

    async def game(self, players, **options):
        """A started game's players in seat order, with a minute gone since their last press."""
        players = await self.lobby(players, **options)
        await self.wait(MINUTE)
        await players[0].press("Start", self.table)
        seats = self.sql("SELECT user_id FROM seats WHERE table_id = (SELECT max(id) FROM tables)")
        return sorted(players, key=lambda player: seats.index((player.id,)))

    def deal(self, monkeypatch, **setup):
        """Fix some of the deal of the games that start from now on."""
        for game in GAMES.values():
            shuffled = game.rules.deal
            monkeypatch.setattr(game.rules, "deal", lambda *given, d=shuffled: d(*given) | setup)

    async def play_out(self, players, until=lambda table: False):
        """Make the moves of the first player's latest game as a beginner would, with no presses."""
        database = await Database.open(self.path)
        tables = Tables(database, GAMES, lambda: self.now, Random(0))
        try:
            async with tables.change((await tables.of(players[0].id))[-1].row.id) as table:
                while table.playing and not until(table):
                    seat = table.awaited[0]
                    turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")
                outbox.drop(table, "summary")
        finally:
            await database.close()
        await self.restart()

    def elsewhere(self, *players):
        """Go on in another server, which these players are in too."""
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("garden")
        for player in players:
            player.member = self.guild.add_member(player.user)

    def picker(self, players):
        """Whose pick it is, as the table message has it."""
        line = next(line for line in self.table.text.splitlines() if "to pick" in line)
        return next(player for player in players if f"**{player.name}**" in line)

    @property
    def over(self):
        return any(name.endswith(".json") for name in self.messages()[-1].files)

    @property
    def record(self):
        files = self.messages()[-1].files
        return json.loads(next(data for name, data in files.items() if name.endswith(".json")))

    async def wait(self, seconds):
        # A hair more, or rounding leaves an alarm for that very moment unrung.
        await self.env.advance_time(seconds + 1e-5)

    @property
    def now(self):
        return int(self.env.now().timestamp())

    async def in_its_time(self, work):
        """Call the bot directly, on the simulated clock."""
        return await asyncio.create_task(work, context=self._context)

    async def stop(self):
        idle = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
        await self.env.restart_bot(idle)

    async def restart(self, down=0):
        if down:
            await self.stop()
            await self.wait(down)
        self.seed += 1
        await self.env.restart_bot(create_bot(self.path, rng=Random(self.seed)))

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, values).fetchall()

    @property
    def stored(self):
        """All that a refused press must leave as it is."""
        return [
            self.sql(f"SELECT * FROM {name}") for name in ("tables", "seats", "moves", "outbox")
        ]

    @property
    def makers(self):
        return [row[0] for row in self.sql("SELECT made_by FROM moves ORDER BY table_id, number")]

    def close_dms(self, player):
        path = f"/channels/{player.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def remove_bot(self):
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})

    def invite_bot(self):
        backend = self.env.backend
        payload = dict(serializers.guild_create_payload(backend, backend.get_guild(self.guild.id)))
        # That is how Discord tells a new server from one that was out of reach.
        del payload["unavailable"]
        backend.emit("GUILD_CREATE", payload)

    def mend(self):
        self.env.backend.faults.clear()


@asynccontextmanager
async def open_world(path, seed=1):
    async with simcord.run(create_bot(path, rng=Random(seed)), settle_timeout=9) as env:
        yield World(env, path, seed)
