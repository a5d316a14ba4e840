"""The real bot on a real SQLite file in SimCord, and people who see only its messages."""

import asyncio
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from contextvars import copy_context
from datetime import timedelta
from random import Random
from typing import NamedTuple

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.components import walk_components

from bot.app import DECLARED, LISTENERS, create_bot
from bot.games import GAMES
from bot.host.demo.simulator import Env
from bot.tables.flow import turns
from bot.tables.mail import outbox
from bot.tables.mail.notices import Summary
from bot.tables.service.services import Services
from data.database import Database
from tests.bot import reading

MINUTE, HOUR, DAY = 60, 3600, 86400
SILENT = discord.MessageFlags(suppress_notifications=True).value
NAMES = "Wren Robin Hazel Rowan Ash Ivy Finch Heather Linnet Bramble Sorrel Teal".split()  # noqa: SIM905


class Offer(NamedTuple):
    """A button that can be pressed, or an option of a menu."""

    # `scope:verb:table:decision:value`: a button's custom_id, or an option's value.
    id: str
    label: str
    emoji: str | None
    # The custom_id of an option's menu.
    menu: str | None

    @classmethod
    def of(cls, part, menu=None):
        emoji = (part.get("emoji") or {}).get("name")
        return cls(part["value" if menu else "custom_id"], part["label"], emoji, menu)

    @property
    def name(self):
        """The verb and the value, such as "join" or "do plant 2-3"."""
        _, verb, _, _, value = self.id.split(":", 4)
        return f"{verb} {value}".strip()

    @property
    def table(self):
        return int(self.id.split(":")[2])


