"""What was stored and posted with a release works in this one.

`tests/released` has two databases of each released schema as SQL, which that release made itself.
`schema-N` has games in mid-turn and the next button of each. `plans-N` has plans, turns that are
half made out of turn, and a league in mid-season. Never change one that is released. This writes
both for today's schema:

    ADD_RELEASE=1 ./test tests/bot/test_releases.py -k test_add
"""

import json
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from tests.bot.helpers import attempt, league_message
from tests.bot.puzzle_ways import have_a_try
from tests.bot.reading import numbers
from tests.bot.world import HOUR, MINUTE

RELEASED = Path(__file__).parents[1] / "released"
# An upgrade may add columns to these, but keeps what they hold.
KEPT = (
    *("moves", "results", "league_points", "fixtures", "feats", "rosettes"),
    *("posted_pictures", "puzzle_order", "solved_puzzles"),
)
FIRST_WITH_LEAGUES = 9

pytestmark = pytest.mark.usefixtures("quick_expert")


def each_release(kind, since=1):
    paths = sorted(RELEASED.glob(f"{kind}-*.sql"))
    paths = [path for path in paths if int(path.stem.partition("-")[2]) >= since]
    return pytest.mark.parametrize("release", paths, ids=lambda path: path.stem)


def cast(world):
    """SimCord's ids, by the names that stand for them in a dump."""
    players = [world.player(), world.player()]
    channels = [world.channel, world.guild.create_text_channel("cottage")]
    names = ("guild", "wren", "robin", "seedkeepers", "cottage")
    ids = (each.id for each in (world.guild, *players, *channels))
    return players, channels, dict(zip(names, map(str, ids), strict=True))


def club(world):
    """The same for a database with plans: four players, and a channel for a league."""
    players, channels, ids = cast(world)
    players += world.player(), world.player()
    channels.append(world.guild.create_text_channel("league"))
    more = zip(("hazel", "rowan", "league"), (*players[2:], channels[2]), strict=True)
    return players, channels, ids | {name: str(each.id) for name, each in more}


async def dumped(world, ids):
    await world.stop()
    world.sql("UPDATE people SET dm_channel_id = NULL")
    ((version,),) = world.sql("PRAGMA user_version")
    with closing(sqlite3.connect(world.path)) as connection:
        text = "\n".join([*connection.iterdump(), f"PRAGMA user_version = {version};\n"])
    for name, number in ids.items():
        text = text.replace(number, f"${name}")
    return text


def write(world, kind, notes, dump):
    ((version,),) = world.sql("PRAGMA user_version")
    text = "".join(f"-- {note}\n" for note in notes) + dump
    (RELEASED / f"{kind}-{version}.sql").write_text(text, "utf-8")


async def load(world, release, ids):
    """Put a database in the place of the bot's, which is left stopped. Return its notes."""
    await world.stop()
    world.path = world.path.with_name("released.db")
    dump = Template(release.read_text("utf-8")).substitute(ids)
    with closing(sqlite3.connect(world.path)) as connection:
        connection.executescript(dump)
    return [line.removeprefix("-- ") for line in dump.splitlines() if line.startswith("-- ")]


async def add_release(world):
    players, channels, ids = cast(world)
    await world.game(players)
    await world.play_out(players)
    await attempt(players[0])
    await players[1].command("garden settings", time_zone="Europe/Berlin", motion=False)
    buttons = []
    for channel, options in zip(channels, ({"friends": True}, {"game": "cottage"}), strict=True):
        world.channel = channel
        await world.game(players, **options)
        await world.play_out(players, until=lambda table: table.progress.round == 4)
        player = world.picker(players)
        await (player.pick() if "friends" in options else player.play())
        await player.press("do")
        buttons.append(f"{player.name} {player.panel.control('do').id}")
    write(world, "schema", buttons, await dumped(world, ids))


async def half_a_season(world, players):
    """Of its three games, one is over. Return their threads' ids."""
    admin = world.admin()
    await admin.command("league new", weeks=1)
    for player in players:
        await player.press("league-join", league_message(world))
    await admin.press("league-start", league_message(world))
    await world.wait(5 * MINUTE)
    await world.play_out(players)
    await world.play_out(players, until=lambda table: table.progress.round == 2)
    return {f"thread{n}": str(each.id) for n, each in enumerate(world.channel.threads)}


async def plans_in_seedkeepers(world, players):
    """Return the buttons that go on with the half-made turns, in the order to press them."""
    first, second, third, fourth = players = await world.game(players)
    for player in players:
        await player.play()
    await first.press("do choose 1-")
    await first.plant()
    # The first of these will fail.
    await second.plan_seeds("do choose 1-")
    await second.plan_seeds("do choose 2-")
    await third.press_each("do seeds-only", "do save-seeds 3-")
    await fourth.press("do choose 4-")
    await fourth.plant()
    return [
        (fourth, fourth.panel.control("do try water")),
        (first, first.panel.control("do water")),
    ]


async def plans_in_cottage_garden(world, players):
    first, second, third, fourth = players = await world.game(players, game="cottage")
    for player in players:
        await player.play()
    await first.press("do tile")
    await second.plan("do try tile")
    await second.plan("do try pot")
    await third.plan("do try pot")
    await fourth.press("do try tile")
    return [(fourth, fourth.panel.control("do try lay")), (first, first.panel.control("do lay"))]


async def go_on(player, button):
    """Press a posted button, and confirm the turn that it makes whole."""
    await player.command("garden games")
    assert not (await player.press_id(button)).refusal, button
    for name in ("do save", "do plan", "do play", "do end"):
        if player.panel.offers(name):
            assert not (await player.press(name)).refusal, button
            return


