"""Garden Friends, by buttons."""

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
from tests.bot.world import HOUR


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
        await player.press_each(*player.panel.offers("do buy")[:1])
        await player.tend()
    check_the_final_message(world, players)
    assert any(move.get("buy") for move in world.record["moves"])
    assert "hotel +" in (await players[0].press("breakdown", world.last)).text


async def test_only_what_can_be_afforded_is_offered_and_replant_undoes_a_landing(
    world, monkeypatch
):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "bee", "butterfly")
    assert "Bee: 3 nectar, or free for 3 Lavenders in bloom" in world.table.alt
    await wren.command("pick", haul=(await wren.hauls())[0]["value"])
    assert "Nectar: 4. Habitats: Bee 0 of 3" in wren.panel.alt
    assert numbers(wren.panel.control("do buy butterfly").label) == [4]
    perches = (await wren.press_each("do buy bee", "do take * bee")).offers("do land")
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
    assert not wren.panel.offers("do buy")


async def test_the_dragonfly_is_spent_only_on_purpose(world, monkeypatch):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "dragonfly")
    await wren.press_each("do choose 1-", "do buy dragonfly")
    await wren.press_each("do land 2-1", *planting("2-6", "5-2", "6-4", "4-6"))
    assert promises_a_bloom((await wren.press("do twice")).control("do first row 2"))
    await wren.press_each("do first row 2", "do once", "do twice", "do first row 2")
    assert wren.panel.controls[:2] == ["do water column 2", "do once"]
    assert promises_a_bloom(wren.panel.control("do water column 2"))
    assert len(world.makers) == 2
    assert (
        "You watered row 2 and column 2: 2 blooms" in (await wren.press("do water column 2")).text
    )
    assert "Dragonfly used" in (await wren.pick()).alt
    assert (await wren.plant()).offers("do water")
    assert not wren.panel.offers("do twice")
    assert not wren.panel.offers("do once")


async def test_a_friend_bought_after_planting_adds_only_its_own_presses(world, monkeypatch):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "bee")
    await wren.press_each("do choose 1-", *planting("1-4", "6-1", "6-3", "6-5"), "do buy bee")
    await wren.press_each("do land 2-3", "do buy", "do buy bee", "do land 2-4", "do water column 2")
    pick, tend = world.moves[-2:]
    assert (pick["buy"], tend["land"], len(tend["plant"])) == ("bee", [["bee", [2, 4]]], 4)


@pytest.mark.parametrize(("rivals_buy", "played"), [("firefly", True), ("bee", False)])
@pytest.mark.long
async def test_a_plan_buys_and_lands_its_friend_or_fails(world, monkeypatch, rivals_buy, played):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.press("do choose 2-")
    await second.plan_seeds("do buy bee")
    await second.press("do allow")
    await first.play()
    await first.press_each("do choose 1-", f"do buy {rivals_buy}", "do take")
    assert (world.moves[-1].get("land") == [["bee", [2, 1]]]) is played
    failed = f"Plan 1 failed: {first.name} bought the Bee."
    assert (failed in (await second.play()).text) is not played


async def test_a_plan_that_is_changed_to_buy_a_friend_takes_its_own_place(world, monkeypatch):
    _, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.plan_seeds("do choose 2-")
    await second.press("do open 1")
    assert "a Bee" in (await second.plan_seeds("do buy bee")).line("Plan 1")
    assert "Plan 2" not in second.panel.text


async def test_a_plan_with_a_friend_goes_before_the_same_haul_without_one(world, monkeypatch):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.plan_seeds("do choose 2-")
    await second.press("do choose 2-")
    assert "a Bee" not in (await second.plan_seeds("do buy bee")).line("Plan 2")
    await first.pick("do choose 1-")
    assert (world.makers[-2], world.moves[-2].get("buy")) == ("queue", "bee")


async def test_a_draft_whose_friend_is_bought_keeps_its_seeds(world, monkeypatch):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.press_each("do choose 2-", "do buy bee", "do land 2-1", "do plant 5-5")
    await first.play()
    await first.press_each("do choose 1-", "do buy bee", "do take")
    assert f"{first.name} bought the Bee" in (await second.press("do plant 5-6")).line("🍂")
    assert world.draft(second) == {"haul": "2-clover-2222", "plant": [[5, 5], [5, 6]]}


@pytest.mark.parametrize(("rivals_buy", "bought"), [("firefly", "bee"), ("bee", None)])
@pytest.mark.long
async def test_a_released_queue_buys_its_friend_if_it_is_still_there(
    world, monkeypatch, rivals_buy, bought
):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    world.sql("UPDATE seats SET queue = ? WHERE user_id = ?", '["2-clover-2222","bee"]', second.id)
    await world.restart(down=HOUR)
    await first.play()
    await first.press_each("do choose 1-", f"do buy {rivals_buy}", "do take")
    assert (world.makers[-1], world.moves[-1].get("buy")) == ("queue", bought)
    assert (f"{first.name} bought the Bee" in second.dms[-1].text) is not bool(bought)


def test_the_breakdown_names_the_friend_that_scored():
    garden = Garden({Plot(2, 2): Planting(Plant.FERN, 2, True)}, {Plot(2, 2): Friend.BUTTERFLY})
    board = replace(samples.played("seedkeepers", 1)[-1].board, players=(Player(garden),))
    assert "Butterfly +1" in results.standings(View(board), ["Wren"], "")[-1]


async def test_the_stand_in_buys_and_lands_friends(world, monkeypatch):
    first, _ = await with_nectar(world, monkeypatch, 2)
    await first.command("garden away", days=1, games="stand-in")
    assert "with a Firefly" in (await first.play()).alt
