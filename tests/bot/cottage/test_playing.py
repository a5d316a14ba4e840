"""Cottage Garden through the bot, by buttons alone."""

import json
from collections import Counter

import pytest

from benchmarks import fits
from bot.cottage import computers, tips
from bot.cottage.steps import draft_of
from engine.cottage.pieces import BEDS, TILES
from engine.cottage.rules import RULES
from engine.record import read_record, replay
from render.picture import Picture
from scripts import samples
from tests.bot.helpers import final_score
from tests.bot.reading import WARNING, says
from tests.bot.world import DAY

# By their space in the nursery.
PLACED = {4: ".XX./XXXX", 6: "X.X./XXXX", 3: "..X/XXX/X.X"}
OTHERS = [tile for tile in TILES if tile not in PLACED.values()]
DEAL = [PLACED.get(n) or OTHERS.pop(n * 7 % len(OTHERS)) for n in range(len(TILES))]
RED_ASTERS = "tile 4"


async def fixed_game(world, monkeypatch, count=2):
    world.deal(monkeypatch, tiles=DEAL, beds=[list(bed) for bed in BEDS])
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
    assert "-# Pots +" in (await player.press("breakdown", world.messages()[-1])).text


async def test_a_turn_shows_its_result_warns_and_can_be_undone_until_it_ends(world, monkeypatch):
    first, second = await fixed_game(world, monkeypatch)
    choices = await first.hauls()
    assert [each["name"] for each in choices][1::3] == ["E · Red asters · 6 cells", "Pot · 1 cell"]
    assert await second.hauls() == []
    await first.command("pick", haul=choices[1]["value"])
    assert len(first.panel.offers("do lay")) == 6
    assert WARNING not in (await first.press("do lay 1 .XX./XXXX 1-1")).text
    await first.press_each("do undo", "do else", "do way 1 .XX./XXXX")
    assert "That hides 1 pot" in (await first.press("do lay 1 .XX./XXXX 2-1")).line(WARNING)
    assert not first.panel.refusal
    assert "Bed 1: 0 tiles" in (await second.command("garden show", player=first.member)).alt
    await first.command("pick", haul="pot")
    await first.press_each("do else", "do bed 2", "do on 3-2", "do cat", "do lay")
    assert world.makers == []
    await first.press("do end")
    assert [move["do"] for move in world.moves] == ["pot", "cat", "end"]


@pytest.mark.long
async def test_the_panel_says_what_lies_ahead(world, monkeypatch):
    (wren,) = await fixed_game(world, monkeypatch, 1)
    ahead = await wren.press("do look")
    assert "next turn has **column 3**.\n**32 turns** before the final round" in ahead.text
    await wren.press("do fold")
    while not wren.panel.shows("Final round"):
        text, alt = wren.panel.text, wren.panel.alt
        await wren.cottage_turn()
    assert "Turns until the final round: 1." in alt
    assert "The final round takes away beds with 2 tiles or fewer" in text
    assert wren.panel.says("Pay first") and wren.panel.shows("fits")


def wanted(panel, move, state):
    """The control that leads towards a move."""
    match move:
        case {"do": "tile", "space": space} if panel.offers("do pot"):
            return f"do tile {state.nursery[tuple(space)].number}"
        case {"do": "pot"} if panel.offers("do pot"):
            return "do pot"
        case {"do": "cat"} if panel.offers("do cat"):
            return "do fill" if panel.offers("do fill") else "do cat"
        case {"do": "tile" | "pot" | "cat" as what, "bed": bed, "at": (row, column)}:
            shape = move.get("shape", "P" if what == "pot" else "K")
            ways = (f"lay {bed} {shape} {row}-{column}", "else", f"way {bed} {shape}", f"bed {bed}")
            return next(f"do {e}" for e in (*ways, f"on {row}-{column}") if panel.offers(f"do {e}"))
    return "do refill" if move["do"] == "refill" else "do"


