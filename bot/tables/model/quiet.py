"""Quiet hours, in which a person gets no notice and their clocks stand still."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import count
from typing import Any
from zoneinfo import ZoneInfo

from bot.runtime.times import DAY, HOUR
from data.rows import Person

MOST_QUIET_HOURS = 10

# When it begins, and when it ends.
Spell = Sequence[int]
# A zone, and the hours at which they begin and end there. It is empty if there are none.
QuietHours = Sequence[Any]


def hours_of(person: Person) -> list[Any]:
    if person.quiet_from == person.quiet_until:
        return []
    return [person.time_zone, person.quiet_from, person.quiet_until]


def _quiet_spells(hours: QuietHours, start: int) -> Iterator[Spell]:
    """Every quiet spell that ends after `start`. Each follows the wall clock of its own day."""
    if not hours:
        return
    zone, first, last = ZoneInfo(hours[0]), hours[1], hours[2]
    today = datetime.fromtimestamp(start, zone).date()
    overnight = timedelta(days=last < first)
    for days in count(-1):
        day = today + timedelta(days=days)
        begins = datetime.combine(day, time(first), zone).timestamp()
        ends = datetime.combine(day + overnight, time(last), zone).timestamp()
        if ends > start:
            yield max(int(begins), start), int(ends)


def standstills(hours: QuietHours, start: int, earlier: Iterable[Spell]) -> Iterator[Spell]:
    """As much of each quiet spell as keeps a clock within its most in any 24 hours."""
    stood = [*earlier]
    for now, ends in _quiet_spells(hours, start):
        while now < ends:
            stood = [each for each in stood if each[1] > now - DAY]
            room = MOST_QUIET_HOURS * HOUR - covered(stood, now - DAY, now)
            # While the oldest is passing out of the last 24 hours, it makes room second by second.
            passes_from, passed = (stood[0][0] + DAY, stood[0][1] + DAY) if stood else (ends, ends)
            until = min(ends, passed if passes_from <= now else min(now + room, passes_from))
            if until > now:
                stood.append((now, until))
                yield now, until
            now = until if until > now else passes_from


def covered(spells: Iterable[Spell], start: int, end: int) -> int:
    return sum(ends - begins for begins, ends in within(spells, start, end))


def within(spells: Iterable[Spell], start: int, end: int) -> Iterator[Spell]:
    for begins, ends in spells:
        if begins >= end:
            return
        if ends > start:
            yield [max(begins, start), min(ends, end)]


def after(spells: Iterable[Spell], start: int, seconds: int) -> int:
    """When so many seconds outside these spells have passed. That moment is itself in none."""
    for begins, ends in spells:
        if start + seconds < begins:
            break
        seconds -= begins - start
        start = ends
    return start + seconds


def after_waking(person: Person, start: int) -> int:
    """The first moment from `start` on that is outside their quiet hours."""
    return after(_quiet_spells(hours_of(person), start), start, 0)
