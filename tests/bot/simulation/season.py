"""Some games in one server, with players who come and go, from the lobby to the last notice."""

import heapq
import json
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import count

from tests.bot.world import DAY, HOUR, MINUTE

ZONES = ("America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "Asia/Kolkata")
PACES = {"10 minutes": 600, "8 hours": 8 * HOUR, "1 day": DAY, "3 days": 3 * DAY, "no clock": DAY}
KINDS = ({}, {"friends": True}, {"game": "cottage"})
# Days of the year shortly before the clocks change in those zones.
STARTS = (62, 83, 90, 272, 293, 300)
# The time between a player's looks, as a share of the pace.
HABITS = {"prompt": 0.25, "slow": 0.9, "vanishing": 0.3, "leaving": 0.3}
# The actions that make moves, and how many picks, tends or ends of a turn each can make.
MOVING = {"take": 1, "water": 2, "end": 1, "play": 2}
BACKWARDS = ("replant", "unqueue", "undo", "untry", "once", "fold", "look", "seeds-only")
# Every turn that a person's clock ran on, or that awaited them at a table without one.
TURN_LOG = [
    "CREATE TABLE turn_log (table_id, user_id, turn, UNIQUE (table_id, user_id, turn))",
    """CREATE TRIGGER log_turns AFTER UPDATE ON seats WHEN new.turn AND new.user_id AND (
        new.deadline OR new.paused_until IS NULL AND (
            SELECT pace IS NULL AND asleep_since IS NULL FROM tables WHERE id = new.table_id
    )) BEGIN INSERT OR IGNORE INTO turn_log VALUES (new.table_id, new.user_id, new.turn); END""",
]


class Season:
    def __init__(self, world, weather, rng):
        # When the bot was invited back, after which whoever is awaited is called anew.
        self.returns = []
        self.world, self.weather, self.rng = world, weather, rng
        self.agenda, self.order = [], count()
        self.players = {}
        # Turns in which the player came by themselves, or was gone, and so needed no notice.
        self.excused = set()
        self.acknowledged = []
        self.counts = Counter()

    def later(self, seconds, deed, *arguments):
        time = self.world.now + max(int(seconds), 1)
        heapq.heappush(self.agenda, (time, next(self.order), deed, arguments))

    async def pass_time(self, until):
        while (left := until - self.world.now) > 0:
            await self.world.wait(min(left, 3 * DAY))

    async def run(self, games):
        world, rng = self.world, self.rng
        for statement in TURN_LOG:
            world.sql(statement)
        await world.wait(rng.choice(STARTS) * DAY + rng.randrange(DAY))
        for number in range(games):
            await self.open_game(number)
        self.weather.stormy = True
        for _ in range(4):
            self.later(rng.uniform(0, 15 * DAY), self.restart)
        for trouble in (self.lock_the_database, self.damage_a_move):
            self.later(rng.uniform(0, 10 * DAY), trouble)
        if rng.random() < 0.25:
            self.later(rng.uniform(0, 10 * DAY), self.remove_bot)
        while self.agenda:
            time, _, deed, arguments = heapq.heappop(self.agenda)
            await self.pass_time(time)
            await deed(*arguments)
        self.weather.stormy = False
        await self.pass_time(world.now + 40 * DAY)

    async def open_game(self, number):
        world, rng = self.world, self.rng
        world.channel = channel = world.guild.create_text_channel(f"garden-{number}")
        pace = rng.choice(list(PACES))
        players = [world.player(f"Player {number}.{n}") for n in range(rng.choice((1, 2, 2, 3, 4)))]
        for player in players:
            self.weather.dm_owners[player.user.dm_channel.id] = player.id
            begins = rng.randrange(24)
            player.zone, player.quiet = rng.choice(ZONES), (begins, rng.choice((0, 6, 10)))
            player.notify = rng.choice(("dm", "dm", "dm", "mention", "neither"))
            await player.command(
                "garden settings",
                notify=player.notify,
                time_zone=player.zone,
                quiet_from=begins,
                quiet_until=(begins + player.quiet[1]) % 24,
            )
        await world.game(players, pace=pace, **rng.choices(KINDS, (2, 2, 1))[0])
        ((table,),) = world.sql("SELECT max(id) FROM tables")
        for player in players:
            player.table, player.channel, player.pace = table, channel, PACES[pace]
            player.habit = rng.choices(list(HABITS), (6, 3, 1, 1))[0]
            player.looks = 900 if player.habit in ("prompt", "slow") else rng.randrange(25)
            self.players[player.id] = player
            self.later(player.pace * rng.random(), self.look, player)
        for _ in range(3):
            self.later(PACES[pace] * rng.uniform(0, 10), self.meddle, rng.choice(players))

    def seat(self, player):
        """The player's turn and the table's status, or None without a seat."""
        sql = "SELECT turn, status FROM seats JOIN tables ON id = table_id WHERE user_id = ?"
        return next(iter(self.world.sql(sql, player.id)), None)

    def excuse(self, player):
        if seat := self.seat(player):
            self.excused.add((player.table, player.id, seat[0]))

    async def look(self, player):
        seat = self.seat(player)
        if seat is None or seat[1] != "playing":
            return
        player.looks -= 1
        if player.looks < 0:
            if player.habit == "leaving":
                await self.leave(player)
            return
        # Mostly they come because it is their turn, and sometimes just to see.
        if seat[0] or self.rng.random() < 0.25:
            await self.play(player)
        if self.rng.random() < 0.01:
            self.excuse(player)
            self.counts["breaks"] += 1
            games = self.rng.choice(("wait", "stand-in"))
            await player.user.slash("garden away", days=self.rng.randint(1, 4), games=games)
        self.later(player.pace * self.rng.expovariate(1 / HABITS[player.habit]), self.look, player)

    async def leave(self, player):
        self.counts["leavers"] += 1
        if self.rng.random() < 0.5:
            self.world.guild.remove_member(player.member)
            self.excuse(player)
            player.notify = "gone"
        else:
            self.excuse(player)
            await self.press(player, f"panel:leave:{player.table}::")

    def moves_by(self, player):
        sql = (
            "SELECT moves.number, move FROM moves JOIN seats ON seats.table_id = moves.table_id "
            "AND seats.number = seat WHERE user_id = ? AND made_by = 'player' ORDER BY 1"
        )
        found = self.world.sql(sql, player.id)
        return [each for each in found if json.loads(each[1])["do"] in ("pick", "tend", "end")]

    async def press(self, player, custom_id, times=1):
        """Press on the open panel, and return the answers that came."""
        panel = player.panel
        before = panel.stored.components
        self.excuse(player)
        for _ in range(times):
            player.send_press(custom_id, panel)
        # SimCord sits out an alarm that is near, and one may ring just as its patience ends.
        try:
            await self.world.env.settle()
        except TimeoutError:
            await self.world.env.settle()
        self.counts["presses"] += times
        return panel.stored.components != before

    async def play(self, player):
        rng = self.rng
        await self.press(player, f"panel:play:{player.table}::")
        # Now and then they wander off with a turn half made.
        while rng.random() > 0.02 and (control := self.way_on(player.panel)):
            before = self.moves_by(player)
            times = 2 if rng.random() < 0.1 else 1
            answered = await self.press(player, control, times)
            made = self.moves_by(player)[len(before) :]
            verb = control.split(":")[4].partition(" ")[0]
            move = MOVING.get(verb, 0)
            assert len(made) <= move, f"{control} made {made}"
            if move and answered and not player.panel.refusal:
                assert made or self.seat(player)[1] != "playing", f"{control} was lost"
            self.acknowledged += [(player.table, *each) for each in made]
            self.counts["plans"] += verb in ("plan", "save")
            if (
                not answered
                or "queue" in control
                or (verb in ("plan", "save") and rng.random() < 0.7)
            ):
                return
        self.excuse(player)

    def way_on(self, panel):
        buttons = [each.id for each in panel.offers() if not each.menu]
        options = [each.id for each in panel.offers() if each.menu]
        for controls in (
            [each for each in buttons if ":back:" in each or ":go-on:" in each][:1]
            * (self.rng.random() < 0.5),
            [each for each in buttons if ":do:" in each and not each.endswith(BACKWARDS)],
            [each for each in options if ":do:" in each and ":try first " not in each],
            [each for each in buttons if each.endswith(":fold")],
        ):
            if controls:
                return self.rng.choice(controls)
        return None

    async def restart(self):
        self.counts["restarts"] += 1
        # A bot that cannot log in says so and exits.
        self.weather.stormy = False
        await self.world.restart(down=self.rng.choice((0, 5 * MINUTE, 7 * HOUR, 2 * DAY)))
        self.weather.stormy = True

    async def lock_the_database(self):
        self.counts["locks"] += 1
        with closing(sqlite3.connect(self.world.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await self.pass_time(self.world.now + self.rng.choice((MINUTE, 15 * MINUTE)))

    async def damage_a_move(self):
        """Its table is set aside for a while, and then mended."""
        world, sql = self.world, "UPDATE moves SET move = ? WHERE number = 1 AND table_id = ?"
        for move, table in world.sql("SELECT move, table_id FROM moves WHERE number = 1")[-1:]:
            self.counts["damaged tables"] += 1
            world.sql(sql, "{", table)
            await self.restart()
            await self.pass_time(world.now + self.rng.randrange(2 * DAY))
            world.sql(sql, move, table)
            await self.restart()

    async def meddle(self, player):
        """What a moderator, or the player, does to a channel."""
        world, shut, channel = self.world, self.weather.shut, player.channel.id
        deed = self.rng.choices(
            (
                "message deleted",
                "permission lost",
                "thread locked",
                "DMs closed",
                "channel deleted",
            ),
            (4, 3, 2, 3, 1),
        )[0]
        self.counts[deed] += 1
        if deed == "message deleted":
            ((message,),) = world.sql("SELECT message_id FROM tables WHERE id = ?", player.table)
            if message in world.env.backend.messages.get(channel, {}):
                world.env.backend.delete_message(channel, message)
        elif deed == "DMs closed":
            shut[player.user.dm_channel.id] = 50007
        elif deed == "channel deleted":
            shut[channel] = 10003
        elif channel not in shut:
            shut[channel] = 50013 if deed == "permission lost" else 160005
            self.later(self.rng.uniform(HOUR, 3 * DAY), self.reopen, channel)

    async def reopen(self, channel):
        if self.weather.shut[channel] != 10003:
            del self.weather.shut[channel]
            self.world.env.backend.edit_channel(channel, {"topic": "Open again"})

    async def remove_bot(self):
        self.counts["bot removed"] += 1
        for player in self.players.values():
            self.excuse(player)
        self.world.remove_bot()
        await self.pass_time(self.world.now + self.rng.randrange(HOUR, 5 * DAY))
        self.returns.append(self.world.now)
        self.world.invite_bot()
