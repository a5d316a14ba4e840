"""Trials, plans and queues as 0.2.0 stored them, and its buttons for them."""

import json
import zlib

from tests.bot.world import DAY

LAVENDER = {"try": "2-lavender-1", "plant": [[6, 5]], "water": ["row 1"]}
ROSES = {"try": "1-rose-12", "plant": [[1, 2], [1, 3]], "water": ["row 1"]}
FERN = {"try": "2-fern-6", "plant": [[1, 2]], "water": ["row 6"]}
CLOVER = {"try": "3-clover-6", "plant": [[1, 2]], "water": ["row 6"]}


async def stored(world, player, draft=None, queue=()):
    queue = [each if isinstance(each, str) else json.dumps(each) for each in queue]
    sql = "UPDATE seats SET draft = ?, queue = ? WHERE user_id = ?"
    world.sql(sql, json.dumps(draft or {}), json.dumps(queue), player.id)
    await world.restart()


async def press(world, player, draft, action):
    decision = f"{world.seat(player, 'number')}.0.{zlib.crc32(repr(draft).encode()):x}"
    table = world.table.control("play").table
    answer = await player.press_id(f"panel:do:{table}:{decision}:{action}")
    assert not answer.refusal
    return answer


async def test_a_trial_is_never_played_by_the_stand_in(world, three):
    await stored(world, three[0], LAVENDER)
    await world.wait(DAY)
    assert world.makers[:2] == ["stand-in"] * 2 and world.moves[0]["plant"] != "lavender"


async def test_a_trials_line_only_shows_and_play_this_plays(world, three):
    first, trial = three[0], {"try": "2-lavender-1", "plant": [[6, 5]]}
    assert (await press(world, first, {}, "try take 2-lavender-1")).offers("do plant")
    await stored(world, first, trial)
    assert (await press(world, first, trial, "try water row 1")).offers("do play")
    assert world.moves == []
    await stored(world, first, LAVENDER)
    await press(world, first, LAVENDER, "play 2-lavender-1")
    assert world.moves[1]["plant"] == [[6, 5]]


async def test_a_near_match_still_comes_before_the_queue(world, three):
    first, second, _ = three
    await stored(world, second, queue=[ROSES, "allow", "3-mushroom-34"])
    await first.pick("do choose 1-fern-")
    assert (world.moves[1]["source"], world.moves[2]["plant"]) == ("compost", ROSES["plant"])


async def test_a_queued_haul_never_follows_its_cards(world, three):
    first, second, _ = three
    plan = {"try": "1-fern-3", "plant": [[1, 2]], "water": ["row 3"]}
    await stored(world, second, queue=[plan, "allow", "1-rose-12", "3-mushroom-34"])
    await first.pick("do choose 1-fern-")
    assert world.makers == ["player", "queue"] and world.moves[1]["plant"] == "mushroom"


async def test_the_buttons_for_plans_do_what_they_said(world, three):
    third = three[2]
    await stored(world, third, CLOVER, [LAVENDER, ROSES, FERN, "3-mushroom-34"])
    replaced = await press(world, third, CLOVER, "plan 3-clover-6")
    assert "Clover" in replaced.line("Plan 3") and "Mushroom" in replaced.line("Plan 4")
    seal = f"{zlib.crc32(json.dumps(ROSES).encode()):x}"
    assert "Roses" in (await press(world, third, {}, f"prefer 2 {seal}")).line("Plan 1")
    cleared = await press(world, third, {}, "unqueue")
    assert "Plan 3" in cleared.text and "Plan 4" not in cleared.text
    assert (await press(world, third, {}, f"try plan 1 {seal}")).offers("do save 1-rose-")
