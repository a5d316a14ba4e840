"""Steps and checks that the tests of several features share."""

import json
import re

from engine.record import read_record, replay
from engine.seedkeepers.rules import RULES
from tests.bot.lesson_ways import WAYS
from tests.bot.reading import numbers


async def finish_daily(player, haul=0):
    await player.world.play_out([player], until=lambda table: table.progress.round == 12)
    ((table,),) = player.world.sql(
        "SELECT max(table_id) FROM attempts WHERE user_id = ?", player.id
    )
    await player.press_id(f"panel:play:{table}::")
    await player.take(player.panel.offers("do choose")[haul])
    return await player.tend()


async def attempt(player, haul=0):
    """Play today's daily garden."""
    await player.command("garden daily")
    return await finish_daily(player, haul)


async def study(player, game, key, *, passing=True):
    """Have a go at the lesson that is open."""
    way = WAYS[game][key][0 if passing else 1]
    return await player.press_each(*(f"do {action}" for action in way.split(", ")))


def owners(seen, *players):
    """Those of the players whose gardens are pictured."""
    return [each for each in players if each.name in seen.alt]


def is_host(world, player):
    """Whether the lobby marks this player, and no other, as its host."""
    seated = [line for line in world.table.text.splitlines() if line.startswith("🌱")]
    marked = [line for line in seated if not line.endswith("**")]
    stored = world.sql("SELECT host_id FROM tables ORDER BY id")[-1]
    return marked == [world.table.line_of(player)] and stored == (player.id,)


def check_the_final_message(world, players):
    """Of a game of Seedkeepers."""
    final = world.messages()[-1]
    result = RULES.result(replay(RULES, read_record(json.dumps(world.record).encode())))
    assert result["over"]
    assert world.record["players"] == [player.name for player in players]
    for player, outcome in zip(players, result["players"], strict=True):
        assert final_score(final, player) == outcome["score"]
    assert json.loads(world.sql("SELECT result FROM tables")[0][0]) == result
    assert world.sql("SELECT * FROM outbox WHERE kind != 'over'") == []
    return result


def final_score(final, player):
    seat = f"**{player.name}** · "
    return numbers(final.line(seat).partition(seat)[2])[0]


async def erase(player):
    await player.command("garden privacy")
    await player.press("ask-erase")
    assert (await player.press("erase")).says("Your data is erased.")


async def data_of(player):
    return json.loads((await player.command("garden privacy")).files["hedgerow-data.json"])


async def wins_told(world, player, game="seedkeepers"):
    """Whether the person has won the server's one game, by each screen that speaks of it."""
    ((table,),) = world.sql("SELECT id FROM tables")
    told = {"final": f"**{player.name}**" in world.last.line("### ")}
    panel = await player.press_id(f"panel:play:{table}::")
    told["panel"] = f"**{player.name}**" in panel.line("### ")
    wins = ("You won", "You shared first", "Your seat finished in place 1 ")
    told["own line"] = any(each in panel.text for each in wins)
    told["stats"] = numbers((await player.command("garden stats")).alt)[1] == 1
    told["history"] = "🏆" in (await player.command("garden history")).text
    board = (await player.command("garden leaderboard", game=game)).alt
    told["board"] = bool(re.search(rf": {player.name}, \d+, won 1 of", board))
    return told


def league_message(world):
    return next(each for each in reversed(world.messages()) if each.offers("league-rules"))


async def league_of(world, people, **options):
    """Its moderator and its players, once its games are open."""
    admin = world.admin()
    people = [world.player() for _ in range(people)] if isinstance(people, int) else people
    await admin.command("league new", **options)
    for each in people:
        await each.press("league-join", league_message(world))
    await admin.press("league-start", league_message(world))
    await world.wait(300)
    return admin, people


async def manage(admin, seat=None):
    await admin.command("garden-admin tables")
    await admin.press("admin-table")
    return admin.panel if seat is None else await admin.press(f"admin-seat {seat}")


async def pause(world, admin=None):
    """The server's first table. Return the moderator who did it."""
    admin = admin or world.admin()
    await admin.command("garden-admin tables")
    await admin.press_each("admin-table", "admin-pause")
    return admin


async def resume(admin):
    await admin.command("garden-admin tables")
    await admin.press_each("admin-table", "admin-resume")


def digests(world, channel=None):
    return [each for each in world.messages(channel) if each.says("The week of ")]
