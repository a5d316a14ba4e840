"""Whole games, by commands and buttons alone."""

import json

import pytest

from bot.games import GAMES
from engine.record import read_record, replay
from scripts.samples import every_option
from tests.bot.helpers import check_the_final_message
from tests.bot.reading import numbers
from tests.bot.steps import BACKWARDS, FINAL

pytestmark = pytest.mark.long


async def restart_in_mid_tend(world, player):
    """Plant a seed, restart, and go on with the buttons that were already posted."""
    await player.press("do")
    before = player.panel.alt
    await world.restart()
    old = player.panel
    assert (await player.play()).alt == before
    player.panel = old


@pytest.mark.drawn
async def test_a_solo_game_runs_in_one_panel(world):
    (wren,) = await world.game(1)
    panel, rounds = wren.panel.id, 0
    while not world.over:
        rounds += 1
        await wren.press("do choose")
        await wren.press("do take")
        if rounds == 3:
            await restart_in_mid_tend(world, wren)
        await wren.tend()
        assert wren.panel.id == panel
        assert len(world.messages()) == 1
    assert check_the_final_message(world, [wren])["round"] == rounds == 12
    assert "Bronze" in wren.panel.text
    assert wren.dms == []


@pytest.mark.parametrize("count", [pytest.param(2, marks=pytest.mark.drawn), 10])
async def test_a_table_plays_to_the_end(world, count):
    players = await world.game(count)
    turns = 0
    while not world.over:
        player = world.picker(players)
        # The pair fill their gardens, and the ten take few seeds, for speed.
        best = max if count == 2 else min
        haul = best(await player.hauls(), key=lambda choice: len(choice["value"].split("-")[-1]))
        await player.command("pick", haul=haul["value"])
        await player.press("do take")
        if turns == count + 1:
            await restart_in_mid_tend(world, player)
        await player.tend()
        turns += 1
    rounds = check_the_final_message(world, players)["round"]
    assert turns == rounds * count
    summaries = world.messages()[:-1]
    assert [each.id for each in summaries] == [each.id for each in world.summaries]
    assert [each.round for each in summaries] == [*range(1, rounds)]
    assert all(each.says("is over") for each in summaries)
    assert all(each.silent and each.alt for each in summaries)


@pytest.mark.parametrize("game", GAMES)
async def test_any_game_is_played_to_its_end_with_every_option(world, game):
    """The first sixty presses are made by hand, which is all of a small game."""
    options = every_option(game, 2)
    players = await world.game(2, game=game, **options)
    player = None
    for _ in range(60):
        if world.over:
            break
        awaited = [each for each in players if world.seat(each, "turn") is not None]
        if player not in awaited or not player.panel.offers("do"):
            player = awaited[0]
            await player.play()
        offered = [each.name.removeprefix("do ") for each in player.panel.offers("do")]
        onward = [each for each in offered if not BACKWARDS.match(each)]
        await player.press(f"do {next(filter(FINAL.match, onward), onward[0])}")
    assert len(world.makers) > 4 and set(world.makers) == {"player"}
    if not world.over:
        await world.play_out(players)
    rules, record = GAMES[game].rules, read_record(json.dumps(world.record).encode())
    assert options.items() <= record.options.items()
    assert rules.progress(replay(rules, record)).over and world.statuses == ["finished"]


async def test_a_game_can_be_played_in_a_dm(world):
    wren = world.player()
    await wren.command_in_dm("garden new")
    table = wren.dms[0]
    await wren.press("start", table)
    await wren.press("do choose")
    await wren.press("do take")
    for each in (await wren.tend(), table):
        assert numbers(each.line("### ")) == [2, 12]
    assert len(wren.dms) == 1


async def test_a_thread_holds_a_game_beside_its_channels(world):
    wren, _ = await world.game(2)
    made = world.env.backend.create_thread(world.channel.id, "second", wren.id)
    thread = next(each for each in world.channel.threads if each.id == made.id)
    await wren.command("garden new", where=thread)
    await wren.press("start", world.messages(thread)[0])
    assert world.statuses == ["playing", "playing"]
    assert world.messages(thread)[0].round == 1
