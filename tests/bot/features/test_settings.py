"""A person's own settings."""

import re
from datetime import timedelta

import pytest

from bot.features.settings import zones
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
    found = await wren.member.autocomplete(world.channel, "garden settings", "time_zone", "new y")
    assert [zone["value"] for zone in found] == ["America/New_York"]


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *[(each, "Asia/Kolkata") for each in ("UTC+5:30", "+0530", "New Delhi", "india")],
        *[(each, "Etc/GMT-2") for each in ("utc+2", "UTC+02:00", "GMT +2")],
        *[(each, "Europe/Berlin") for each in ("CET", "Germany", "munich")],
        ("são paulo", "America/Sao_Paulo"),
        ("GMT+1", "Etc/GMT-1"),
        ("UTC−5", "Etc/GMT+5"),
        ("BST", "Europe/London"),
        ("EST", "America/New_York"),
        ("Istanbul", "Europe/Istanbul"),
        ("US/Eastern", "US/Eastern"),
    ],
)
def test_a_time_zone_is_found_as_people_name_it(typed, zone):
    assert zones.zones_meant(typed) == [zone]
    assert zones.zone_choices(typed)[0] == zone


async def test_an_ambiguous_time_zone_is_offered_with_each_time_now(world):
    wren = world.player()
    asked = await wren.command("garden settings", time_zone="IST", motion=False)
    assert set(asked.controls) == {"zone Asia/Kolkata", "zone Asia/Jerusalem", "zone Europe/Dublin"}
    india = f"{world.env.now() + timedelta(hours=5.5):%H:%M}"
    assert asked.control("zone Asia/Kolkata").label.endswith(india)
    assert india in (await wren.press("zone Asia/Kolkata")).text
    assert world.sql("SELECT time_zone, motion FROM people") == [("Asia/Kolkata", 0)]
    offered = await wren.member.autocomplete(world.channel, "garden settings", "time_zone", "GMT+1")
    assert offered[0]["name"] == f"UTC+1, now {world.env.now() + timedelta(hours=1):%H:%M}"


@pytest.mark.long
async def test_a_whole_game_in_text_mode(world):
    (wren,) = await world.game(1, friends=True)
    await wren.command("garden settings")
    await wren.press("set text mode on")
    await wren.play()
    while not world.over:
        assert "Nursery 2: " in wren.panel.text
        assert wren.panel.says("Friends meadow, oldest first")
        assert re.match(r"Nursery 1, \d \w+, waters \d", wren.panel.control("do choose").label)
        await wren.press("do choose")
        while plots := wren.panel.offers("do land") or wren.panel.offers("do plant"):
            assert re.match(r"(Plant|Land) at row \d, column \d", plots[0].label)
            assert "Row 6: " in wren.panel.text
            await wren.press(plots[0])
        assert re.match(r"Water row \d, ", wren.panel.control("do water").label)
        assert (await wren.press("do water")).files == {}
    assert "Blooms +" in wren.panel.text
    assert "in bloom" in wren.panel.text
