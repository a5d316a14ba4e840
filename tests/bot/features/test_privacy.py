"""Handing over and erasing a person's data, and a server's."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.chat.messenger import Messenger
from bot.features.privacy import actions, stored
from bot.runtime.refusal import Refusal
from bot.tables.model.visitor import Visitor
from bot.tables.service import store
from tests.bot.helpers import attempt, data_of, erase, is_host
from tests.bot.world import DAY, HOUR

pytestmark = pytest.mark.usefixtures("quick_expert")


def traces(world, *wanted):
    """Anywhere in the files, pages that were freed included."""
    stored = b"".join(each.read_bytes() for each in world.path.parent.glob(f"{world.path.name}*"))
    forms = [each.encode() if isinstance(each, str) else each.to_bytes(8) for each in wanted]
    return [each for each in forms if each in stored]


@pytest.mark.long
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


@pytest.mark.long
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
    assert world.table.says("Free seat")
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


@pytest.mark.long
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


@pytest.mark.long
async def test_a_removal_while_the_bot_was_down_is_noticed(world):
    await world.game(2)
    world.sql("UPDATE guilds SET guild_id = 77")
    world.sql("UPDATE tables SET guild_id = 77")
    await world.restart()
    await world.wait(30 * DAY)
    assert world.sql("SELECT * FROM tables") == []


async def test_with_another_program_reading_the_name_goes_once_that_has_finished(world):
    def on_disk():
        return b"".join(each.read_bytes() for each in world.path.parent.glob("hedgerow.db*"))

    (wren,) = await world.game([world.player("Wisteria")])
    await wren.command("garden privacy")
    with closing(sqlite3.connect(world.path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM seats;")
        assert (await wren.press_each("ask-erase", "erase")).says("The last traces go")
        await world.wait(180)
        assert world.sql("SELECT kind FROM jobs WHERE kind = 'flush'") == [("flush",)]
    await world.wait(61)
    assert world.sql("SELECT * FROM jobs WHERE kind = 'flush'") == []
    assert b"Wisteria" not in on_disk()


async def test_a_first_dm_on_its_way_brings_nothing_back(world, monkeypatch):
    first, second = await world.game(2)
    await world.wait(3600)
    world.sql("DELETE FROM people")
    open_dm = Messenger.open_dm

    async def erasing_meanwhile(messenger, user_id):
        if user_id == second.id:
            await world.env.bot.services.serve(stored.erase)(Visitor(user_id, second.name))
        return await open_dm(messenger, user_id)

    monkeypatch.setattr(Messenger, "open_dm", erasing_meanwhile)
    await first.pick()
    for table in ("people", "seats", "posts", "outbox"):
        assert world.sql(f"SELECT * FROM {table} WHERE user_id = ?", second.id) == []


async def test_one_data_file_is_gathered_at_a_time_and_no_finished_game_is_replayed(
    world, monkeypatch
):
    (wren,) = await world.game(1)
    await world.play_out([wren])
    await world.restart()
    monkeypatch.setattr(store, "replayed", None)
    hand_over, visitor = (
        world.env.bot.services.serve(actions.hand_over),
        Visitor(wren.id, wren.name),
    )
    asks = (world.in_its_time(hand_over(visitor)) for _ in range(4))
    asked = await asyncio.gather(*asks, return_exceptions=True)
    assert [type(each) for each in asked] == [list, Refusal, Refusal, Refusal]


async def test_the_privacy_page_says_how_long_backups_last(world):
    wren, world.env.bot.host.backups_kept = world.player(), 7
    await wren.command("garden privacy")
    assert "normally 7 days" in (await wren.press("privacy")).text
