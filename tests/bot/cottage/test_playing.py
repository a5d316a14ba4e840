"""Cottage Garden through the bot, by buttons alone."""

import json
from dataclasses import replace

import pytest

from bot.cottage import parasol, plans
from bot.cottage.tutorial import TUTORIAL
from engine.cottage.rules import RULES
from engine.record import read_record, replay
from render.picture import Picture
from scripts import samples
from tests.bot.helpers import final_score, follow
from tests.bot.reading import WARNING, says
from tests.bot.world import DAY, HOUR
from tests.engine.cottage.sketches import FILLED, bed, game

# Tiles of the tutorial's deal.
YELLOW_TULIPS, WHITE_BELLS, RED_ASTERS = "tile 1", "tile 3", "tile 4"


async def fixed_game(world, monkeypatch, count=2):
    world.deal(monkeypatch, **TUTORIAL.setup)
    return await world.game(count, game="cottage")


@pytest.mark.long
@pytest.mark.parametrize("count", [pytest.param(1, marks=pytest.mark.drawn), 4])
async def test_a_whole_game_with_a_restart_in_mid_turn(world, count):
    players = await world.game(count, game="cottage")
    # Turns are much alike, so only the solo game is pressed from its start.
    await world.play_out(players, until=lambda table: count == 1 or table.progress.round == 5)
    turns = 0
    while not world.over:
        player = world.picker(players)
        if count > 1:
            await player.play()
        if (turns := turns + 1) == 7:
            before = (await player.press("do")).alt
            await world.restart()
            assert (await player.play()).alt == before
        await player.cottage_turn()
    result = RULES.result(replay(RULES, read_record(json.dumps(world.record).encode())))
    assert result["over"]
    for player, outcome in zip(players, result["players"], strict=True):
        assert final_score(world.messages()[-1], player) == outcome["score"]
    assert "-# Pots +" in world.messages()[-1].text


