"""Handing over and erasing a person's data, and a server's."""

import json

import pytest

from tests.bot.helpers import attempt, is_host
from tests.bot.world import DAY, HOUR

pytestmark = pytest.mark.usefixtures("quick_expert")


async def data_of(player):
    return json.loads((await player.command("garden privacy")).files["hedgerow-data.json"])


async def erase(player):
    await player.command("garden privacy")
    await player.press("ask-erase")
    assert (await player.press("erase")).says("Your data is erased.")


def traces(world, *wanted):
    """Anywhere in the files, pages that were freed included."""
    stored = b"".join(each.read_bytes() for each in world.path.parent.glob(f"{world.path.name}*"))
    forms = [each.encode() if isinstance(each, str) else each.to_bytes(8) for each in wanted]
    return [each for each in forms if each in stored]


async def test_the_file_has_finished_games_whole_and_of_others_only_the_seats_view(world):
    players = await world.game(2)
    await world.play_out(players)
    record = world.record
    first, second = await world.game(players)
    await first.turn()
    await attempt(second)
    await second.command("garden settings", time_zone="Europe/Berlin")
    data = await data_of(second)
    finished, running, _ = data["games"]
    assert finished["record"] == record
    assert ["deck" in json.dumps(each) for each in data["games"]] == [True, False, False]
    assert running["own_moves"] == []
    assert "1" not in "".join(running["in_the_open"]["players"][0]["garden"])
    assert data["people"][0]["time_zone"] == "Europe/Berlin"
    assert (len(data["ratings"]), len(data["results"]), len(data["attempts"])) == (1, 2, 1)


async def test_an_erasure_in_mid_game_leaves_no_trace_and_the_games_of_others_whole(world):
    gone, stays = players = [world.player("Quince"), world.player()]
    await world.game(players)
    await world.play_out(players)
    await attempt(gone)
    await gone.command("garden settings", motion=False)
    first, _ = await world.game(players)
    await first.pick()
    await gone.command("garden privacy")
    await gone.press("ask-erase")
    await gone.press("cancel")
    assert len(traces(world, "Quince", gone.id)) == 2
    await erase(gone)
    assert traces(world, "Quince", gone.id) == []
    assert world.table.says("Anonymous")
    assert (await gone.command("garden daily")).refuses("had today's attempt")
    await world.play_out([stays])
    await stays.command("garden history")
    assert "Anonymous" in [each.label for each in (await stays.press("round")).offers("round")]
    assert gone.name not in (await stays.command("garden leaderboard")).alt
    assert traces(world, "Quince", gone.id) == []
    await world.wait(DAY)
    assert (await gone.command("garden daily")).offers("do choose")


async def test_a_seat_that_was_left_and_a_lobby_are_forgotten_too(world):
    gone, stays = players = [world.player("Quince"), world.player()]
    await world.game(players)
    await gone.leave()
    world.channel = world.guild.create_text_channel("allotment")
    await world.lobby(players)
    await erase(gone)
    assert traces(world, "Quince", gone.id) == []
    assert is_host(world, stays)


async def test_a_server_is_erased_thirty_days_after_the_bot_is_removed(world):
    players = await world.game(2)
    await world.play_out(players)
    await world.game(players)
    world.remove_bot()
    await world.wait(20 * DAY)
    world.invite_bot()
    await world.wait(15 * DAY)
    world.remove_bot()
    await world.wait(30 * DAY - HOUR)
    assert len(world.sql("SELECT * FROM tables")) == 2
    await world.wait(HOUR)
    assert traces(world, world.guild.id, players[0].name) == []


async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.game(2)
    world.sql("UPDATE guilds SET guild_id = 77")
    world.sql("UPDATE tables SET guild_id = 77")
    await world.restart()
    await world.wait(30 * DAY)
    assert world.sql("SELECT * FROM tables") == []
