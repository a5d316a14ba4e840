"""Turns that are made while others pick."""

import json

import pytest

from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR


async def test_the_first_plan_that_holds_is_played_with_a_silent_line(world, three):
    first, second, _ = three
    for haul in ("1-rose-", "2-sunflower-", "3-mushroom-"):
        await second.plan_seeds(f"do choose {haul}")
    await world.restart()
    await world.wait(HOUR)
    await first.pick("do choose 1-rose-")
    assert world.makers == ["player", "queue", "queue"]
    assert world.moves[1]["plant"] == "sunflower"
    (line,) = second.dms
    assert line.silent and second.buzzes == []
    assert f"Plan 1 failed: {first.name} took the 2 Roses." in line.text
    assert "Plan 2 was played: 2 Sunflowers from Nursery 2" in line.text
    assert not (await second.play()).says("was played")


@pytest.mark.parametrize("allowed", [False, True])
async def test_cards_that_fell_into_the_compost_are_taken_only_if_allowed(world, three, allowed):
    first, second, _ = three
    await second.plan_seeds("do choose 1-rose-")
    if allowed:
        await second.press("do allow")
    await first.pick("do choose 1-fern-")
    assert world.makers == ["player"] + ["queue"] * 2 * allowed
    assert ("the 2 Roses fell into the compost" in (await second.play()).text) is not allowed


async def test_an_exact_plan_comes_before_one_that_follows_its_cards(world, three):
    first, second, _ = three
    await second.plan_seeds("do choose 1-rose-")
    await second.plan_seeds("do choose 3-clover-")
    await second.press("do allow")
    await first.pick("do choose 1-fern-")
    assert (world.moves[1]["source"], world.moves[1]["plant"]) == (3, "clover")


async def test_with_extra_seeds_the_plantings_are_kept_and_the_player_finishes(world, three):
    first, second, third = three
    await third.plan_seeds("do choose 1-rose-")
    await third.press("do allow")
    await world.wait(HOUR)
    await first.pick("do choose 1-fern-")
    await second.pick("do choose 3-mushroom-")
    assert world.makers == ["player", "player", "queue"]
    assert world.draft(third) == {"plant": [[1, 2], [1, 3]]}
    assert third.dms[-1].says("Please finish it") and len(third.buzzes) == 1
    assert numbers((await third.play()).line("###")) == [3, 3]


async def test_whoever_takes_a_seat_sees_no_plan_or_draft_of_its_last_player(world, three):
    first, second, _ = three
    await second.plan_seeds("do choose 1-rose-")
    await first.press("do choose 1-rose-")
    await first.plant()
    await second.leave()
    await first.leave()
    assert world.sql("SELECT DISTINCT draft, queue FROM seats") == [("{}", "[]")]
    assert "queue" not in world.makers


async def test_a_round_that_opens_is_told_silently_to_those_who_ask(world, three):
    first, second, third = three
    await third.command("garden settings", round_notice=True)
    for player in three[:2]:
        await player.pick()
    await third.turn()
    await world.wait(HOUR)
    for player in (first, second):
        await player.play()
        await player.tend()
    await world.wait(HOUR)
    assert third.dms[-1].silent and third.dms[-1].offers("do choose")
    assert third.dms[-1].says("a round has opened")
    assert not any(each.says("a round has opened") for each in first.dms)


async def test_next_game_leads_on_to_a_table_that_has_no_plan(world, three):
    third, channel = three[2], world.channel
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([third])
    assert numbers((await third.turn()).control("next").label) == [1]
    assert f"<#{channel.id}>" in (await third.press("next")).text
    await third.plan_seeds("do choose")
    assert not (await third.turn()).offers("next")


async def test_the_seeds_alone_are_planned_in_two_presses_and_start_the_clock(world, three):
    first, second, _ = three
    await second.press_each("do seeds-only", "do save-seeds 1-rose-")
    await second.press_each("do choose 3-mushroom-", "do plant 5-5", "do save-seeds")
    await world.wait(HOUR)
    await first.pick("do choose 1-rose-")
    assert world.makers == ["player", "queue"] and world.draft(second) == {"plant": [[5, 5]]}
    (call,) = second.dms
    assert "Your plan took 2 Mushrooms from Nursery 3" in call.text
    assert world.now + DAY in call.times


async def test_plans_are_one_list_that_can_be_reordered_changed_and_dropped(world, three):
    third = three[2]
    for haul in ("1-rose-", "2-sunflower-", "3-mushroom-"):
        await third.plan_seeds(f"do choose {haul}")
    stale = third.panel.control("do open 1")
    assert "Mushrooms" in (await third.press_each("do open 3", "do prefer 3")).line("Plan 1")
    assert (await third.press_id(stale.id)).refuses("Your plans have changed")
    await third.press_each("do open 2", "do undo", "do try water column 2")
    assert numbers(third.panel.control("do save").label) == [2]
    await third.press_each("do save", "do open 1", "do unplan 1")
    plans = [*map(json.loads, json.loads(world.seat(third, "queue")))]
    assert [(plan["haul"], *plan["water"]) for plan in plans] == [
        ("1-rose-12", "column 2"),
        ("2-sunflower-25", "row 2"),
    ]
    assert "Plan 1" not in (await third.press("do unplan-all")).text


async def test_a_full_list_makes_room_only_by_dropping_plans_whose_cards_are_taken(world, three):
    first, _, third = three
    hauls = [each.name.split()[-1] for each in third.panel.offers("do choose")]
    assert len(hauls) == len(set(hauls)) == 9
    for haul in hauls:
        await third.press_each("do seeds-only", f"do save-seeds {haul}")
    assert third.panel.refuses("no room for another plan")
    await first.pick("do choose 1-rose-")
    await third.press_each("do seeds-only", f"do save-seeds {hauls[-1]}")
    assert "Clover from Nursery 3" in third.panel.line("Plan 8")
