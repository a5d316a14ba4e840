"""A person's own settings."""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.features.settings import places, zones
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR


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
        *[(each, "America/Los_Angeles") for each in ("California", "SF", "San Diego, CA")],
        *[(each, "America/New_York") for each in ("NYC", "US Eastern", "Portland, Maine")],
        *[(each, "America/Chicago") for each in ("Austin TX", "St Louis", "Smallville, Kansas")],
        *[(each, "Europe/London") for each in ("London", "London, UK", "Perth, Scotland")],
        ("London, Ontario", "America/Toronto"),
        ("Holland", "Europe/Amsterdam"),
        ("Kerala", "Asia/Kolkata"),
    ],
)
def test_a_time_zone_is_found_as_people_name_it(typed, zone):
    assert zones.zones_meant(typed) == [zone]
    assert zones.zone_choices(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("US", {"America/New_York", "America/Los_Angeles", "Pacific/Honolulu"}),
        ("Texas", {"America/Chicago", "America/Denver"}),
        ("Georgia", {"Asia/Tbilisi", "America/New_York"}),
        ("Washington", {"America/New_York", "America/Los_Angeles"}),
    ],
)
def test_a_name_with_several_times_is_not_guessed_at(typed, among):
    assert among <= set(zones.zones_meant(typed))


@pytest.mark.parametrize("typed", ["", ",", "|", "nowhere land", "London, Narnia", "xq " * 9])
def test_nonsense_is_no_time_zone(typed):
    assert zones.zones_meant(typed) == []


def test_every_zone_that_is_offered_means_itself():
    offered = {zone for found in zones.by_clock(0).values() for zone in found}
    offered |= set(places.zones_of(places.every()))
    assert [zone for zone in offered if zones.zones_meant(zone) != [zone]] == []


@pytest.mark.parametrize(("ahead", "zone"), [(540, "Asia/Tokyo"), (345, "Asia/Kathmandu")])
async def test_pressing_the_time_leads_to_the_zones_that_have_it(world, ahead, zone):
    wren = world.player()
    await wren.command("garden settings")
    clock = (await wren.press("set zone")).control(f"clock {ahead}")
    assert clock.label == f"{world.env.now() + timedelta(minutes=ahead):%H:%M}"
    await world.restart(down=HOUR)
    offered = (await wren.press(clock)).offers("zone")
    offsets = {world.env.now().astimezone(ZoneInfo(o.name[5:])).utcoffset() for o in offered}
    assert offsets == {timedelta(minutes=ahead)}
    assert (await wren.press(f"zone {zone}")).offers("home")
    assert world.sql("SELECT time_zone FROM people") == [(zone,)]


async def test_a_place_can_be_typed_into_a_form_and_tried_again(world):
    (wren,) = await world.game(1)
    table = (await wren.play()).control("set").table
    await wren.press_each("set", "set zone")
    for typed in ("Narnia", "Texas"):
        form = await wren.touch("ask-zone")
        answer = wren.answered(await wren.member.submit_modal(form, {"text": typed}))
        assert answer.refuses("do not know that time zone") == (typed == "Narnia")
        assert {each.table for each in answer.offers()} == {table}
    assert (await wren.press("zone America/Denver")).offers("play")
    assert world.sql("SELECT time_zone FROM people") == [("America/Denver",)]


async def test_quiet_hours_are_chosen_by_presses(world):
    wren = world.player()
    await wren.command("garden settings")
    assert len((await wren.press("set quiet")).offers("set quiet")) == 24
    for label, hours in [
        ("From 23:00", (23, 7)),
        ("Until 09:00", (23, 9)),
        ("From 01:00", (1, 9)),
        ("From 20:00", (20, 4)),
        ("No quiet hours", (0, 0)),
    ]:
        await wren.press(next(each for each in wren.panel.offers() if each.label == label))
        assert world.sql("SELECT quiet_from, quiet_until FROM people") == [hours]
    assert (await wren.press_id("panel:set:0::quiet 1 20")).refuses("a day is the most")


async def test_any_break_is_taken_and_ended_by_presses(world):
    wren = world.player()
    assert len((await wren.command("garden away")).offers("break")) == 2 * 14
    assert world.sql("SELECT * FROM people WHERE away_until") == []
    for control, days, waits in (
        ("break 5 stand-in", 5, 0),
        ("break 13", 13, 1),
        ("break 0", 0, 1),
    ):
        assert (await wren.press(control)).offers("home")
        assert world.sql("SELECT away_until, games_wait FROM people") == [
            (pytest.approx(world.now + days * DAY, abs=5), waits)
        ]
        if days:
            await wren.command("garden settings")
            await wren.press("break")


async def test_an_ambiguous_time_zone_is_offered_with_each_time_now(world):
    wren = world.player()
    asked = await wren.command("garden settings", time_zone="IST", motion=False)
    assert set(asked.controls) == {
        "zone Asia/Kolkata",
        "zone Asia/Jerusalem",
        "zone Europe/Dublin",
        "set",
        "home",
    }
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
    assert "in bloom" in wren.panel.text and "Silver takes 85." in wren.panel.text
    assert "Blooms +" in (await wren.press("breakdown")).text
