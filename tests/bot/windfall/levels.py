"""Windfall has only three levels. These need it registered, so `test_third_game.py` runs them."""

import json
from pathlib import Path
from random import Random

from bot.games import GAMES
from tests.bot.terminal import hedgerow, one_line


async def test_a_lobby_seats_only_the_levels_that_its_game_has(world):
    (wren,) = await world.lobby(1, game="cottage")
    await wren.press("add-computer", world.table)
    casual = wren.panel.control("level casual")
    await wren.press_each("level skilled", "lobby-settings", "lobby-set game windfall")
    await wren.press("lobby-settings computers")
    offered = [each.name.split()[1] for each in wren.panel.offers("level")]
    assert offered == ["beginner", "regular", "expert"]
    assert (await wren.press_id(casual.menu, values=[casual.id])).refuses("has changed since")
    assert world.sql("SELECT level FROM seats WHERE level NOTNULL") == [("regular",)]


def test_autoplay_names_the_levels_that_the_game_has(home):
    setup = GAMES["windfall"].rules.deal(1, {}, Random(1))
    record = {"format": 1, "game": "windfall", "players": ["A"], "options": {}, "setup": setup}
    Path("game.json").write_text(json.dumps(record | {"moves": []}))
    assert json.loads(hedgerow("autoplay", "game.json", "--level", "expert").stdout)["moves"]
    refused = hedgerow("autoplay", "game.json", "--level", "skilled")
    assert "beginner, regular and expert" in one_line(refused)
