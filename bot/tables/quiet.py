"""Quiet hours, in which a person gets no notice and their clocks stand still."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from data.rows import Person

MOST_QUIET_HOURS = 10


def _quiet_spells(person: Person, start: int) -> Iterator[tuple[int, int]]:
    """Every quiet spell that ends after `start`. Each follows the wall clock of its own day."""
    if person.quiet_from == person.quiet_until:
        return
    zone = ZoneInfo(person.time_zone)
    today = datetime.fromtimestamp(start, zone).date()
    overnight = timedelta(days=person.quiet_until < person.quiet_from)
    for days in count(-1):
        day = today + timedelta(days=days)
        begins = datetime.combine(day, time(person.quiet_from), zone).timestamp()
        ends = datetime.combine(day + overnight, time(person.quiet_until), zone).timestamp()
        if ends > start:
            yield max(int(begins), start), int(ends)


def after_waking(person: Person, start: int, seconds: int = 0) -> int:
    """When so many seconds outside quiet hours have passed. That moment is itself not quiet."""
    for begins, ends in _quiet_spells(person, start):
        if start + seconds < begins:
            break
        seconds -= begins - start
        start = ends
    return start + seconds


def waking_between(person: Person, start: int, end: int) -> int:
    seconds = max(end - start, 0)
    for begins, ends in _quiet_spells(person, start):
        if begins >= end:
            break
        seconds -= min(ends, end) - begins
    return seconds
