"""Finished games, round by round."""

import io
import json

import pytest
from PIL import Image

from bot.games import GAMES
from tests.bot.helpers import owners


def steps(seen):
    """The buttons that step through the rounds, which their decisions tell apart."""
    names = {"0": "first", "1": "earlier", "2": "later", "3": "last"}
    return {names[digit]: each for each in seen.offers("round") if (digit := each.id.split(":")[3])}


@pytest.mark.long
@pytest.mark.drawn
@pytest.mark.parametrize("game", GAMES)
async def test_history_steps_through_a_game_with_its_record_and_a_time_lapse(world, game):
    first, second = await world.game(2, game=game)
    await world.play_out([first])
    await second.command("garden history")
    last = await second.press("round")
    assert json.loads(next(v for k, v in last.files.items() if "json" in k)) == world.record
    assert [*steps(last)] == ["first", "earlier"]
    end = last.alt
    assert owners(last, first, second) == [second]
    start = (await second.press(steps(second.panel)["first"])).alt
    assert len({start, (await second.press(steps(second.panel)["later"])).alt, end}) == 3
    assert (await second.press(steps(second.panel)["earlier"])).alt == start
    assert owners(await second.press("round * 0"), first, second) == [first]
    drawn = (await second.press("timelapse")).files["timelapse.gif"]
    assert len(drawn) < 1_000_000
    assert Image.open(io.BytesIO(drawn)).n_frames >= 12
