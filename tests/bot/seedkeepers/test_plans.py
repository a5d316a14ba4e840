"""Trying a haul, and planning a whole turn."""

import pytest

from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR

NURSERIES = (
    *("rose 1", "rose 2", "fern 3", "clover 4"),
    *("sunflower 2", "sunflower 5", "fern 6", "lavender 1"),
    *("mushroom 3", "mushroom 4", "rose 5", "clover 6"),
)


@pytest.fixture
async def three(world, monkeypatch):
    world.deal(monkeypatch, deck=[*NURSERIES] * 12, goals=["bouquet", "meadow"])
    players = await world.game(3)
    for player in players:
        await player.play()
    return players


async def test_a_trial_changes_nothing_until_one_press_makes_the_whole_turn(world, three):
    first = three[0]
    table = world.table.text, world.table.alt
    await first.press("do choose 1-rose-")
    await first.try_turn("do try take")
    await first.press_each("do fold", "do choose 1-clover-")
    tried = await first.try_turn("do try take")
    assert world.moves == [] and (world.table.text, world.table.alt) == table
    garden = tried.alt.replace("This is only a trial. ", "")
    assert garden != tried.alt
    assert (await first.press("do play")).alt == garden
    assert [move["do"] for move in world.moves] == ["pick", "tend"]


async def test_the_first_plan_that_holds_is_played_with_a_silent_line(world, three):
    first, second, _ = three
    for haul in ("1-rose-", "2-sunflower-", "3-mushroom-"):
        await second.plan(f"do try take {haul}")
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
    await second.plan("do try take 1-rose-")
    if allowed:
        await second.press("do allow")
    await first.pick("do choose 1-fern-")
    assert world.makers == ["player"] + ["queue"] * 2 * allowed
    assert ("the 2 Roses fell into the compost" in (await second.play()).text) is not allowed


async def test_an_exact_plan_comes_before_a_near_match(world, three):
    first, second, _ = three
    await second.plan("do try take 1-rose-")
    await second.plan("do try take 3-clover-")
    await second.press("do allow")
    await first.pick("do choose 1-fern-")
    assert (world.moves[1]["source"], world.moves[1]["plant"]) == (3, "clover")


async def test_with_extra_seeds_the_plantings_are_kept_and_the_player_finishes(world, three):
    first, second, third = three
    await third.plan("do try take 1-rose-")
    await third.press("do allow")
    await world.wait(HOUR)
    await first.pick("do choose 1-fern-")
    await second.pick("do choose 3-mushroom-")
    assert world.makers == ["player", "player", "queue"]
    assert world.draft(third) == {"plant": [[1, 2], [1, 3]]}
    assert third.dms[-1].says("Please finish it") and len(third.buzzes) == 1
    assert numbers((await third.play()).line("###")) == [3, 3]


async def test_plans_are_shown_reordered_dropped_and_replaced(world, three):
    first, _, third = three
    for haul in ("1-rose-", "2-sunflower-", "3-mushroom-"):
        await third.plan(f"do try take {haul}")
    stale = third.panel.control("do unplan 1")
    assert "3 Mushroom" not in third.panel.text
    assert "Mushrooms" in (await third.press("do prefer 3")).line("Plan 1")
    assert (await third.press_id(stale.id)).refuses("Your plans have changed")
    await first.pick("do choose 1-rose-")
    assert f"Plan 2 fails: {first.name} took" in (await third.play()).text
    assert "Lavender" in (await third.plan("do try take 2-lavender-")).line("Plan 2")
    assert "Sunflower" in (await third.press("do try plan 3")).alt
    await third.press_each("do fold", "do unplan 1")
    assert "Lavender" in third.panel.line("Plan 1") and not third.panel.offers("do unplan 3")


async def test_a_haul_that_moved_under_an_open_trial_is_not_planned_unseen(world, three):
    first, _, third = three
    await third.try_turn("do try take 1-rose-")
    await first.pick("do choose 1-fern-")
    assert (await third.press("do plan")).refuses("end differently")
    assert third.panel.says("from Compost") and world.seat(third, "queue") == "[]"


async def test_a_trial_whose_cards_are_taken_says_so(world, three):
    first, _, third = three
    await third.press("do try take 1-rose-")
    await first.pick("do choose 1-rose-")
    assert f"{first.name} took the 2 Roses" in (await third.press("do try plant")).line("trial")
    assert not (await third.press("do fold")).says("Your trial is over")


async def test_an_open_trial_is_kept_for_the_turn_and_never_played_by_the_stand_in(world, three):
    first, second, _ = three
    await second.press_each("do try take 2-lavender-", "do try plant 6-5", "do try water row 1")
    await first.turn()
    assert (await second.play()).offers("do play")
    await world.wait(DAY)
    assert world.makers[2:4] == ["stand-in"] * 2 and world.moves[2]["plant"] != "lavender"


async def test_whoever_takes_a_seat_sees_no_plan_or_trial_of_its_last_player(world, three):
    first, second, _ = three
    await second.plan("do try take 1-rose-")
    await first.press("do choose 1-rose-")
    await first.try_turn("do try take")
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
    assert third.dms[-1].silent and third.dms[-1].offers("do try take")
    assert third.dms[-1].says("a round has opened")
    assert not any(each.says("a round has opened") for each in first.dms)


async def test_next_game_leads_on_to_a_table_that_has_no_plan(world, three):
    third, channel = three[2], world.channel
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([third])
    assert numbers((await third.turn()).control("next").label) == [1]
    assert f"<#{channel.id}>" in (await third.press("next")).text
    await third.plan("do try take")
    assert not (await third.turn()).offers("next")
