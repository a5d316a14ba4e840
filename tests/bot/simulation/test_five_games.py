"""People in five games at once, who play from their DMs. SIMULATED_WEEKS says how many times."""

import json
import os
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest
from simcord.http import router

from tests.bot.reading import says
from tests.bot.simulation.season import BACKWARDS
from tests.bot.simulation.weather import Weather
from tests.bot.world import DAY, HOUR, MINUTE, SILENT

WEEKS = int(os.environ.get("SIMULATED_WEEKS", 1))
# Each game, its players, and the round from which it is played here.
TABLES = (
    ({"pace": "8 hours"}, 2, 10),
    ({"friends": True}, 3, 11),
    ({"game": "cottage"}, 2, 5),
    ({"pace": "3 days"}, 4, 11),
    ({"pace": "no clock"}, 2, 10),
)


class Discord:
    """Keeps what was posted. Like Discord, it answers a nonce that it knows with its message."""

    def __init__(self, world, dispatch):
        self.world, self.dispatch = world, dispatch
        self.posted, self.nonces = [], {}

    def __call__(self, backend, method, path, **request):
        body = request.get("json") or {}
        if method != "POST" or "nonce" not in body:
            return self.dispatch(backend, method, path, **request)
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self.dispatch(backend, method, path, **request)
            self.posted.append((int(path.split("/")[2]), body, self.world.now))
        return self.nonces[body["nonce"]]


class Week:
    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self.people = [world.player() for _ in range(4)]
        # Who has had which table's result on a panel in answer to a press.
        self.saw = set()
        self.counts = Counter()

    async def open_games(self):
        world = self.world
        for number, each in enumerate(self.people):
            each.quiet = self.rng.randrange(24)
            way = "mention" if number == 3 else "dm"
            until = (each.quiet + 8) % 24
            await each.command(
                "garden settings", notify=way, quiet_from=each.quiet, quiet_until=until
            )
        for options, seats, round_ in TABLES:
            world.channel = world.guild.create_text_channel(f"garden-{len(world.statuses)}")
            await world.game(self.people[:seats], **options)
            await world.play_out(self.people, until=lambda t, n=round_: t.progress.round >= n)

    def own_messages(self, person):
        everywhere = self.world.env.backend.messages
        channels = [self.world.env.backend.get_channel(each) for each in everywhere]
        mentions = [
            each
            for channel in channels
            for each in self.world.messages(channel)
            if f"<@{person.id}>" in (each.stored.content or "")
        ]
        return [*person.dms, *mentions]

    def waiting(self, person):
        sql = "SELECT table_id FROM seats WHERE user_id = ? AND turn"
        return {table for (table,) in self.world.sql(sql, person.id)}

    async def press(self, person, offer, on):
        result = person.send_press(offer.menu or offer.id, on, offer.menu and [offer.id])
        await self.world.env.settle()
        self.counts[offer.name.split()[0]] += 1
        if not result.response:
            return None
        panel = person.answered(result)
        self.saw |= {(person.id, each.table) for each in panel.offers("rematch")}
        return panel

    def way_on(self, person, panel):
        moves = [each for each in panel.offers("do") if not each.id.endswith(BACKWARDS)]
        moves = [each for each in moves if not each.name.startswith("do try")] or moves
        final = [each for each in moves if each.name.startswith(("do take", "do end"))]
        if moves and moves[0].table in self.waiting(person):
            return self.rng.choice(final or [each for each in moves if not each.menu] or moves)
        onward = [each for each in panel.offers("next") if says(each.label, "waiting")]
        return next(iter(onward or panel.offers("back")), None)

    async def look_in(self, person):
        """From the latest message that has a turn, on through Next game."""
        mine = [
            m
            for m in self.own_messages(person)
            if m.offers() and m.offers()[0].table in self.waiting(person)
        ]
        if not mine:
            return
        panel = mine[-1]
        offer = next(iter(panel.offers("play")), None) or self.way_on(person, panel)
        # Now and then they wander off with a turn half made.
        while offer and self.rng.random() > 0.01:
            panel = await self.press(person, offer, panel)
            offer = panel and self.way_on(person, panel)


def check_one_live_message_a_table(week, lost):
    for person in week.people:
        live = [each for each in week.own_messages(person) if each.id not in lost and each.offers()]
        tables = Counter(each.offers()[0].table for each in live)
        assert set(tables.values()) <= {1}, [each.text for each in live]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(WEEKS))
async def test_each_buzz_can_be_read_each_table_has_one_panel_and_each_result_is_heard_once(
    world, monkeypatch, seed
):
    discord, rng = Discord(world, router.dispatch), Random(seed)
    weather, week = Weather(world, Random(f"weather {seed}"), discord), Week(world, rng)
    weather.dm_owners = {each.user.dm_channel.id: each.id for each in week.people}
    monkeypatch.setattr(router, "dispatch", weather)
    await week.open_games()
    while "playing" in world.statuses:
        assert world.now < datetime(2026, 3, 1, tzinfo=UTC).timestamp(), "a game has stalled"
        weather.stormy = True
        await week.look_in(rng.choice(week.people))
        await world.wait(rng.choice((10, MINUTE, 10 * MINUTE)))
        weather.stormy = False
        if rng.random() < 0.05:
            await world.restart(down=rng.choice((0, HOUR)))
        await world.wait(rng.randrange(20 * MINUTE, 2 * HOUR))
        check_one_live_message_a_table(week, weather.unconfirmed)
    await world.wait(DAY)
    check_one_live_message_a_table(week, weather.unconfirmed)

    heard = Counter()
    for channel, body, time in discord.posted:
        silent = (body.get("flags") or 0) & SILENT
        assert silent or body["content"], body
        if body["content"] and not says(body["content"], "your last press was saved"):
            user = weather.dm_owners.get(channel) or body["allowed_mentions"]["users"][0]
            (person,) = (each for each in week.people if each.id == user)
            assert (time // HOUR - person.quiet) % 24 >= 8, f"{body['content']} in quiet hours"
            week.counts["silent" if silent else "buzzes"] += 1
            if says(body["content"], "your rating is now"):
                heard[user, int(body["nonce"].partition("n")[0], 16)] += 1
    seats = world.sql("SELECT user_id, table_id FROM seats")
    assert world.statuses == ["finished"] * 5 and len(seats) == 13
    for seat in seats:
        assert heard[seat] == 1 or (heard[seat] == 0 and seat in week.saw), seat
    # A game in a channel has its one ending there, and no card anywhere.
    endings = [at for at, body, _ in discord.posted if ":breakdown:" in json.dumps(body)]
    assert sorted(endings) == sorted(at for (at,) in world.sql("SELECT channel_id FROM tables"))
    assert heard and week.saw - set(heard) and week.counts["next"] >= 5
    assert world.sql("SELECT * FROM outbox") == []
    print(json.dumps(week.counts + Counter(faults=weather.counts.total())))
