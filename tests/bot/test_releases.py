"""What was stored and posted with a release works in this one.

`tests/released` has a database of each released schema as SQL, with games in mid-turn and the next
button of each. Never change one. After a release with a new migration, add its own:

    ADD_RELEASE=1 ./test tests/bot/test_releases.py
"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from tests.bot.helpers import attempt
from tests.bot.reading import numbers

RELEASED = Path(__file__).parents[1] / "released"

pytestmark = pytest.mark.usefixtures("quick_expert")


def cast(world):
    """SimCord's ids, by the names that stand for them in a dump."""
    players = [world.player(), world.player()]
    channels = [world.channel, world.guild.create_text_channel("cottage")]
    names = ("guild", "wren", "robin", "seedkeepers", "cottage")
    ids = (each.id for each in (world.guild, *players, *channels))
    return players, channels, dict(zip(names, map(str, ids), strict=True))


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
        buttons.append(f"-- {player.name} {player.panel.control('do').id}")
    await world.stop()
    world.sql("UPDATE people SET dm_channel_id = NULL")
    ((version,),) = world.sql("PRAGMA user_version")
    with closing(sqlite3.connect(world.path)) as connection:
        text = "\n".join([*buttons, *connection.iterdump(), f"PRAGMA user_version = {version};\n"])
    for name, number in ids.items():
        text = text.replace(number, f"${name}")
    with (RELEASED / f"schema-{version}.sql").open("x", encoding="utf-8") as file:
        file.write(text)


if os.environ.get("ADD_RELEASE"):
    test_add_release = add_release


@pytest.mark.long
@pytest.mark.parametrize("release", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_released_database_opens_and_its_games_are_finished(world, release):
    players, channels, ids = cast(world)
    await world.stop()
    world.path = world.path.with_name("released.db")
    dump = Template(release.read_text("utf-8")).substitute(ids)
    with closing(sqlite3.connect(world.path)) as connection:
        connection.executescript(dump)
    moves = set(world.sql("SELECT table_id, number, move FROM moves"))
    await world.restart()
    for channel, line in zip(channels, dump.splitlines(), strict=False):
        world.channel = channel
        _, name, button = line.split(" ", 2)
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
