"""Garden Friends, by buttons."""

import json
from dataclasses import replace

import pytest

from bot.seedkeepers import results
from engine.seedkeepers.board import View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Plot
from scripts import samples
from tests.bot.helpers import check_the_final_message
from tests.bot.reading import numbers, says


def planting(*plots):
    return [f"do plant {plot}" for plot in plots]


def promises_a_bloom(offer):
    return says(offer.label, "bloom") and numbers(offer.label)[1] == 1


async def with_nectar(world, monkeypatch, count, *friends):
    """A game of Clovers in its second round, with 4 blooms and 4 nectar in row 2 of each garden."""
    supply = [*friends, *["firefly"] * 15]
    world.deal(monkeypatch, deck=["clover 2"] * 96, friends=supply, goals=["bouquet", "sunny_row"])
    players = await world.game(count, friends=True)
    for player in players:
        await player.pick()
        await player.press_each(*planting("2-1", "2-2", "2-3", "2-4"), "do water row 2")
    return players[::-1]


@pytest.mark.long
@pytest.mark.parametrize("count", [1, 2])
async def test_a_whole_game_with_friends(world, count):
    players = await world.game(count, friends=True)
    while not world.over:
        player = world.picker(players)
        await player.play()
        await player.press("do choose")
        await player.press((player.panel.offers("do choose * *") or ["do choose"])[0])
        await player.press("do take")
        await player.tend()
    check_the_final_message(world, players)
    assert any(move.get("buy") for move in world.record["moves"])
    assert "hotel +" in world.messages()[-1].text


async def test_only_what_can_be_afforded_is_offered_and_replant_undoes_a_landing(
    world, monkeypatch
):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "bee", "butterfly")
    assert "Bee: 3 nectar, or free for 3 Lavenders in bloom" in world.table.alt
    await wren.command("pick", haul=(await wren.hauls())[0]["value"])
    assert "Nectar: 4. Habitats: Bee 0 of 3" in wren.panel.alt
    assert numbers(wren.panel.control("do choose * butterfly").label) == [4]
    perches = (await wren.press_each("do choose * bee", "do take * bee")).offers("do land")
    assert {each.name for each in perches} == {f"do land 2-{column}" for column in (1, 2, 3, 4)}
    assert "in bloom with a Bee" in (await wren.press("do land 2-4")).alt
    assert world.draft(wren) == {"land": [["bee", [2, 4]]]}
    await world.restart()
    assert (await wren.press("do replant")).offers("do land") == perches
    await wren.press_each("do land 2-4", *planting("1-4", "6-1", "6-3", "6-5"))
    assert promises_a_bloom(wren.panel.control("do water column 2"))
    await wren.press("do water column 2")
    await wren.press("do choose")
    assert "Nectar: 2." in wren.panel.alt
    assert not wren.panel.offers("do choose * *")


async def test_the_dragonfly_is_spent_only_on_purpose(world, monkeypatch):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "dragonfly")
    await wren.press_each("do choose 1-", "do choose * dragonfly", "do take")
    await wren.press_each("do land 2-1", *planting("2-6", "5-2", "6-4", "4-6"))
    assert promises_a_bloom((await wren.press("do twice")).control("do first row 2"))
    await wren.press_each("do first row 2", "do once", "do twice", "do first row 2")
    assert wren.panel.controls[:2] == ["do water column 2", "do once"]
    assert promises_a_bloom(wren.panel.control("do water column 2"))
    assert len(world.makers) == 3
    assert (
        "You watered row 2 and column 2: 2 blooms" in (await wren.press("do water column 2")).text
    )
    assert "Dragonfly used" in (await wren.pick()).alt
    assert (await wren.plant()).offers("do water")
    assert not wren.panel.offers("do twice")
    assert not wren.panel.offers("do once")


@pytest.mark.parametrize(("rivals_buy", "landing"), [("firefly", True), ("bee", False)])
async def test_a_queued_pick_buys_its_friend_if_it_is_still_there(
    world, monkeypatch, rivals_buy, landing
):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.press("do queue 2-")
    assert numbers(second.panel.control("do queue-friend bee").label) == [3]
    assert (await second.press("do queue-friend bee")).says("With it I buy")
    assert json.loads(world.seat(second, "queue"))[-1] == "bee"
    await first.play()
    await first.press("do choose 1-")
    await first.press_each(f"do choose * {rivals_buy}", "do take")
    assert world.makers[-1] == "queue"
    assert world.moves[-1].get("buy") == ("bee" if landing else None)
    assert (await second.play()).offers("do land" if landing else "do plant")
    assert (f"{first.name} bought the Bee" in second.panel.text) is not landing


@pytest.mark.parametrize(("rivals_buy", "played"), [("firefly", True), ("bee", False)])
async def test_a_plan_buys_and_lands_its_friend_or_fails(world, monkeypatch, rivals_buy, played):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.press_each("do choose 2-", "do choose * bee")
    await second.plan("do try take")
    await second.press("do allow")
    await first.play()
    await first.press_each("do choose 1-", f"do choose * {rivals_buy}", "do take")
    assert (world.moves[-1].get("land") == [["bee", [2, 1]]]) is played
    failed = f"Plan 1 failed: {first.name} bought the Bee."
    assert (failed in (await second.play()).text) is not played


def test_the_breakdown_names_the_friend_that_scored():
    garden = Garden({Plot(2, 2): Planting(Plant.FERN, 2, True)}, {Plot(2, 2): Friend.BUTTERFLY})
    board = replace(samples.played("seedkeepers", 1)[-1].board, players=(Player(garden),))
    assert "Butterfly +1" in results.standings(View(board), ["Wren"], "")[-1]


async def test_the_stand_in_buys_and_lands_friends(world, monkeypatch):
    first, _ = await with_nectar(world, monkeypatch, 2)
    await first.command("garden away", days=1, games="stand-in")
    assert "with a Firefly" in (await first.play()).alt
