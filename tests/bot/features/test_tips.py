"""A line that explains a step is shown to a person twice."""

from dataclasses import replace

import pytest

from bot.games import GAMES


@pytest.fixture(autouse=True)
def two_tips(monkeypatch):
    panel = GAMES["cottage"].panel
    tips = {"one": "First!", "two": "Second!"}

    def with_only_these(seen):
        return [*panel(replace(seen, tip=lambda lines: "")), seen.tip(tips)]

    monkeypatch.setattr(GAMES["cottage"], "panel", with_only_these)


async def tips(player, times):
    return [(await player.play()).blocks[-1].partition("💡 ")[2] for _ in range(times)]


async def test_they_take_turns_across_a_restart_and_games_and_each_person_has_their_own(world):
    wren, robin = await world.game(2, game="cottage")
    world.sql("UPDATE people SET tips = '{}'")
    await world.restart()
    assert await tips(wren, 3) == ["First!", "Second!", "First!"]
    await world.restart()
    assert await tips(wren, 2) == ["Second!", ""]
    assert await tips(robin, 1) == ["First!"]
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([wren], game="cottage")
    assert await tips(wren, 1) == [""]


async def test_a_lesson_spends_none(world):
    panel = await world.player().command("garden tutorial", game="cottage")
    assert "💡" not in panel.text and not world.sql("SELECT 1 FROM people WHERE tips != '{}'")
