"""All that a step does not need is in one menu."""

import pytest

from bot.games import GAMES
from tests.bot.world import DAY

ALWAYS = ["show", "log", "note", "help", "set", "break", "ask-leave", "ask-end", "home"]


def more(panel):
    last = panel.parts(3)[-1]
    assert last["placeholder"] == "More" and panel.stored.components[-1]["components"] == [last]
    return [each.name for each in panel.offers() if each.menu == last["custom_id"]]


@pytest.mark.parametrize("game", GAMES)
async def test_it_comes_last_and_ends_the_same_at_every_step(world, game):
    first, second = await world.game(2, game=game)
    assert more(await second.play())[-len(ALWAYS) :] == ALWAYS
    await first.play()
    while not world.makers or not first.panel.offers("play"):
        assert more(first.panel)[-len(ALWAYS) :] == ALWAYS
        ahead = first.panel.offers("do plant") or first.panel.offers("do water")
        await first.press(ahead[0] if ahead else "do")


async def test_one_of_several_games_is_left_from_its_dm(world):
    wren, robin = await world.game(2)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([wren, robin])
    await wren.command_in_dm("garden games")
    table = wren.panel.control("play").table
    await wren.press_each("play", "ask-leave", "cancel", "ask-leave", "leave")
    left = world.sql("SELECT table_id FROM seats WHERE user_id = ?", wren.id)
    assert len(left) == 1 and left != [(table,)]


async def test_settings_and_a_break_lead_back_to_the_game(world):
    wren, _ = await world.game(2)
    await wren.play()
    await wren.press_each("set", "set text mode on", "set notify mention", "play")
    assert not wren.panel.files
    await wren.press_each("break", "break 3", "play")
    assert world.sql("SELECT away_until FROM people WHERE user_id = ?", wren.id) == [
        (pytest.approx(world.now + 3 * DAY, abs=5),)
    ]
    assert wren.panel.offers("back")