def moves_at(world, buttons):
    """At the tables of these buttons, as a dump's notes spell them."""
    tables = {int(button.split(":")[2]) for button in buttons}
    made = world.sql("SELECT table_id, made_by, move FROM moves ORDER BY table_id, number")
    return [
        f"then {table} {maker} {json.dumps(json.loads(move), sort_keys=True)}"
        for table, maker, move in made
        if table in tables
    ]


async def add_plans(world):
    """Its notes are the posted buttons, and the moves that this release makes of them."""
    players, (seedkeepers, cottage, league), ids = club(world)
    world.channel = league
    ids |= await half_a_season(world, players[:3])
    await players[0].press("post", next(dm for dm in players[0].dms if dm.offers("post")))
    await players[0].command("garden puzzle", game="cottage")
    await have_a_try(players[0], solving=True)
    world.channel = seedkeepers
    posted = await plans_in_seedkeepers(world, players)
    world.channel = cottage
    posted += await plans_in_cottage_garden(world, players)
    dump = await dumped(world, ids)
    await world.restart()
    for player, button in posted:
        await go_on(player, button.id)
    notes = [f"press {player.name} {button.id}" for player, button in posted]
    write(world, "plans", notes + moves_at(world, [button.id for _, button in posted]), dump)


if os.environ.get("ADD_RELEASE"):
    test_add_release, test_add_plans = add_release, add_plans


@pytest.mark.long
@each_release("schema")
async def test_a_released_database_opens_and_its_games_are_finished(world, release):
    players, channels, ids = cast(world)
    notes = await load(world, release, ids)
    moves = set(world.sql("SELECT table_id, number, move FROM moves"))
    await world.restart()
    for channel, note in zip(channels, notes, strict=True):
        world.channel = channel
        name, button = note.split(" ", 1)
        player = next(each for each in players if each.name == name)
        await player.command("garden games")
        before = world.stored
        assert not (await player.press_id(button)).refusal
        assert world.stored != before
        if channel.name == "cottage":
            await player.cottage_turn()
        elif not button.rpartition(":")[2].startswith("water"):
            await player.tend()
    for _ in channels:
        await world.play_out(players)
    assert world.statuses == ["finished"] * 4
    assert moves < set(world.sql("SELECT table_id, number, move FROM moves"))
    assert numbers((await players[0].command("garden stats")).alt)[0] == 3
    assert "Berlin, Germany" in (await players[1].command("garden settings")).text
    assert numbers((await players[1].command("garden leaderboard")).alt)[-1] == 2


async def upgraded(world, release):
    """The players and the notes of a database with plans, once the bot is running on it."""
    players, (*_, league), ids = club(world)
    ids |= {f"thread{n}": str(world.thread(f"Game {n}", league).id) for n in range(3)}
    notes = await load(world, release, ids)
    queries = [
        f"SELECT {', '.join(name for (name,) in columns)} FROM {table}"
        for table in KEPT
        if (columns := world.sql("SELECT name FROM pragma_table_info(?)", table))
    ]
    before = {query: set(world.sql(query)) for query in queries}
    await world.restart(down=HOUR)
    for query, rows in before.items():
        assert rows <= set(world.sql(query)), query
    world.channel = league
    return players, notes


@pytest.mark.long
@each_release("plans")
async def test_half_made_turns_and_plans_come_to_the_moves_that_their_release_made(world, release):
    players, notes = await upgraded(world, release)
    presses = [note.split(" ", 2)[1:] for note in notes if note.startswith("press ")]
    for name, button in presses:
        await go_on(next(each for each in players if each.name == name), button)
    assert moves_at(world, [button for _, button in presses]) == notes[len(presses) :]
    assert world.sql("SELECT DISTINCT queue FROM seats") == [("[]",)]


def points_by_the_games(world):
    """Each player's, from the places in the league's games. Those who tie share."""
    points = {}
    for (table,) in world.sql(
        "SELECT DISTINCT table_id FROM fixtures JOIN results USING (table_id)"
    ):
        places = dict(world.sql("SELECT user_id, place FROM results WHERE table_id = ?", table))
        worth = [*zip(sorted(places.values()), (10, 5, 1), strict=True)]
        for user_id, place in places.items():
            shared = [earned for each, earned in worth if each == place]
            points[user_id] = points.get(user_id, 0) + sum(shared) / len(shared)
    return points


@pytest.mark.long
@each_release("plans", since=FIRST_WITH_LEAGUES)
async def test_a_running_league_is_played_to_its_end(world, release):
    (*players, _), _ = await upgraded(world, release)

    async def check_the_standings(done):
        """Return the leader's name."""
        points = points_by_the_games(world)
        shown = (await players[0].command("league standings")).alt
        rows = re.findall(rf"Number \d: (\w+), points ([\d.]+), games done {done} of 3", shown)
        assert {name: float(each) for name, each in rows} == {p.name: points[p.id] for p in players}
        assert rows == sorted(rows, key=lambda row: -float(row[1]))
        return rows[0][0]

    await check_the_standings(done=1)
    for _ in range(2):
        # The league's games are older than the others.
        await world.play_out(players, game=0)
    ((ends_at,),) = world.sql("SELECT ends_at FROM seasons")
    await world.wait(ends_at - world.now + HOUR)
    assert world.sql("SELECT status FROM seasons") == [("finished",)]
    champion = await check_the_standings(done=3)
    podium = next(each for each in world.messages() if each.says("is the champion"))
    assert f"**{champion}**" in podium.line("is the champion")
