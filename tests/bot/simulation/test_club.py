"""Twenty people play six games from one channel, under faults. SIMULATED_CLUBS says how often."""

import json
import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from simcord.http import router

from bot.features.digest.posts import WEEK, week_began
from tests.bot.helpers import digests
from tests.bot.reading import numbers, words_in
from tests.bot.simulation.test_five_games import Discord
from tests.bot.simulation.weather import Weather
from tests.bot.world import DAY, HOUR, MINUTE, Seen

CLUBS = int(os.environ.get("SIMULATED_CLUBS", 1))
# Each game, and its players.
TABLES = (({}, 4), ({"friends": True}, 3), ({"game": "cottage"}, 4), ({}, 3), ({}, 3), ({}, 2))


async def persistently(world, deed, done):
    """As a person would, who tries again when Discord loses a press or its answer."""
    for _ in range(8):
        if done():
            return
        try:
            await deed()
        except AssertionError:
            await world.wait(MINUTE)
    assert done()


def check_the_digests(world, discord, everybody):
    """One was sent for each week in which somebody moved, and it tells of that week's games."""
    moves = world.sql("SELECT made_at FROM moves WHERE made_by = 'player'")
    weeks = sorted({week_began(time) for (time,) in moves})
    sent = [time for _, body, time in discord.posted if "The week of" in json.dumps(body)]
    assert [week_began(time) - WEEK for time in sent] == weeks
    for week, digest in zip(weeks, digests(world), strict=True):
        sql = "SELECT table_id, user_id, won FROM results WHERE finished_at BETWEEN ? AND ?"
        results = world.sql(sql, week, week + WEEK - 1)
        games = len({table for table, _, _ in results})
        assert digest.silent and numbers(digest.line("between friends")) == [games] * bool(games)
        named = {p.id for p in everybody if games and f"**{p.name}**" in digest.line("🏆")}
        assert named == {user_id for _, user_id, won in results if won}


def check_the_posts(world, club, thread, table):
    """One ending, one card that agrees with it, and each picture that was asked for once."""
    (ending,) = (each for each in world.messages(thread) if each.offers("breakdown"))
    (card,) = (each for each in world.messages(club) if thread.mention in each.text)
    assert card.line("### ") == ending.line("### ")
    assert words_in(ending.blocks[1]) <= 60
    posted = [each for each in world.messages(thread) if each.says("posted their garden")]
    ((asked,),) = world.sql("SELECT count(*) FROM posted_pictures WHERE table_id = ?", table)
    assert 0 < asked == len(posted) == len({each.everything for each in posted})
    assert all(each.silent for each in (ending, card, *posted))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(CLUBS))
async def test_six_games_are_played_from_one_channel_with_a_substitution(world, monkeypatch, seed):
    rng, club, admin = Random(seed), world.channel, world.admin()
    discord = Discord(world, router.dispatch)
    weather = Weather(world, Random(f"weather {seed}"), discord, rate=0.06)
    *people, substitute = everybody = [world.player(f"Member {n}") for n in range(20)]
    weather.dm_owners = {each.user.dm_channel.id: each.id for each in everybody}
    monkeypatch.setattr(router, "dispatch", weather)
    await admin.command("garden-admin board")
    weather.stormy, groups = True, {}

    def seated(person):
        return world.sql("SELECT table_id, turn FROM seats WHERE user_id = ?", person.id)

    async def restart():
        weather.stormy = False
        await world.restart(down=rng.choice((0, HOUR)))
        weather.stormy = True

    async def join(person, table):
        await person.command("garden open", where=club)
        await person.press_id(f"table:join:{table}::")

    for options, seats in TABLES:
        host, *guests = group = [people.pop() for _ in range(seats)]
        new = {"where": club, "seats": seats, "pace": "3 days", **options}
        await persistently(
            world, lambda h=host, o=new: h.command("garden new", **o), lambda h=host: seated(h)
        )
        groups[table := seated(host)[0][0]] = group
        if rng.random() < 0.5:
            await restart()
        for guest in guests:
            await persistently(
                world, lambda g=guest, t=table: join(g, t), lambda g=guest: seated(g)
            )
    await world.wait(HOUR)
    assert world.statuses == ["playing"] * 6 and len(club.threads) == 6

    async def turn(person, table):
        world.channel = world.channel_of(table)
        await person.play()
        if person.panel.offers("do choose"):
            await person.take()
        cottage = world.sql("SELECT game FROM tables WHERE id = ?", table) == [("cottage",)]
        await (person.cottage_turn() if cottage else person.tend())

    async def post(person, table):
        await person.press_id(f"table:show:{table}::{world.seat(person, 'number')}")
        await person.press("post")

    async def a_turn_each():
        for table, group in groups.items():
            for person in rng.sample(group, len(group)):
                if before := seated(person)[0][1]:
                    await persistently(
                        world,
                        lambda p=person, t=table: turn(p, t),
                        lambda p=person, b=before: seated(p)[0][1] != b,
                    )
                    # They ask twice, and Discord may lose either press or its answer.
                    for _ in range(2):
                        with suppress(AssertionError):
                            await post(person, table)
                    await world.wait(10 * MINUTE)

    await a_turn_each()
    table, group = rng.choice([*groups.items()])
    gone, group[0] = group[0], substitute

    async def replace():
        await admin.command("garden-admin tables", where=club)
        await admin.press_id(f"panel:admin-seat:{table}::{world.seat(gone, 'number')} {gone.id}")
        await admin.choose("admin-replace", substitute)

    await persistently(world, replace, lambda: seated(substitute))
    await restart()
    weather.stormy = False
    for group in groups.values():
        last = (
            5
            if "cottage" in world.seat(group[0], "(SELECT game FROM tables WHERE id = table_id)")
            else 12
        )
        await world.play_out(group, until=lambda table, n=last: table.progress.round >= n)
    weather.stormy = True
    for _ in range(2):
        await a_turn_each()
    weather.stormy = False
    for table, group in groups.items():
        if world.sql("SELECT status FROM tables WHERE id = ?", table) == [("playing",)]:
            await world.play_out(group)
    await world.wait(DAY)

    assert world.statuses == ["finished"] * 6 and len(club.threads) == 6
    assert len(world.sql("SELECT * FROM results")) == 20 and "stand-in" not in world.makers
    for table, group in groups.items():
        world.channel = thread = world.channel_of(table)
        assert any(
            name.endswith(".json") for each in world.messages() for name in each.files
        ) or any(each.says("refused the file") for each in world.messages())
        assert {each.id for each in group} <= set(
            world.env.backend.get_thread(thread.id).thread_members
        )
        line = Seen(world.env, world.env.backend.get_message(club.id, thread.id))
        assert line.says("won by"), line.text
        check_the_posts(world, club, thread, table)
    world.channel = club
    assert world.board.says("No table is open") and len(world.messages()) == 1 + 2 * 6
    assert world.sql("SELECT * FROM outbox") == []
    weather.stormy = True
    await world.wait(2 * WEEK)
    weather.stormy = False
    check_the_digests(world, discord, everybody)
    print(json.dumps(Counter(faults=weather.counts.total(), moves=world.makers.count("player"))))