@pytest.mark.long
async def test_a_usual_turn_takes_three_presses(world):
    """Of a whole game, played as the regular computer would."""
    (wren,) = await world.game(1, game="cottage")
    await wren.play()
    ((setup,),) = world.sql("SELECT setup FROM tables")
    state, turns = RULES.start(1, {}, json.loads(setup)), Counter()
    while not state.over:
        made, presses = len(world.moves), 0
        while len(world.moves) == made:
            view = RULES.view(state, 0)
            turn = draft_of(view, world.draft(wren)).turn
            move = computers.computer(RULES.view(turn.state, 0), "regular", 0)[0]
            name = "do end" if move["do"] == "end" else wanted(wren.panel, move, turn.state)
            presses += 2 if wren.panel.control(name).menu else 1
            await wren.press(name)
        for move in world.moves[made:]:
            state = RULES.play(state, move)
        turns[presses] += 1
    print(sorted(turns.items()))
    assert turns[3] > turns.total() / 2


@pytest.mark.long
def test_nine_in_ten_of_the_experts_tiles_lie_on_one_of_the_six_fits():
    assert fits.measure(deals=1)["among the six %"] >= 90


async def test_a_tile_has_one_letter_in_pictures_buttons_menus_and_hints(world, monkeypatch):
    (wren,) = await fixed_game(world, monkeypatch, 1)
    panel = await wren.play()
    assert [each.label for each in panel.offers("do tile")] == ["A", "E", "I", "M"]
    assert "E: Red asters" in panel.alt
    assert "the Red asters (E) in bed 1" in (await wren.press("hint")).text
    await wren.command("garden settings", text_mode=True)
    await wren.play()
    nursery = await wren.press("do look")
    assert nursery.control("do tile 3").label.startswith("D")
    assert "D · White bells" in nursery.text


async def test_a_game_for_two_says_at_first_why_it_opens_on_round_2(world, monkeypatch):
    first, _ = await fixed_game(world, monkeypatch)
    said = [(await first.play()).says("it starts on 2") for _ in range(6)]
    assert any(said[:2]) and not any(said[3:])


def test_a_game_for_three_needs_no_reason_for_its_round():
    assert "round" not in tips.waiting(samples.played("cottage", 3)[0])


async def test_the_parasol_holds_any_tile_and_none_but_the_rows_is_played(world, monkeypatch):
    first, _ = await fixed_game(world, monkeypatch)
    await first.play()
    held = await first.press_each("do look", "do tile 3", "do lay")
    assert "Bed 1: 1 tile" in held.alt or "Bed 2: 1 tile" in held.alt
    assert held.says("not in your row") and not held.offers("do end")
    assert (await first.press_id(held.control("do undo").id.replace("undo", "end"))).refusal
    await world.wait(DAY)
    assert world.makers[0] == "stand-in" and world.moves[0]["space"][1] == 1
    assert "White bells" not in (await first.play()).text


def test_a_player_with_no_bed_left_has_no_next_row():
    state = next(each for each in samples.played("cottage", 3) if not any(each.players[0].beds))
    assert not state.over
    (picture,) = (each for each in samples.panel("cottage", state, 0) if isinstance(each, Picture))
    assert not says(picture.words, "Your next turn has")


@pytest.mark.parametrize(("then", "bed"), [([], 1), (["do lay 2"], 2)])
async def test_the_stand_in_finishes_a_draft(world, monkeypatch, then, bed):
    first, _ = await fixed_game(world, monkeypatch)
    await first.play()
    await first.press_each(f"do {RED_ASTERS}", *then)
    await world.wait(DAY + 60)
    assert any(says(each, "nothing is planted until") for each in first.buzzes)
    assert world.makers == ["stand-in"] * 2
    assert f"Your stand-in laid the Red asters in bed {bed}" in (await first.play()).text


async def test_a_computer_takes_its_turns(world):
    (wren,) = await world.lobby(1, game="cottage")
    await wren.press("add-computer", world.table)
    await wren.press("start", world.table)
    await wren.play()
    await wren.cottage_turn()
    assert "computer" in world.makers
    assert world.picker([wren]) is wren


@pytest.mark.long
async def test_text_mode_describes_the_shapes_and_places(world, monkeypatch):
    (wren,) = await fixed_game(world, monkeypatch, 1)
    await wren.command("garden settings", text_mode=True)
    assert "E: Red asters, 1 gap 2 flowers, over 4 flowers." in (await wren.play()).text
    assert "Position 6: bed 2, row 1 at 1;" in (await wren.press(f"do {RED_ASTERS}")).text
    assert (await wren.press("do else")).control("do way").label.startswith("Bed 1, a")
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
