"""Computer seats."""

import asyncio
import os
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.chat import views
from bot.games import GAMES
from bot.runtime import workers
from bot.screens import panel
from bot.tables.play import LEVELS, played_on
from bot.tables.service import thinking
from engine.seedkeepers.moves import Tend
from scripts.samples import every_option
from tests.bot.reading import says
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


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_each_level_outscores_the_one_below(name):
    game, options = GAMES[name], every_option(name, 1)

    def score(level, deal):
        state = game.rules.start(1, options, game.rules.deal(1, options, Random(deal)))
        for move in played_on(game, state, [level], 0):
            state = game.rules.play(state, move)
        return game.rules.result(state)["players"][0]["score"]

    # Neighbours can change places on one deal. The expert is too slow for more than that.
    totals = [sum(score(level, deal) for deal in range(8)) for level in game.computer_levels[:-1]]
    assert totals == sorted(set(totals))
    assert score(game.computer_levels[-2], 3) < score("expert", 3)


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


@pytest.mark.long
@pytest.mark.workers
async def test_an_expert_thinks_in_another_process_and_the_panel_follows(world):
    wren = await against(world, "expert")
    assert (await wren.turn()).offers("do choose")
    assert wren.panel.round == 2
    assert world.makers[:4].count("computer") == 2
    assert await workers.run(os.getpid) != os.getpid()


async def test_thinking_delays_no_press_and_a_restart_in_mid_thought_loses_nothing(
    world, monkeypatch
):
    wren = await against(world, "beginner")
    await wren.pick()
    await wren.plant()

    async def for_ever(*_):
        await asyncio.sleep(DAY)

    with monkeypatch.context() as patch:
        patch.setattr(workers, "run", for_ever)
        # SimCord takes a wait for a lock to be a hang, so the panel here does not follow.
        patch.setattr(panel, "turns", SimpleNamespace(thinker=lambda _: None))
        await wren.tend()
        while world.seat(wren, "turn") is not None:
            await wren.turn()
        assert (await wren.press("play")).says("Waiting for")
        assert "🤖 Prickle (" in wren.panel.text.rpartition("-# ")[2]
        made = world.makers
    await world.restart()
    assert world.makers[: len(made) + 1] == [*made, "computer"]
    assert (await wren.play()).says("Your pick")


@pytest.mark.long
async def test_workers_that_fail_cost_no_move_and_no_message(world, monkeypatch):
    async def crash(*_):
        raise MemoryError

    monkeypatch.setattr(workers, "run", crash)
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
