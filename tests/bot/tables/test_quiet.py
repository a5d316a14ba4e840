"""Clocks that stand still in quiet hours, also on the nights when the wall clock changes."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.model.quiet import after, covered, hours_of, standstills
from data.rows import Person
from tests.bot.world import DAY, HOUR

BERLIN = Person(1, time_zone="Europe/Berlin", quiet_from=23, quiet_until=7)


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp())


@pytest.mark.parametrize(("evening", "night"), [("03-28", 7), ("06-01", 8), ("10-24", 9)])
def test_quiet_hours_follow_the_wall_clock(evening, night):
    start = at(f"2026-{evening} 22:00")
    spells = standstills(hours_of(BERLIN), start, [])
    assert after(spells, start, 2 * HOUR) == start + (2 + night) * HOUR


@pytest.mark.long
@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"]),
    st.integers(0, 23),
    # Ten can be eleven on the night when summer time ends, and a clock stands still for ten.
    st.integers(1, 9),
    st.sampled_from(["03-27", "04-03", "09-04", "10-02", "10-23"]),
    st.integers(0, 3 * DAY),
    st.integers(0, 3 * DAY),
)
def test_a_deadline_is_never_quiet_and_gives_the_whole_time(zone, begins, hours, day, late, time):
    person = Person(1, time_zone=zone, quiet_from=begins, quiet_until=(begins + hours) % 24)
    start = at(f"2026-{day} 00:00") + late
    deadline = after(standstills(hours_of(person), start, []), start, time)
    assert (datetime.fromtimestamp(deadline, ZoneInfo(zone)).hour - begins) % 24 >= hours
    stood = covered(standstills(hours_of(person), start, []), start, deadline)
    assert deadline - start - stood == time
