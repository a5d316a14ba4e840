"""A person's own settings."""

import re

import pytest

from tests.bot.reading import numbers


async def test_bad_settings_are_refused_whole(world):
    wren = world.player()
    for options, reason in [
        ({"quiet_from": 20, "quiet_until": 7}, "a day is the most"),
        ({"quiet_from": 20}, "need both"),
        ({"time_zone": "../../etc/passwd"}, "do not know that time zone"),
    ]:
        answer = await wren.command("garden settings", notify="neither", **options)
        assert answer.refuses(reason)
        assert (11 in numbers(answer.refusal)) == ("quiet_until" in options)
    assert world.sql("SELECT * FROM people") == []
    zones = await wren.member.autocomplete(world.channel, "garden settings", "time_zone", "new y")
    assert [zone["value"] for zone in zones] == ["America/New_York"]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("são paulo", "America/Sao_Paulo"), ("Mumbai", "Asia/Kolkata"), ("utc+2", "Etc/GMT-2")],
)
async def test_a_time_zone_is_found_as_people_name_it(world, typed, zone):
    assert f"`{zone}`" in (await world.player().command("garden settings", time_zone=typed)).text


async def test_a_whole_game_in_text_mode(world):
    (wren,) = await world.game(1, friends=True)
    await wren.command("garden settings")
    await wren.press("set text mode on")
    await wren.play()
    while not world.over:
        assert "Nursery 2: " in wren.panel.text
        assert wren.panel.says("Friends meadow, oldest first")
        await wren.press("do choose")
        await wren.press(wren.panel.offers("do take")[-1])
        while plots := wren.panel.offers("do land") or wren.panel.offers("do plant"):
            assert re.match(r"(Plant|Land) at row \d, column \d", plots[0].label)
            assert "Row 6: " in wren.panel.text
            await wren.press(plots[0])
        assert re.match(r"Water row \d, ", wren.panel.control("do water").label)
        assert (await wren.press("do water")).files == {}
    assert "Blooms +" in wren.panel.text
    assert "in bloom" in wren.panel.text