async def test_a_turn_shows_its_result_warns_and_can_be_undone_until_it_ends(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    choices = await first.hauls()
    assert [each["name"] for each in choices][1::3] == ["B · Red asters · 6 cells", "Pot · 1 cell"]
    assert await second.hauls() == []
    await first.command("pick", haul=choices[1]["value"])
    await first.press("do way 1 .XX./XXXX")
    assert WARNING not in (await first.press("do lay 1 .XX./XXXX 1-1")).text
    await first.press("do undo")
    assert "That hides 1 pot" in (await first.press("do lay 1 .XX./XXXX 2-1")).line(WARNING)
    assert not first.panel.refusal
    assert "Bed 1: 0 tiles" in (await second.command("garden show", player=first.member)).alt
    await first.command("pick", haul="pot")
    await first.press_each("do bed 2", "do on 3-2", "do cat", "do bed 1", "do on 2-2")
    assert world.makers == []
    await first.press("do end")
    assert [move["do"] for move in world.moves] == ["pot", "cat", "end"]


@pytest.mark.long
async def test_the_panel_says_what_lies_ahead(world, monkeypatch):
    (wren,) = await fixed_game(world, monkeypatch, 1)
    ahead = await wren.press("do look")
    assert "next turn has **column 3**.\n**32 turns** before the last round" in ahead.text
    await wren.press("do fold")
    while not wren.panel.shows("Last round"):
        text, alt = wren.panel.text, wren.panel.alt
        await wren.cottage_turn()
    assert "Turns until the last round: 1." in alt
    assert "The last round takes away beds with 2 tiles or fewer" in text
    assert wren.panel.says("Pay first") and wren.panel.shows("fits")


async def test_a_trial_is_private_and_a_plan_is_played_whole(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    await second.play()
    assert "Bed 1: 1 tile" in (await second.try_turn(f"do try {YELLOW_TULIPS}")).alt
    assert "Bed 1: 0 tiles" in (await first.command("garden show", player=second.member)).alt
    await second.press_each("do try cat", "do try bed 2", "do try on", "do plan")
    await world.wait(HOUR)
    await first.turn()
    assert [move["do"] for move in world.moves[2:]] == ["tile", "cat", "end"]
    assert world.makers[2:] == ["queue"] * 3
    assert second.buzzes == [] and second.dms[-1].says("was played")
    assert f"{second.name} laid the Yellow tulips" in first.panel.text


async def test_a_plan_that_falls_through_says_why_once(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    await second.play()
    await second.plan(second.panel.offers("do try tile")[5])
    await world.wait(HOUR)
    await first.turn()
    assert "Plan 1 failed: your row has no" in second.dms[-1].text
    assert not (await second.press("do pot", second.dms[-1])).says("failed")
    assert (await second.cottage_turn()).says("Between turns")


async def test_a_tile_outside_the_next_row_can_be_tried_and_not_planned(world, monkeypatch):
    _, second = await fixed_game(world, monkeypatch)
    await second.play()
    await second.press(f"do try {WHITE_BELLS}")
    while not second.panel.says("Under the parasol"):
        await second.press("do try")
    assert second.panel.says("not in your next row") and not second.panel.offers("do plan")


async def test_a_trial_that_is_open_as_the_turn_comes_is_kept_and_played(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    await second.play()
    await second.try_turn(f"do try {YELLOW_TULIPS}")
    await first.turn()
    assert (await second.press("do plan")).refuses("Your turn has come")
    await second.press("do play")
    assert world.makers == ["player"] * 4


def test_a_plan_that_takes_the_spare_bed_fails_if_that_has_changed():
    start = game(players=2, bed=bed("PPPP." + FILLED))
    state = replace(start, turn=start.turn + 1)
    trial = parasol.tried(state, start.seat, ["pot", "bed 1"])
    plan = plans.Plan.of(trial)
    assert plans.outlook(state, start.seat, plan).trial
    turned = replace(state, spare=replace(state.spare, dark=not state.spare.dark))
    assert plans.outlook(turned, start.seat, plan).trouble == "spare"


def test_a_player_with_no_bed_left_has_no_next_row():
    state = next(each for each in samples.played("cottage", 3) if not any(each.players[0].beds))
    assert not state.over
    (picture,) = (each for each in samples.panel("cottage", state, 0) if isinstance(each, Picture))
    assert not says(picture.words, "Your next turn has")


async def test_the_stand_in_keeps_a_tile_that_was_laid(world, monkeypatch):
    first, _ = await fixed_game(world, monkeypatch)
    await first.play()
    await first.press_each(f"do {RED_ASTERS}", "do way 2 .XX./XXXX")
    await first.press(first.panel.offers("do lay")[1])
    await world.wait(DAY)
    assert world.makers == ["stand-in"] * 2
    assert "Your stand-in laid the Red asters in bed 2" in (await first.play()).text


async def test_a_computer_takes_its_turns(world):
    (wren,) = await world.lobby(1, game="cottage")
    await wren.press("add-computer", world.table)
    await wren.press("start", world.table)
    await wren.play()
    await wren.cottage_turn()
    assert "computer" in world.makers
    assert world.picker([wren]) is wren


async def test_the_tutorial_fills_and_scores_a_bed(world):
    wren = world.player()
    await wren.command("garden tutorial", game="cottage")
    assert await follow(wren) == len(TUTORIAL.lessons)
    assert "scored bed 2 for 5 points" in wren.panel.text


@pytest.mark.long
async def test_text_mode_describes_the_shapes_and_places(world, monkeypatch):
    (wren,) = await fixed_game(world, monkeypatch, 1)
    await wren.command("garden settings", text_mode=True)
    assert "B: Red asters, 1 gap 2 flowers, over 4 flowers." in (await wren.play()).text
    assert (await wren.press(f"do {RED_ASTERS}")).control("do way").label.startswith("Bed 1, A")
    places = await wren.press("do way")
    assert "Position 1: bed 1, row 1 at 2 3; row 2 at 1 2 3 4." in places.text
    labels = [each.label for each in places.offers("do lay")]
    assert labels[:3] == ["Position 1", "Position 2", "Position 3, hides 1 pot"]
    while not world.over:
        assert (await wren.cottage_turn()).files == {}


async def test_friends_are_refused_for_cottage_garden(world):
    answer = await world.player().command("garden new", game="cottage", friends=True)
    assert "`friends`" in answer.refusal
    assert world.messages() == []
