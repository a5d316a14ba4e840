"""Hints."""

import re

import pytest

from tests.bot.reading import numbers


@pytest.mark.long
async def test_a_hint_says_what_its_turn_does_and_marks_the_game(world):
    (wren,) = await world.game(1)
    for _ in range(3):
        await wren.turn()
    hint = await wren.press("hint")
    told = r"Take (.+) from (.+), plant on (.+) and water (.+): (no bloom|\d+ blooms?)"
    seeds, source, plots, line, blooms = re.search(told, hint.text).groups()
    garden = re.findall(r"Row \d: [^.]+", hint.alt)
    assert garden and hint.shows("Your garden after that turn")
    (haul,) = await wren.hauls(f"{source} {seeds}")
    await wren.command("pick", haul=haul["value"])
    await wren.press("hint")
    await wren.press("play")
    for plot in plots.split(", "):
        await wren.press(f"do plant {plot.replace('·', '-')}")
    assert f"You watered {line}: {blooms}" in (await wren.press(f"do water {line}")).text
    assert re.findall(r"Row \d: [^.]+", wren.panel.alt) == garden
    assert numbers(world.table.line_of(wren).partition("💡")[2]) == [1]
    await wren.end()
    assert numbers(world.messages()[-1].line("💡").partition(wren.name)[2]) == [1]
    assert world.record["hints"] == [1]


@pytest.mark.parametrize("allowed", [False, True])
async def test_company_has_hints_only_if_the_lobby_chose_them(world, allowed):
    players = await world.lobby(2, game="cottage")
    hints = players[0].panel.control("hints on")
    assert (await players[1].press_id(hints.id)).refuses("Only the host")
    if allowed:
        await players[0].press("hints on")
    await players[0].press("start", world.table)
    first = world.picker(players)
    assert bool((await first.play()).offers("hint")) == allowed
    ((table,),) = world.sql("SELECT id FROM tables")
    answer = await first.press_id(f"panel:hint:{table}::")
    assert "Lay the" in answer.text if allowed else answer.refuses("without hints")
    assert world.seat(first, "hints") == allowed
    (second,) = set(players) - {first}
    answer = await second.press_id(f"panel:hint:{table}::", world.table)
    assert answer.refuses("it is not your turn" if allowed else "without hints")


async def test_a_hint_is_compared_with_a_whole_draft_and_else_with_a_greedy_turn(world):
    (wren,) = await world.game(1, game="cottage")
    assert (await wren.press("hint")).says("Compared with the obvious turn:")
    await wren.press_each("play", "do pot")
    assert (await wren.press("hint")).says("Compared with the obvious turn:")
    await wren.press_each("play", "do lay")
    assert (await wren.press("hint")).says("Compared with your draft:")


async def test_a_draft_made_out_of_turn_is_compared_with_the_hint(world):
    players = await world.lobby(2)
    await players[0].press("hints on")
    await players[0].press("start", world.table)
    first = world.picker(players)
    (second,) = set(players) - {first}
    await second.play()
    await second.press(second.panel.offers("do choose")[-1])
    await second.plant()
    await second.press("do try water")
    await first.turn()
    await second.play()
    assert (await second.press("hint")).says("Compared with your draft:")


async def test_the_mark_of_a_hint_is_in_its_alt_text_and_in_text_mode(world):
    (wren,) = await world.game(1)
    hint = await wren.press("hint")
    assert hint.says("Compared with the obvious turn:")
    (framed,) = re.findall(r"Framed in blue: row \d, column \d[^.]*\.", hint.alt)
    await wren.command("garden settings")
    await wren.press("set text mode on")
    await wren.play()
    assert framed in (await wren.press("hint")).text


async def test_a_hint_under_a_draft_says_that_it_starts_afresh(world):
    (wren,) = await world.game(1)
    assert not (await wren.press("hint")).says("from the start of your turn")
    await wren.press_each("play", "do choose")
    assert (await wren.press("hint")).says("from the start of your turn")
