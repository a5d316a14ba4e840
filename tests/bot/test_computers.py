"""Computer seats, hints and reviews."""

import asyncio
import os
import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.actions import playing
from bot.chat import views
from bot.cottage import computers
from bot.games import GAMES
from bot.tables import thinking, turns, workshop
from bot.tables.play import LEVELS, played_on
from engine.seedkeepers.moves import Tend
from tests.bot.helpers import final_score
from tests.bot.reading import numbers, says
from tests.bot.world import DAY
from tests.engine.seedkeepers.sketches import random_game, random_move


@pytest.mark.parametrize("level", LEVELS)
def test_neither_the_deck_nor_a_hidden_tend_changes_a_move(level):
    game = GAMES["seedkeepers"]
    state = next(s for s in random_game(2, 2)[2] if s.board.round == 6 and len(s.board.hauls) == 1)
    (rival,) = state.board.tenders
    tends = {move for n in range(9) if isinstance(move := random_move(state, Random(n)), Tend)}
    assert len(tends) > 1
    moves = []
    for order, tend in zip((1, -1), tends, strict=False):
        secret = replace(state, deck=state.deck[::order], supply=state.supply[::order]).play(tend)
        moves.append(game.computer(game.rules.view(secret, 1 - rival), level, 5))
    assert moves[0] == moves[1]


@pytest.mark.parametrize("name", GAMES)
def test_each_level_outscores_the_one_below(name):
    game, scores = GAMES[name], []
    options = dict.fromkeys(game.options, True)
    for level in LEVELS:
        state = game.rules.start(1, options, game.rules.deal(1, options, Random(3)))
        for move in played_on(game, state, [level], 0):
            state = game.rules.play(state, move)
        scores.append(game.rules.result(state)["players"][0]["score"])
    assert scores[0] < scores[1] < scores[2]


async def against(world, level, **options):
    (wren,) = await world.lobby(1, **options)
    await wren.press("add-computer", world.table)
    await wren.press(f"level {level}")
    assert world.sql("SELECT name, level FROM seats WHERE level NOT NULL") == [
        ("Computer 1", level)
    ]
    assert says(world.table.line("🤖"), level)
    await wren.press("start", world.table)
    return wren


@pytest.mark.workshop
async def test_an_expert_thinks_in_another_process_and_the_panel_follows(world):
    wren = await against(world, "expert")
    assert (await wren.turn()).offers("do choose")
    assert wren.panel.round == 2
    assert world.makers[:4].count("computer") == 2
    assert await workshop.run(os.getpid) != os.getpid()


async def test_thinking_delays_no_press_and_a_restart_in_mid_thought_loses_nothing(
    world, monkeypatch
):
    wren = await against(world, "beginner")
    await wren.pick()
    await wren.plant()

    async def for_ever(*_):
        await asyncio.sleep(DAY)

    with monkeypatch.context() as patch:
        patch.setattr(workshop, "run", for_ever)
        # SimCord takes a wait for a lock to be a hang, so the panel here does not follow.
        patch.setattr(playing, "turns", SimpleNamespace(press=turns.press, thinker=lambda _: None))
        await wren.tend()
        while wren.panel.offers("do choose"):
            await wren.turn()
        assert (await wren.press("play")).says("Waiting for")
        assert "Computer 1" in wren.panel.text.rpartition("-# ")[2]
        made = world.makers
    await world.restart()
    assert world.makers[: len(made) + 1] == [*made, "computer"]
    assert (await wren.play()).offers("do choose")


async def test_workers_that_fail_cost_no_move_and_no_message(world, monkeypatch):
    async def crash(*_):
        raise MemoryError

    monkeypatch.setattr(workshop, "run", crash)
    for module in (thinking, views):
        monkeypatch.setattr(module.log, "disabled", True)
    players = await world.lobby(2)
    await players[0].press("add-computer", world.table)
    await players[0].press("level expert")
    await players[0].press("start", world.table)
    for _ in range(6):
        await world.picker(players).turn()
    assert [each.round for each in world.summaries] == [1, 2, 3]
    assert all(name.endswith(".png") for each in world.summaries for name in each.files)


async def test_a_hint_says_what_its_turn_does_and_marks_the_game(world):
    (wren,) = await world.game(1)
    for _ in range(3):
        await wren.turn()
    hint = await wren.press("hint")
    told = r"Take (.+) from (.+), plant on (.+) and water (.+): (no bloom|\d+ blooms?)"
    seeds, source, plots, line, blooms = re.search(told, hint.text).groups()
    garden = re.findall(r"Row \d, by column: [^.]+", hint.alt)
    assert garden
    hauls = (await wren.play()).offers("do choose")
    await wren.take(next(each for each in hauls if source in each.label and seeds in each.label))
    await wren.press("hint")
    await wren.press("play")
    for plot in plots.split(", "):
        await wren.press(f"do plant {plot.replace('·', '-')}")
    assert f"You watered {line}: {blooms}" in (await wren.press(f"do water {line}")).text
    assert re.findall(r"Row \d, by column: [^.]+", wren.panel.alt) == garden
    assert numbers(world.table.line_of(wren).partition("💡")[2]) == [1]
    await wren.end()
    assert numbers(world.messages()[-1].line("💡").partition(wren.name)[2]) == [1]
    assert world.record["hints"] == [1]


@pytest.mark.parametrize("allowed", [False, True])
async def test_company_has_hints_only_if_the_lobby_chose_them(world, allowed):
    players = await world.lobby(2, game="cottage")
    assert (await players[1].press("hints on", world.table)).refuses("Only the host")
    if allowed:
        await players[0].press("hints on", world.table)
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


@pytest.mark.drawn
@pytest.mark.parametrize("name", GAMES)
async def test_a_review_plots_everybody_and_shows_three_costly_turns(world, name, monkeypatch):
    # A shallower expert, for speed.
    monkeypatch.setitem(computers.SKILLS, "expert", computers.REVIEWER)
    players = await world.game(2, game=name)
    ((table,),) = world.sql("SELECT id FROM tables")
    early = await players[0].press_id(f"table:review:{table}::", world.table)
    assert early.refuses("played to its end")
    await world.play_out(players)
    review = await players[0].press("review", world.messages()[-1])
    assert review.private
    assert sorted(review.files) == ["forecast.png", "turn-1.png", "turn-2.png", "turn-3.png"]
    costs = [numbers(line)[-1] for line in review.text.splitlines() if line.startswith("**")]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for player in players:
        score = final_score(world.messages()[-1], player)
        assert re.search(rf"{player.name}: [\d, ]+, {score}\.", review.alt)
    assert [*(await world.player().press("review", world.messages()[-1])).files] == ["forecast.png"]
