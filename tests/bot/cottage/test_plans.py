"""Turns that are made out of turn."""

import json
from dataclasses import replace

import pytest

from bot.cottage import drafts, plan_words, plans, steps
from engine.cottage.rules import RULES
from engine.cottage.shapes import Cell
from engine.cottage.turn import may_come
from scripts import samples
from tests.bot.cottage.test_playing import fixed_game
from tests.bot.reading import numbers, says
from tests.bot.world import DAY, HOUR
from tests.engine.cottage.sketches import FILLED, bed, game

# Tiles of the fixed deal: of the second seat's first row, of another, and of the queue.
YELLOW_TULIPS, WHITE_BELLS, TENTH_IN_THE_QUEUE = "tile 1", "tile 3", "tile 25"


@pytest.fixture
async def players(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    await second.play()
    return first, second


async def store(world, player, column, value):
    world.sql(f"UPDATE seats SET {column} = ? WHERE user_id = ?", json.dumps(value), player.id)
    await world.restart()
    return await player.play()


async def test_a_plan_takes_three_presses_is_private_and_is_played(world, players):
    first, second = players
    assert [each.label for each in second.panel.offers() if not each.menu] == [
        *("B", "F", "J", "N", "Pot", "Refresh")
    ]
    drafted = await second.press_each(f"do try {YELLOW_TULIPS}", "do try lay 1")
    assert says(drafted.control("do plan").label, "Play this for me")
    assert "Bed 1: 1 tile" in drafted.alt
    assert "Bed 1: 0 tiles" in (await first.command("garden show", player=second.member)).alt
    assert "Plan 1: **B** in bed 1." in (await second.press("do plan")).text
    assert "Plan" not in (await first.play()).text
    await world.wait(HOUR)
    await first.turn()
    assert world.makers[2:] == ["queue"] * 2
    assert second.buzzes == [] and second.dms[-1].says("was played")
    assert f"{second.name} laid the Yellow tulips" in first.panel.text


async def test_a_plan_that_is_changed_and_saved_takes_the_place_of_the_old(world, players):
    first, second = players
    await second.plan(f"do try {YELLOW_TULIPS}")
    await second.plan("do try pot")
    await second.press_each("do try plan 1", "do try undo")
    other = second.panel.offers("do try lay")[3]
    assert (await second.press(other)).control("do plan").label == "Replace plan 1"
    assert "Plan 3" not in (await second.press("do plan")).text
    await first.turn()
    laid = world.moves[2]
    assert other.name == "do try lay {bed} {shape} {at[0]}-{at[1]}".format(**laid)


async def test_a_save_is_refused_if_its_number_has_changed(world, players):
    _, second = players
    await second.plan("do try pot")
    save = (await second.try_turn(f"do try {YELLOW_TULIPS}")).control("do plan")
    await store(world, second, "queue", ["tile 1", "lay 1 XX/X. 1-1"])
    assert (await second.press_id(save.id)).refuses("Your plans have changed")


@pytest.mark.parametrize("tile", [WHITE_BELLS, TENTH_IN_THE_QUEUE])
async def test_a_tile_that_cannot_come_is_held_and_not_planned(players, tile):
    _, second = players
    held = await second.press_each(f"do try {tile}", "do try lay")
    assert held.says("not in your next row") and not held.offers("do plan")
    assert (await second.press("do try fold")).says("Plan your next turn")


async def test_a_stored_plan_that_no_refill_can_serve_says_so_and_fails_once(world, players):
    first, second = players
    waiting = await store(world, second, "queue", [TENTH_IN_THE_QUEUE, "lay 1 XX 1-1"])
    assert waiting.says("no refill can bring the")
    await world.wait(HOUR)
    await first.turn()
    assert "Plan 1 failed: your row has no" in second.dms[-1].text
    assert not (await second.press("do pot", second.dms[-1])).says("failed")


@pytest.mark.parametrize("count", [2, 4])
def test_every_tile_that_does_come_could_be_planned(count):
    states = samples.played("cottage", count)
    starts = {each.turn: each for each in reversed(states) if not each.over}
    from_the_queue = 0
    for turn, state in starts.items():
        for earlier in filter(None, map(starts.get, range(turn - count + 1, turn))):
            for tile in set(state.row.values()) & set(earlier.queue):
                assert may_come(earlier, state.seat, tile)
                from_the_queue += 1
    assert from_the_queue > 10


def test_a_refill_reaches_only_as_far_as_the_gaps():
    start = game(players=2, cats=0)
    gaps = [Cell(row, 2) for row in (1, 2, 3)]
    state = replace(start, nursery={at: t for at, t in start.nursery.items() if at not in gaps})
    assert [may_come(state, 1, tile) for tile in state.queue[:5]] == [True] * 3 + [False] * 2


@pytest.mark.parametrize("so_far", [1, 2])
async def test_a_press_drawn_out_of_turn_never_ends_the_turn(world, players, so_far):
    first, second = players
    presses = f"do try {YELLOW_TULIPS}", "do try lay", "do plan"
    await second.press_each(*presses[:so_far])
    await first.turn()
    shown = await second.press(presses[so_far])
    assert shown.says("It is your turn now.") and "Bed 1: 1 tile" in shown.alt
    assert len(world.moves) == 2 and shown.control("do play").label == "Play this"
    await second.press("do play")
    assert world.makers == ["player"] * 4


async def test_a_draft_says_who_took_its_tile(world, players):
    first, second = players
    await second.press("do try tile 4")
    await first.play()
    await first.press_each("do tile 4", "do lay", "do end")
    shown = await second.press("do try lay")
    assert f"{first.name} took the Red asters" in shown.text and shown.offers("do pot")
    assert not (await second.press("do pot")).says("choose again")


@pytest.mark.parametrize("pressed", [False, True])
async def test_the_stand_in_finishes_only_a_draft_pressed_in_that_turn(world, players, pressed):
    first, second = players
    await second.try_turn("do try pot")
    await first.turn()
    if pressed:
        await second.press("do plan")
    await world.wait(DAY + 60)
    assert (world.makers[2], world.moves[2]["do"]) == ("stand-in", "pot" if pressed else "tile")


async def test_a_trial_of_0_2_0_goes_on_and_is_not_the_stand_ins_to_play(world, players):
    first, _ = players
    shown = await store(world, first, "draft", {"trial": ["pot", "bed 2", "on 3-2"]})
    assert shown.shows("put a pot in bed") and shown.offers("do end")
    await world.wait(DAY + 60)
    assert world.moves[0]["do"] == "tile"


async def test_save_as_plan_2_of_0_2_0_does_so_even_for_the_same_tile(world, players):
    _, second = players
    await second.plan("do try pot")
    shown = await store(world, second, "draft", {"trial": ["pot", "bed 2", "on 3-3"]})
    posted = shown.control("do plan").id.rpartition(":")[0] + ":plan"
    assert "Plan 2: Pot in bed 2." in (await second.press_id(posted)).text


def test_a_plan_of_0_2_0_is_played_and_its_words_count_the_payment():
    start = game(2, turn=66, bed=bed("PPPP." + FILLED), orange=(4, 4, 4), blue=(2, 2, 2), cats=0)
    waiting, due = replace(start, turn=65), replace(start, must_pay=True)
    queue = ['plan [["pot", "pay blue 2", "bed 1"], "", "1d7f29dc"]']
    planned = plans.from_plans(RULES.view(due, due.seat), queue)
    after = due
    for move in planned.moves:
        after = RULES.play(after, move)
    assert {"pay", "score"} <= {move["do"] for move in planned.moves}
    scores = [each.players[due.seat].score for each in (due, after)]
    assert scores == [18, 21]
    outlook = plans.outlook(waiting, due.seat, *plans.read(queue))
    assert numbers(plan_words.plan_line(waiting, 1, outlook, samples.NAMES))[-2:] == scores
    told = plan_words.plan_news(RULES.view(after, due.seat), planned.news, samples.NAMES)
    assert numbers(told)[-2:] == scores


def test_a_plan_that_takes_the_spare_bed_fails_if_that_has_changed():
    start = game(players=2, bed=bed("PPPP." + FILLED))
    state = replace(start, turn=start.turn + 1)
    plan = plans.Plan.of(drafts.drafted(state, start.seat, ["pot", "lay 1 P 1-5"]))
    assert plans.outlook(state, start.seat, plan).draft
    turned = replace(state, spare=replace(state.spare, dark=not state.spare.dark))
    assert plans.outlook(turned, start.seat, plan).trouble == "spare"


@pytest.mark.parametrize("action", ["try fold", "anew pot"])
def test_the_payment_of_an_experiment_goes_with_it(action):
    start = game(2, turn=66, bed=bed("PPPP." + FILLED), orange=(4, 4, 4), blue=(2, 2, 2), cats=0)
    view = RULES.view(replace(start, must_pay=True), start.seat)
    left = steps.step(view, {"turn": ["pot", "pay blue 2"]}, (), action).draft
    assert "pay blue 2" not in left.get("turn", ())
