"""A turn is a draft until its last press."""

import re
from dataclasses import replace

import pytest

from bot.games import GAMES
from bot.seedkeepers.tips import TIPS
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR, seeds_in


@pytest.mark.long
@pytest.mark.parametrize("count", [1, 2, 4])
async def test_every_turn_of_a_game_takes_its_seeds_and_two_presses(world, count):
    players = await world.game(count)
    while not world.over:
        player = world.picker(players)
        haul = max((await player.play()).offers("do choose"), key=seeds_in)
        pressed, made = [haul], len(world.moves)
        await player.press(haul)
        while len(world.moves) == made:
            pressed.append((player.panel.offers("do plant") or player.panel.offers("do water"))[-1])
            await player.press(pressed[-1])
        planted = len(world.moves[-1]["plant"])
        assert sum(2 if each.menu else 1 for each in pressed) == planted + 2


async def test_nobody_else_sees_a_draft_and_its_line_makes_both_moves(world, three):
    first, second, _ = three

    async def public():
        seen = world.table, await second.play()
        return [(re.sub("-# 💡.*\n", "", each.text), each.alt, each.controls) for each in seen]

    before = await public()
    assert (await first.press("do choose 1-rose-")).says("The seeds are not yours until")
    await first.press_each("do plant 1-2", "do fold", "do choose 1-clover-", "do plant 4-1")
    assert world.moves == [] and await public() == before
    assert numbers(first.panel.control("do water row 4").label) == [4, 1, 1]
    await first.press("do water row 4")
    assert [move["do"] for move in world.moves] == ["pick", "tend"]


async def test_taking_the_seeds_leads_the_menu_and_keeps_what_is_planted(world, three):
    first, second, _ = three
    await first.press_each("do choose 1-rose-", "do plant 5-5")
    take = next(each for each in first.panel.offers() if each.menu)
    assert not (await first.press(take)).says("The seeds are not yours until")
    assert world.picker(three) is second and world.draft(first) == {"plant": [[5, 5]]}


async def test_the_reminder_tells_of_a_draft_which_the_stand_in_then_finishes(world, three):
    first = three[0]
    await first.press_each("do choose 2-lavender-", "do plant 6-5")
    await world.wait(DAY - HOUR)
    assert "the seeds are not yours" in first.buzzes[-1]
    await world.wait(HOUR)
    assert (world.moves[0]["plant"], world.moves[1]["plant"]) == ("lavender", [[6, 5]])


@pytest.mark.parametrize("pressed", [False, True])
async def test_a_draft_from_before_the_turn_is_played_only_if_pressed_in_it(world, three, pressed):
    first, second, _ = three
    await second.press_each("do choose 2-lavender-", "do plant 6-5")
    await first.turn()
    if pressed:
        await second.press("do try water row 1")
    await world.wait(DAY)
    assert world.makers[2:4] == ["stand-in"] * 2
    assert (world.moves[2]["plant"] == "lavender") is pressed


@pytest.mark.parametrize("last", ["do try water", "do save", "do save-seeds"])
async def test_a_press_on_a_panel_drawn_out_of_turn_never_makes_a_move(world, three, last):
    first, second, _ = three
    await second.press_each("do choose 2-lavender-", "do plant 6-5")
    if last == "do save":
        await second.press("do try water")
    await first.pick("do choose 1-rose-")
    assert (await second.press(last)).says(
        "Your turn has come" if last == "do save-seeds" else "It is your turn now"
    )
    assert world.makers == ["player"]
    await second.press("do water" if last == "do save-seeds" else "do play")
    assert world.makers == ["player"] * 3 and world.moves[-1]["plant"] == [[6, 5]]


@pytest.mark.parametrize("whole", [False, True])
async def test_a_plan_that_comes_too_late_is_a_draft_of_that_turn(world, three, whole):
    first, second, _ = three
    if whole:
        await second.press_each("do choose 2-lavender-", "do plant 6-5", "do try water")
    else:
        await second.press("do seeds-only")
    await first.turn()
    shown = await second.press("do save" if whole else "do save-seeds 2-lavender-")
    assert shown.says("It is your turn now" if whole else "Your turn has come")
    assert shown.offers("do take 2-lavender-")
    await world.wait(DAY)
    assert (world.makers[2], world.moves[2]["plant"]) == ("stand-in", "lavender")


async def test_a_haul_that_moved_says_so_and_is_not_planned_unseen(world, three):
    first, _, third = three
    await third.press_each("do choose 1-rose-", "do plant 1-2", "do plant 1-3", "do try water")
    await first.pick("do choose 1-fern-")
    assert (await third.press("do save")).refuses("end differently")
    assert third.panel.says("fell into the compost") and world.seat(third, "queue") == "[]"
    assert "from Compost, −1 point" in (await third.press("do save")).line("Plan 1")


async def test_a_line_does_not_discard_seeds_that_have_joined_the_haul(world, three):
    first, second, third = three
    await third.press_each("do choose 1-rose-", "do plant 1-2", "do plant 1-3")
    await first.pick("do choose 1-fern-")
    await second.pick("do choose 3-mushroom-")
    assert (await third.press("do try water")).says("fell into the compost")
    assert numbers(third.panel.line("###")) == [3, 3]


async def test_a_draft_whose_cards_are_taken_says_so_and_keeps_its_plots(world, three):
    first, _, third = three
    await third.press_each("do choose 1-rose-", "do plant 5-5")
    await first.pick("do choose 1-rose-")
    assert f"🍂 {first.name} took the 2 Roses" in (await third.press("do plant")).text
    await third.press("do choose 3-rose-")
    assert world.draft(third) == {"haul": "3-rose-5", "plant": [[5, 5]]}


async def test_a_first_game_has_a_moment_for_each_tip(world, monkeypatch):
    offered, panel = set(), GAMES["seedkeepers"].panel

    def tip(lines):
        offered.update(lines)
        return ""

    monkeypatch.setattr(GAMES["seedkeepers"], "panel", lambda seen: panel(replace(seen, tip=tip)))
    world.deal(monkeypatch, deck=["sunflower 2", "sunflower 2", "sunflower 2", "rose 1"] * 24)
    first, second = await world.game(2)
    await second.play()
    await second.plan_seeds("do choose 2-rose-")
    await first.play()
    await first.press_each("do choose 1-sunflower-", *["do plant 2-"] * 3, "do water row 2")
    await second.turn()
    await first.play()
    await first.press_each("do choose 2-sunflower-", *["do plant"] * 3)
    assert offered == TIPS.keys()
