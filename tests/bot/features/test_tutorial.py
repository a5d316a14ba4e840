"""The guided first game."""

from tests.bot.helpers import follow
from tests.bot.reading import numbers, says


async def test_the_tutorial_teaches_a_chain_in_private_beside_a_running_game(world):
    first, _ = await world.game(2)
    table = world.table.text
    assert (await first.command("garden tutorial")).private
    assert await follow(first) == 14
    assert numbers(first.panel.line("⭐")) == [2, 5, 3], "row 2, with 5 blooms and 3 stars"
    awards = "\n".join(line for line in first.panel.text.splitlines() if line.startswith("🏅"))
    assert says(awards, "Starry")
    assert says(awards, "Sunny row")
    assert first.panel.says("Well done")
    assert [each.text for each in world.messages()] == [table]


async def test_straying_from_the_lessons_is_allowed_and_they_can_be_had_again(world):
    wren = world.player()
    await wren.command("garden help")
    await wren.press("tutorial")
    await wren.press("do choose 2-")
    assert (await wren.press("do take")).says("your own way")
    await wren.press("tutorial")
    await world.restart()
    assert await follow(wren) == 14
    assert world.statuses == ["ended", "playing"]
    assert world.messages() == wren.dms == []
