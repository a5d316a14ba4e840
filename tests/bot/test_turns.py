"""Picking, planting and watering, and what is refused on the way."""

import re

import pytest

from bot.seedkeepers.game import Seedkeepers
from data.database import Database


async def test_a_pick_is_not_made_until_it_is_confirmed(world):
    first, second = await world.game(2)
    choices = await first.hauls()
    assert re.fullmatch(r"Nursery 1 · \d [A-Z][a-z]+ · \d(, \d)*", choices[0]["name"])
    assert await second.hauls() == []
    await first.command("pick", haul=choices[0]["value"])
    assert world.makers == []
    assert "Plant your" in (await first.press("Confirm")).text
    assert world.picker([first, second]) is second


async def test_a_haul_can_be_typed_out(world):
    first, _ = await world.game(2)
    name = (await first.hauls())[-1]["name"]
    source, seeds, _ = name.split(" · ")
    for typed in (name, f"{seeds.split()[1][:3]} {source}".upper()):
        assert f"Take {seeds} from {source}?" in (await first.command("pick", haul=typed)).text


async def test_every_haul_of_a_full_table_can_be_reached(world):
    first, *_ = await world.game(10)
    hauls = (await first.play()).options
    assert len(set(hauls)) == len(hauls) > 25
    assert len(await first.hauls()) == 25
    found = [each["name"] for n in range(1, 11) for each in await first.hauls(f"nursery {n}")]
    assert found == hauls


async def test_pick_in_a_dm_offers_the_hauls_of_every_table_that_waits(world):
    (wren,) = await world.game(1)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([wren])
    choices = await wren.user.autocomplete("pick", "haul", "")
    assert {choice["name"].split(" · ")[0] for choice in choices} == {"#garden", "#allotment"}
    await wren.command_in_dm("pick", haul=choices[-1]["value"])
    await wren.press("Confirm")
    assert "tending" in world.table.text
    assert len(world.makers) == 1


async def test_a_turn_begun_by_dm_is_finished_in_the_channel(world):
    first, second = await world.game(2)
    await world.wait(60)
    await first.pick()
    await second.press(second.dms[-1].options[0], second.dms[-1])
    await second.press("Confirm")
    await second.press("5·5")
    assert second.panel.id == second.dms[-1].id
    assert "5·5" not in (await second.play()).buttons
    assert "Your turn is done" in (await second.tend()).text


async def test_filled_plots_stay_in_place_and_replant_clears_them(world):
    first, _ = await world.game(2)
    start = (await first.pick()).alt
    await first.press("2·2")
    assert len(first.panel.parts(2)) == 30
    assert len(first.panel.buttons) == 29
    await first.press("Replant")
    assert first.panel.alt == start
    await first.plant()
    assert (await first.press("Replant")).alt == start


async def test_discarding_shows_its_cost_and_charges_it(world):
    (wren,) = await world.game(1)
    await wren.pick()
    cost = 2 * int(re.search(r"In hand: (\d)", wren.panel.alt)[1])
    await wren.press(f"Discard the rest · −{cost} points")
    assert f"discarded: −{cost} points" in wren.panel.text
    await wren.tend()
    assert f"−{cost} points" in world.table.text


async def test_each_water_button_does_what_it_says(world):
    (wren,) = await world.game(1)
    promised = 0
    for _ in range(8):
        await wren.pick()
        await wren.plant()
        earlier = re.search(r"So far: (\d+) bloom", wren.panel.text)
        label = max(
            wren.panel.buttons, key=lambda label: ("bloom" in label, label[0] == "R", len(label))
        )
        if label == "Replant":
            label = wren.panel.buttons[0]
        blooms, stars = (re.search(rf"(\d+) {word}", label) for word in ("bloom", "star"))
        total = sum(int(found[1]) for found in (earlier, blooms) if found)
        told = re.search(r"You watered .*", (await wren.press(label)).text)[0]
        assert f"{total or 'no'} bloom" in told
        assert stars[0] in told if stars else "star" not in told
        promised += bool(blooms)
    assert promised


async def test_what_is_refused_gives_its_reason_in_private_and_changes_nothing(world):
    first, second = await world.game(2)
    stranger = world.player()
    theirs = (await first.hauls())[0]["value"]
    await first.command("pick", haul=theirs)
    confirm, _ = first.panel.control("Confirm")
    before = world.stored
    for player, typed, reason in [
        (second, theirs, "not your pick"),
        (stranger, theirs, "no seat"),
        (first, "99 Triffids", "not on offer"),
        (first, "nursery", "several choices"),
        (first, confirm, "not on offer"),
        (first, "'; DROP TABLE moves; --", "not on offer"),
    ]:
        answer = await player.command("pick", haul=typed)
        assert answer.private
        assert reason in answer.text
    assert "nothing changed" in (await second.press_id(confirm)).text
    assert "no seat" in (await stranger.press_id(confirm)).text
    assert "no seat" in (await stranger.play()).text
    assert "do not know" in (await first.press_id("something else")).text
    assert "no record" in (await first.press_id("panel:do:5::replant")).text
    assert world.stored == before


async def test_a_double_press_acts_once_and_shows_how_things_stand(world):
    first, _ = await world.game(2)
    await first.play()
    await first.press(max(first.panel.options, key=lambda label: label.split(" · ")[1]))
    for label in ("Confirm", "1·2"):
        custom_id, _ = first.panel.control(label)
        first.send_press(custom_id, first.panel)
        await first.press_id(custom_id)
        assert "nothing changed" in first.panel.text
    assert len(world.makers) == 1
    assert world.sql("SELECT draft FROM seats WHERE number = 0") == [('{"plant":[[1,2]]}',)]


async def test_anothers_move_does_not_make_my_tend_stale(world):
    first, second = await world.game(2)
    await first.pick()
    await second.turn()
    assert "nothing changed" not in (await first.press("1·2")).text


async def test_the_panel_opens_with_what_happened(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    await second.pick()
    text = (await first.play()).text
    assert "You watered" in text
    assert f"{second.name} took" in text


def broken(*args):
    raise RuntimeError("broken on purpose")


@pytest.mark.parametrize(
    ("owner", "name", "fate", "moves"),
    [(Database, "write", "Nothing was saved", 0), (Seedkeepers, "panel", "was saved", 1)],
)
async def test_an_unexpected_error_is_logged_and_says_if_the_move_was_saved(
    world, monkeypatch, caplog, owner, name, fate, moves
):
    (wren,) = await world.game(1)
    await wren.press(wren.panel.options[0])
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, broken)
        answer = await wren.press("Confirm")
    assert fate in answer.text
    assert ("Nothing" in answer.text) == (not moves)
    assert len(world.makers) == moves
    assert "broken on purpose" in caplog.text
    caplog.clear()
    assert ("Plant your" if moves else "Your pick") in (await wren.press("Play")).text
