"""Tests of Windfall's options. They need it registered, so `test_third_game.py` runs them."""

import json

import pytest

from bot.games import GAMES
from engine.record import read_record, replay
from tests.bot.helpers import league_message, league_of

USUAL = {"season": "usual", "wasps": False, "ladder": True}
ONLY_FOR = "is only for these numbers of players: "


def stored(world, table="tables"):
    return [json.loads(each) for (each,) in world.sql(f"SELECT options FROM {table} ORDER BY id")]


async def test_a_game_is_dealt_played_recorded_and_played_again_with_its_options(world):
    players = await world.lobby(2, season="short", wasps=True)
    assert "Windfall, with Season (Short) and Wasps?" in world.table.text
    assert (
        "Windfall, with Season (Short) and Wasps" in (await players[0].command("garden open")).text
    )
    await players[0].press("start", world.table)
    while not world.over:
        player = next(each for each in players if world.seat(each, "turn") is not None)
        await player.play()
        await player.press_each("do choose", "do take")
    chosen, record = USUAL | {"season": "short", "wasps": True}, world.record
    assert (record["options"], len(record["moves"])) == (chosen, 6)
    rules = GAMES["windfall"].rules
    first, _ = rules.result(replay(rules, read_record(json.dumps(record).encode())))["players"]
    assert first["score"] == sum(row[0] - 2 for row in record["setup"]["baskets"])
    await players[0].press("rematch", world.last)
    assert stored(world) == [chosen, chosen]


async def test_a_table_stores_its_own_games_options_and_names_no_default(world):
    (wren,) = await world.lobby(1, game="windfall", friends=False, season="usual")
    assert "Who is in for Windfall?" in world.table.text
    await wren.command("garden new", game="seedkeepers")
    await wren.command("garden new", game="cottage", wasps=False)
    await wren.command("garden new", game="windfall", ladder=False)
    assert stored(world) == [USUAL, {"friends": False}, {}, USUAL | {"ladder": False}]
    assert (await wren.command("garden new", game="cottage", season="long")).refuses("has no `")


async def test_the_settings_offer_each_value(world):
    (wren,) = await world.lobby(1)
    offers = (await wren.press("lobby-set game windfall")).offers("lobby-set option")
    assert [each.label for each in offers] == [
        *("Season (Short)", "Season (Usual)", "Season (Long)"),
        *("Wasps (off)", "Wasps (on)", "Ladder (off)", "Ladder (on)"),
    ]
    await wren.press_each(offers[0], offers[4], offers[5])
    assert (await wren.press("lobby-set seats 4")).refuses(ONLY_FOR)
    for mangled in ("season=wet", "season", "season=", "wasps=yes"):
        assert (await wren.press_id(f"panel:new:0::windfall {mangled}")).refuses("no such choice")
    await wren.command("garden new", seats=4)
    chosen = {"season": "short", "wasps": True, "ladder": False}
    assert stored(world) == [chosen, chosen | {"wasps": False}]


@pytest.mark.parametrize(("people", "remedy"), [(1, "add-computer"), (4, "leave-lobby")])
async def test_a_start_with_the_wrong_count_is_refused_and_the_lobby_stays(world, people, remedy):
    players = await world.lobby(people, wasps=True)
    assert world.table.says(ONLY_FOR)
    before = world.stored
    answer = await players[0].press("start", world.table)
    assert answer.refuses("cannot start with") and f"Wasps {ONLY_FOR}2, 3." in answer.text
    assert world.stored == before
    await players[-1].press(remedy, world.table)
    assert not world.table.says(ONLY_FOR)
    await players[0].press("start", world.table)
    assert world.statuses == ["playing"]


async def test_seats_that_could_never_start_open_no_lobby(world):
    wren = world.player()
    assert (await wren.command("garden new", wasps=True, seats=4)).refuses(ONLY_FOR)
    assert world.statuses == world.messages() == []
    await world.lobby([wren, world.player()], wasps=True, seats=2)
    assert world.statuses == ["playing"]


async def test_a_league_takes_only_what_holds_for_three_and_for_four(world):
    admin = world.admin()
    assert (await admin.command("league new", wasps=True)).refuses("tables of three or four")
    assert stored(world, "seasons") == []
    await league_of(world, 3, season="short")
    assert stored(world) == [USUAL | {"season": "short"}] * 3


async def test_a_leagues_sign_up_names_its_options(world):
    await world.admin().command("league new", season="long")
    assert "Season (Long)" in league_message(world).text
