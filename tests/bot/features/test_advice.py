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


async def test_a_hint_under_a_draft_says_that_it_starts_afresh(world):
    (wren,) = await world.game(1)
    assert not (await wren.press("hint")).says("from the start of your turn")
    await wren.press_each("play", "do choose")
    assert (await wren.press("hint")).says("from the start of your turn")
