"""Whole games, by commands and buttons alone."""

import json
import re

import pytest

from engine.record import read_record, replay
from engine.seedkeepers.rules import RULES


async def restart_in_mid_tend(world, player):
    """Plant a seed, restart, and go on with the buttons that were already posted."""
    await player.press(player.panel.buttons[0])
    before = player.panel.alt
    await world.restart()
    old = player.panel
    assert (await player.play()).alt == before
    player.panel = old


def check_the_final_message(world, players):
    final = world.messages()[-1]
    result = RULES.result(replay(RULES, read_record(json.dumps(world.record).encode())))
    assert result["over"]
    assert world.record["players"] == [player.name for player in players]
    for player, outcome in zip(players, result["players"], strict=True):
        score = str(outcome["score"]).replace("-", "−")
        assert f"**{player.name}** · {score} point" in final.text
    assert len(re.findall(r"-# Blooms \+\d+", final.text)) == len(players)
    assert json.loads(world.sql("SELECT result FROM tables")[0][0]) == result
    assert world.sql("SELECT * FROM outbox") == []
    return result


@pytest.mark.drawn
async def test_a_solo_game_runs_in_one_panel(world):
    (wren,) = await world.game(1)
    panel, rounds = wren.panel.id, 0
    while not world.over:
        rounds += 1
        await wren.press(wren.panel.options[0])
        await wren.press("Confirm")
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
        largest = max(await player.hauls(), key=lambda choice: choice["name"].split(" · ")[1])
        await player.command("pick", haul=largest["value"])
        await player.press("Confirm")
        if turns == count + 1:
            await restart_in_mid_tend(world, player)
        await player.tend()
        turns += 1
    rounds = check_the_final_message(world, players)["round"]
    assert turns == rounds * count
    summaries = world.messages()[:-1]
    assert [each.text.splitlines()[0] for each in summaries] == [
        f"### Round {number} is over" for number in range(1, rounds)
    ]
    assert all(each.silent and each.alt for each in summaries)


async def test_a_game_can_be_played_in_a_dm(world):
    wren = world.player()
    await wren.command_in_dm("garden new")
    table = wren.dms[0]
    await wren.press("Start", table)
    await wren.press(wren.panel.options[0])
    await wren.press("Confirm")
    assert "round 2 of 12" in (await wren.tend()).text
    assert "Round 2 of 12" in table.text
    assert len(wren.dms) == 1


async def test_a_thread_holds_a_game_beside_its_channels(world):
    wren, _ = await world.game(2)
    made = world.env.backend.create_thread(world.channel.id, "second", wren.id)
    thread = next(each for each in world.channel.threads if each.id == made.id)
    await wren.command("garden new", where=thread)
    await wren.press("Start", world.messages(thread)[0])
    assert world.sql("SELECT status FROM tables") == [("playing",), ("playing",)]
    assert "Round 1" in world.messages(thread)[0].text
