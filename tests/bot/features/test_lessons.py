"""The guided first game."""

import pytest

from bot.games import GAMES
from tests.bot.helpers import follow
from tests.bot.reading import numbers, says
from tests.bot.steps import LARGE


async def test_the_tutorial_teaches_a_chain_in_private_beside_a_running_game(world):
    first, _ = await world.game(2)
    table = world.table.text
    assert (await first.command("garden tutorial")).private
    assert await follow(first) == len(GAMES["seedkeepers"].tutorial.lessons)
    assert numbers(first.panel.line("⭐")) == [2, 5, 3], "row 2, with 5 blooms and 3 stars"
    help_ = first.panel.control("help")
    awards = "\n".join(line for line in first.panel.text.splitlines() if line.startswith("🏅"))
    assert says(awards, "Starry")
    assert says(awards, "Sunny row")
    assert first.panel.says("Well done")
    await first.command("garden settings", text_mode=True)
    assert (await first.press_id(help_.id.replace(":help:", ":play:"))).text.count(
        "won already"
    ) == 2
    assert [each.text for each in world.messages()] == [table]


async def test_straying_from_the_lessons_is_allowed_and_they_can_be_had_again(world):
    wren = world.player()
    await wren.command("garden help")
    await wren.press("tutorial")
    await wren.press("do choose 2-")
    assert (await wren.press("do take")).says("your own way")
    await wren.command("garden tutorial")
    await world.restart()
    assert await follow(wren) == len(GAMES["seedkeepers"].tutorial.lessons)
    assert world.statuses == ["ended", "playing"]
    assert world.messages() == wren.dms == []


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_each_lessons_control_stands_out_and_a_step_off_the_path_is_taken_back(world, game):
    wren, strays = world.player(), 0
    panel = await wren.command("garden tutorial", game=game)
    while lesson := panel.pointed_at:
        coloured = [each["custom_id"] for each in panel.parts(2) if each["style"] != 2]
        assert coloured == [each.id for each in panel.offers(lesson) if not each.menu][:1]
        step = numbers(panel.line("🎓"))[0]
        others = [each for each in panel.offers("do") if each.name != lesson]
        if others and not (await wren.press(others[0])).pointed_at:
            strays += 1
            await wren.press("lesson")
        # Another haul that is only looked at, an undo or a closed trial is some steps back.
        assert step - 4 <= numbers(wren.panel.line("🎓"))[0] <= step + 1
        while numbers(wren.panel.line("🎓"))[:1] <= [step] and wren.panel.pointed_at:
            await wren.press(wren.panel.pointed_at)
        panel = wren.panel
    assert panel.says("Well done") and strays >= (4 if game in LARGE else 1)