class Seen:
    """A message as it now stands.

    A control is named by its verb and the first words of its value: "join", "do take", "level
    expert". A final "-" or "/" leaves a word open, as in "do choose 1-", and "*" is any one word.
    """

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def handle(self):
        return simcord.ResponseMessage(self.env, self.stored)

    def parts(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def blocks(self):
        texts = [self.stored.content, *(each.get("description") for each in self.stored.embeds)]
        texts += (part["content"] for part in self.parts(10))
        return [each for each in texts if each]

    @property
    def text(self):
        return "\n".join(self.blocks)

    @property
    def sentence(self):
        """What a phone shows of a push."""
        return self.stored.content.partition("\n")[0]

    @property
    def alt(self):
        pictures = [item for part in self.parts(12) for item in part["items"]]
        pictures = pictures or self.stored.attachments
        return "\n".join(each["description"] for each in pictures if each.get("description"))

    @property
    def everything(self):
        """All of its words: text, pictures' descriptions, labels and JSON files."""
        files = (data.decode() for name, data in self.files.items() if name.endswith(".json"))
        return "\n".join([self.text, self.alt, *(each.label for each in self.offers()), *files])

    def says(self, fragment):
        return reading.says(self.text, fragment)

    def shows(self, fragment):
        """Like `says`, of the pictures' descriptions."""
        return reading.says(self.alt, fragment)

    @property
    def refusal(self):
        return reading.refusal(self.blocks)

    def refuses(self, reason):
        return reading.says(self.refusal or "", reason)

    def line(self, holding):
        """The first line with a name or a mark in it."""
        return next(line for line in self.text.splitlines() if holding in line)

    def line_of(self, player):
        return self.line(f"**{player.name}**")

    @property
    def round(self):
        """The round that the heading of a table, a summary or a pick names."""
        return reading.numbers(self.line("### "))[0]

    @property
    def times(self):
        return reading.times(self.text)

    def offers(self, name=None):
        """The controls of that name, or all: buttons, and then options."""
        found = [Offer.of(part) for part in self.parts(2) if not part.get("disabled")]
        found += [Offer.of(o, menu["custom_id"]) for menu in self.parts(3) for o in menu["options"]]
        if name is None:
            return found
        start = re.escape(name).replace(r"\*", r"\S+") + ("" if name[-1] in "-/" else "( |$)")
        return [each for each in found if re.match(start, each.name)]

    @property
    def controls(self):
        return [each.name for each in self.offers()]

    def control(self, name):
        """The control whose whole name that is, or else the first that begins so."""
        found = self.offers(name)
        assert found, f"No {name!r} in {self.controls} under {self.text!r}"
        return next((each for each in found if each.name == name), found[0])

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


class Player:
    def __init__(self, world, name, locale="en-US"):
        self.world, self.name = world, name
        self.user = world.env.create_user(name)
        self.member = world.guild.add_member(self.user)
        self.id = self.user.id
        self.panel = None
        self.use_discord_in(locale)

    def use_discord_in(self, locale):
        self.world.locales[self.id] = locale

    def answered(self, result):
        assert result.acknowledged
        assert result.response, "the press was never answered"
        self.panel = Seen(self.world.env, result.response._message)
        return self.panel

    async def command(self, name, /, *, where=None, **options):
        return self.answered(await self.member.slash(where or self.world.channel, name, **options))

    async def command_in_dm(self, name, /, **options):
        return self.answered(await self.user.slash(name, **options))

    async def hauls(self, typed=""):
        return await self.member.autocomplete(self.world.channel, "pick", "haul", typed)

    async def touch(self, control, on=None):
        """Press a button or choose from a menu, whether or not an answer comes."""
        on = on or self.panel
        actor = self.user if on.stored.channel_id == self.user.dm_channel.id else self.member
        offer = control if isinstance(control, Offer) else on.control(control)
        if offer.menu:
            return await actor.select(on.handle, [offer.id], custom_id=offer.menu)
        return await actor.click(on.handle, custom_id=offer.id)

    async def press(self, control, on=None):
        return self.answered(await self.touch(control, on))

    async def choose(self, verb, *chosen, on=None):
        """From a menu of people or of channels."""
        on = on or self.panel
        (menu,) = (m for m in (*on.parts(5), *on.parts(8)) if f":{verb}:" in m["custom_id"])
        values = [each.member if isinstance(each, Player) else each for each in chosen]
        return self.answered(
            await self.member.select(on.handle, values, custom_id=menu["custom_id"])
        )

    async def press_each(self, *controls):
        for control in controls:
            await self.press(control)
        return self.panel

    def send_press(self, custom_id, on, values=None):
        """A press that is on its way, from a client that may be showing an older message."""
        kind = {"component_type": 3, "values": values} if values else {"component_type": 2}
        backend = self.world.env.backend
        channel = backend.get_channel(on.stored.channel_id)
        record, payload = interactions.base_payload(
            backend,
            type=3,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=self.id,
            data={"custom_id": custom_id, **kind},
        )
        record.source_message_id = on.id
        payload["message"] = dict(serializers.message_payload(backend, on.stored))
        backend.emit("INTERACTION_CREATE", payload)
        return simcord.InteractionResult(self.world.env, record)

    async def press_id(self, custom_id, on=None, values=None):
        result = self.send_press(custom_id, on or self.panel, values)
        await self.world.env.settle()
        return self.answered(result)

    async def play(self):
        return await self.press("play", self.world.table)

    async def pick(self, haul=None):
        """Take the haul that a control names, or else the largest."""
        await self.play()
        return await self.take(haul)

    async def take(self, haul=None):
        await self.press(haul or max(self.panel.offers("do choose"), key=seeds_in))
        return await self.press("do take")

    async def plant(self):
        while plots := self.panel.offers("do land") or self.panel.offers("do plant"):
            await self.press(plots[0])
        return self.panel

    async def tend(self):
        await self.plant()
        return await self.press("do water")

    async def cottage_turn(self):
        """Give the open panel its first answer each time, until the turn is over."""
        while not self.panel.offers("do end"):
            await self.press("do")
        return await self.press("do end")

    async def try_turn(self, start):
        """From that control, give a trial its first answer each time, until it is whole."""
        await self.press(start)
        while not (self.panel.offers("do plan") or self.panel.offers("do play")):
            onward = [each for each in self.panel.offers("do try") if "undo" not in each.name]
            await self.press(onward[0])
        return self.panel

    async def plan(self, start):
        await self.try_turn(start)
        return await self.press("do plan")

    async def plan_seeds(self, haul="do choose"):
        """A whole turn of Seedkeepers, out of turn."""
        await self.press(haul)
        await self.plant()
        return await self.press_each("do try water", "do save")

    async def turn(self):
        """A whole turn of either game."""
        if not (await self.play()).offers("do choose"):
            return await self.cottage_turn()
        await self.take()
        return await self.tend()

    async def leave(self):
        await self.command("garden leave")
        return await self.press("leave")

    async def end(self):
        """End the game, or vote to."""
        await self.command("garden end")
        return await self.press("end")

    @property
    def dms(self):
        return self.world.messages(self.user.dm_channel)

    @property
    def buzzes(self):
        """The sentence of each DM or mention that was not silent, even if it is gone now."""
        return [words for words, silent in self.told if not silent]

    @property
    def told(self):
        """The same with the silent ones, each with whether it was."""
        dm = f"/channels/{self.user.dm_channel.id}/messages"
        return [
            (each.json["content"].partition("\n")[0], bool((each.json.get("flags") or 0) & SILENT))
            for each in self.world.env.http_requests
            if each.method == "POST" and "nonce" in (each.json or {})
            if each.path == dm or f"<@{self.id}>" in (each.json["content"] or "")
        ]

    async def write_note(self, text, on=None):
        on = on or self.panel
        actor = self.user if on.stored.channel_id == self.user.dm_channel.id else self.member
        return self.answered(await actor.submit_modal(await self.touch("note", on), {"text": text}))

    @property
    def mentions(self):
        return [each for each in self.world.messages() if f"<@{self.id}>" in each.text]


def play_as_beginners(table, until=lambda table: False, absent=None):
    while table.playing and not until(table):
        seat = table.awaited[0]
        maker = "stand-in" if absent and seat.user_id in (absent, None) else "player"
        turns.make(table, seat, table.play.stand_in(table.view(seat), {}), maker)
    outbox.cancel(table, Summary)


def seeds_in(offer):
    """A haul's key ends in the number of each card."""
    return len(offer.id.rpartition("-")[2])


class World:
    def __init__(self, env, path, seed):
        self.env, self.path, self.seed = env, path, seed
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("garden")
        self._names = iter(NAMES)
        self._context = copy_context()
        self.locales, emit = {}, env.backend.emit

        # In SimCord everybody reads American English.
        def in_their_locale(event, payload, *more, **named):
            if event == "INTERACTION_CREATE":
                user_id = int(payload.get("member", payload)["user"]["id"])
                payload["locale"] = self.locales.get(user_id, payload["locale"])
            return emit(event, payload, *more, **named)

        env.backend.emit = in_their_locale

    def player(self, name=None, locale="en-US"):
        return Player(self, name or next(self._names), locale)

    def moderator(self):
        player = self.player()
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
        self.env.backend.add_member_role(self.guild.id, player.id, role.id)
        return player

    def admin(self):
        """Somebody who may manage the server."""
        player, allowed = self.player("Admin"), discord.Permissions(manage_guild=True)
        player.role = self.guild.create_role("admins", permissions=allowed)
        self.env.backend.add_member_role(self.guild.id, player.id, player.role.id)
        return player

    def thread(self, name, parent=None, **more):
        """One that a member has made."""
        parent = (parent or self.channel).id
        made = self.env.backend.create_thread(parent, name, self.guild.owner.id, **more)
        return simcord.ChannelHandle(self.env, self.guild, made)

    def channel_of(self, table=-1):
        """A table's channel or thread: the latest table's, unless its id is given."""
        channels = dict(self.sql("SELECT id, channel_id FROM tables ORDER BY id"))
        found = channels[max(channels) if table == -1 else table]
        return found and simcord.ChannelHandle(
            self.env, self.guild, self.env.backend.get_channel(found)
        )

    def forbid(self, channel, who, *flags):
        denied = discord.Permissions(**dict.fromkeys(flags, True)).value
        self.env.backend.set_overwrite(channel.id, Overwrite(who.id, 1, 0, denied))

    def messages(self, channel=None):
        """What is in a channel for all to see, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        # Discord itself says that a thread was started.
        stored = (each for each in stored if each.type != discord.MessageType.thread_created.value)
        seen = [Seen(self.env, each) for each in stored if not each.is_ephemeral]
        return [each for each in seen if each.stored.components or each.text]

    @property
    def table(self):
        tables = (m for m in reversed(self.messages()) if not m.stored.content)
        return next(
            m for m in tables if m.offers("start") or (m.offers("show") and m.text[0] != "🌱")
        )

    @property
    def board(self):
        (board,) = (each for each in self.messages() if each.offers("tables"))
        return board

    @property
    def summaries(self):
        """Of all that a table posts with a picture, only these have no control."""
        return [each for each in self.messages() if each.alt and not each.offers()]

    async def lobby(self, players, **options):
        if isinstance(players, int):
            players = [self.player() for _ in range(players)]
        await players[0].command("garden new", **options)
        for player in players[1:]:
            await player.press("join", self.table)
        self.host = players[0]
        return players

    async def game(self, players, **options):
        """A started game's players in seat order, with a minute gone since their last press."""
        players = await self.lobby(players, **options)
        await self.wait(MINUTE)
        await players[0].press("start", self.table)
        seats = self.sql("SELECT user_id FROM seats WHERE table_id = (SELECT max(id) FROM tables)")
        return sorted(players, key=lambda player: seats.index((player.id,)))

    def deal(self, monkeypatch, **setup):
        """Fix some of the deal of the games that start from now on."""
        for game in GAMES.values():
            shuffled = game.rules.deal
            monkeypatch.setattr(game.rules, "deal", lambda *given, d=shuffled: d(*given) | setup)

    @asynccontextmanager
    async def behind_its_back(self):
        """The services, to change tables with no presses. The bot is restarted afterwards."""
        database = await Database.open(self.path)
        try:
            yield Services(database, DECLARED, LISTENERS, lambda: self.now, Random(0))
        finally:
            await database.close()
        await self.restart()

    async def play_out(self, players, until=lambda table: False, game=-1):
        """Make the moves of the first player's latest game as a beginner would."""
        async with (
            self.behind_its_back() as services,
            services.tables.change((await services.tables.of(players[0].id))[game].row.id) as table,
        ):
            play_as_beginners(table, until)

    def elsewhere(self, *players):
        """Go on in another server, which these players are in too."""
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("garden")
        for player in players:
            player.member = self.guild.add_member(player.user)

    def picker(self, players):
        """Whose pick it is, as the table message has it."""
        table = self.table
        latest = self.sql(
            "SELECT user_id, json_extract(move, '$.do') FROM moves JOIN seats USING (table_id) "
            "WHERE table_id = ? AND seats.number = seat ORDER BY moves.number",
            table.control("play").table,
        )
        # Those who have picked are awaited too, for their tend.
        choosing = [each for each in players if dict(latest).get(each.id) != "pick"]
        (picker,) = (each for each in choosing if table.line_of(each).startswith("▶️"))
        return picker

    def seat(self, player, column):
        """What is stored of a player's latest seat."""
        sql = f"SELECT {column} FROM seats WHERE user_id = ? ORDER BY table_id DESC"
        return self.sql(sql, player.id)[0][0]

    def draft(self, player):
        return json.loads(self.seat(player, "draft"))

    @property
    def statuses(self):
        return [status for (status,) in self.sql("SELECT status FROM tables ORDER BY id")]

    @property
    def moves(self):
        sql = "SELECT move FROM moves ORDER BY table_id, number"
        return [json.loads(move) for (move,) in self.sql(sql)]

    @property
    def over(self):
        return any(name.endswith(".json") for name in self.last.files)

    @property
    def last(self):
        """The channel's latest message, other than a mention."""
        return next(each for each in reversed(self.messages()) if not each.stored.content)

    @property
    def record(self):
        files = self.last.files
        return json.loads(next(data for name, data in files.items() if name.endswith(".json")))

    async def wait(self, seconds):
        # Each step has to settle within SimCord's timeout.
        while seconds > 3 * DAY:
            await self.env.advance_time(3 * DAY)
            seconds -= 3 * DAY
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

    def time_out(self, player):
        until = (self.env.now() + timedelta(days=7)).isoformat()
        self.env.backend.edit_member(self.guild.id, player.id, {"timed_out_until": until})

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


class PatientEnv(Env):
    async def _settle_internal(self, *, timeout=None, idle=None, **more):  # noqa: ASYNC109
        # SimCord allows a restart five seconds, however much is due. And it would take 50 ms to
        # notice a task that has begun to wait.
        await super()._settle_internal(idle=0.004, **more)


@asynccontextmanager
async def open_world(path, seed=1):
    bot = create_bot(path, rng=Random(seed))
    running = simcord.run(bot)
    running._env = PatientEnv(bot, settle_timeout=120)
    async with running as env:
        yield World(env, path, seed)
