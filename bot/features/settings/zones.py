"""Finding a time zone by what somebody types: a place, an abbreviation or an offset."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import chain
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.features.settings import nicknames, places
from bot.runtime.times import DAY, MINUTE
from bot.screens.parts import OPTIONS_IN_A_MENU
from bot.screens.typed import folded, spellings
from render.language import ENGLISH, current, once_a_language, reading_in, say

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.h]?(\d\d))?")
# It bounds the ways in which a text is split into two names.
_MOST_WORDS = 8


@cache
def _year() -> list[datetime]:
    """Close enough together to tell apart zones that change their clocks in different weeks."""
    return [datetime.now(UTC) + timedelta(weeks=week) for week in range(53)]


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(time.astimezone(ZoneInfo(zone)).utcoffset() for time in _year())


@cache
def _countries() -> dict[str, str]:
    """Each zone that people live in, with its country's code. Those of most people come first."""
    every, people = available_timezones(), Counter[str]()
    for place in places.every():
        people[place.zones[0]] += place.thousands
    found = {
        zone: country
        for country, zones in get_global("territory_zones").items()
        for zone in zones
        if zone in every and country.isalpha() and country != "ZZ"
    }
    # Babel knows some zones by an older name.
    renamed = {_to_babel(zone): zone for zone in people if zone in every}
    found = {renamed.get(zone, zone): country for zone, country in found.items()}
    return {zone: found[zone] for zone in sorted(found, key=lambda zone: (-people[zone], zone))}


def _to_babel(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def _words() -> Locale:
    """Babel's names in the reader's language."""
    return Locale.parse(current().code, sep="-")


def _city(zone: str) -> str:
    known = (zone, _to_babel(zone))
    names = (_words().time_zones.get(each, {}).get("city") for each in known)
    return next(filter(None, names), zone.rpartition("/")[2].replace("_", " "))


def _names_of(zone: str) -> Iterator[str]:
    yield from (zone.rpartition("/")[2], _city(zone))
    yield _words().territories.get(_countries()[zone], "")
    yield from _time_named(zone).get("long", {}).values()


def _time_named(zone: str) -> Any:
    return _words().meta_zones.get(get_global("meta_zones").get(zone), {})


@once_a_language
def _names() -> dict[str, list[str]]:
    """Each name, with one zone for each different time that it can mean."""
    named: dict[str, dict[object, str]] = defaultdict(dict)
    abbreviations: dict[str, dict[object, str]] = defaultdict(dict)
    for zone in _countries():
        with reading_in(ENGLISH):
            every = [*_names_of(zone)]
        # Such as MEZ, in German.
        every += (*_names_of(zone), *_time_named(zone).get("short", {}).values())
        for name in filter(None, chain.from_iterable(sorted(spellings(each)) for each in every)):
            named[name].setdefault(_offsets(zone), zone)
    # Who says CST is likelier to mean Chicago, whose clocks change, than Mexico City.
    for zone in sorted(_countries(), key=lambda zone: len(set(_offsets(zone))) == 1):
        for time in (each.astimezone(ZoneInfo(zone)) for each in _year()[::13]):
            if (short := time.tzname() or "").isalpha():
                abbreviations[short.lower()].setdefault(time.utcoffset(), zone)
    names = {name: [*zones.values()] for name, zones in (named | abbreviations).items()}
    return names | {"utc": ["UTC"], "gmt": ["UTC", "Europe/London"]}


@cache
def _keys() -> dict[str, str]:
    """The zone database's own names, the old ones too."""
    return {folded(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _unlike(zones: Iterable[str]) -> list[str]:
    found: dict[object, str] = {}
    for zone in zones:
        found.setdefault(_offsets(zone), zone)
    return [*found.values()]


def _at_offset(wanted: str) -> list[str] | None:
    """A zone that always has that offset if there is one, and after it those that sometimes do."""
    if not (typed := _OFFSET.fullmatch(wanted)):
        return None
    sign = 1 if typed[1] == "+" else -1
    offset = sign * timedelta(hours=int(typed[2]), minutes=int(typed[3] or 0))
    # The signs in these names are the other way round.
    whole = f"Etc/GMT{-sign * int(typed[2]):+}" if offset else "UTC"
    zones = [whole] if whole in _keys().values() else []
    found = _unlike(zone for zone in [*zones, *_countries()] if offset in _offsets(zone))
    return sorted(found, key=lambda zone: len(set(_offsets(zone))))


def _known(wanted: str) -> list[str]:
    """To Babel or the zone database."""
    keyed = (zone for key, zone in _keys().items() if f"/{key}".endswith(f"/{wanted}"))
    return _names().get(wanted) or _unlike(keyed)


def _named(name: str) -> list[str]:
    known, namesakes = _known(name), places.likely(places.named(name))
    if not known and not namesakes:
        others = places.also_called(name)
        # Two letters are as likely a small state's as a large country's.
        namesakes = others if len(name) == 2 else places.likely(others)
    return [*known, *places.zones_of(namesakes)]


def _exactly(wanted: str) -> list[str]:
    if (zones := _at_offset(wanted)) is not None:
        return zones[:1] if zones and len(set(_offsets(zones[0]))) == 1 else zones
    return _unlike(chain.from_iterable(map(_named, nicknames.meant_by(wanted) or [wanted])))


def _at_all(wanted: str) -> list[str]:
    """Whatever it could mean, however small the place."""
    namesakes = [*places.named(wanted), *places.also_called(wanted)]
    return [*_exactly(wanted), *places.zones_of(namesakes)]


def _both(one: str, other: str) -> list[str]:
    times = {*map(_offsets, _at_all(other))}
    return _unlike(zone for zone in _at_all(one) if _offsets(zone) in times)


def _narrowed(wanted: str) -> list[str]:
    """Two names that say more together, such as "London, UK" or "US Eastern"."""
    first, *wider = (part.strip() for part in wanted.split(","))
    if wider:
        # A town that is too small for the index has the time of where it lies.
        return _both(first, wider[0]) or _exactly(wider[0]) or _both(first, wider[-1])
    words = wanted.split(maxsplit=_MOST_WORDS)
    pairs = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return next(filter(None, (_both(*pair) for pair in pairs)), [])


def zones_meant(typed: str) -> list[str]:
    """One zone, several to choose from, or none."""
    if typed in _keys().values() and "/" in typed:
        return [typed]
    wanted = folded(typed).strip(", ")
    return (_exactly(wanted) or _narrowed(wanted))[:OPTIONS_IN_A_MENU] if wanted else []


def zone_choices(typed: str) -> list[str]:
    wanted = folded(typed)
    if not wanted:
        return _unlike(_countries())[:OPTIONS_IN_A_MENU]
    # An offset that is only begun.
    found = _at_offset(f"{wanted}1" if wanted.endswith(("+", "-")) else wanted)
    if found is None:
        found = zones_meant(typed)
        found += (
            z for name, zones in _names().items() if f" {wanted}" in f" {name}" for z in zones
        )
        found += chain.from_iterable(map(_named, nicknames.beginning(wanted)))
        found += _unlike(places.zones_of(places.beginning(wanted.partition(",")[0])))
        found += (zone for zone in _countries() if wanted in folded(zone))
    return [*dict.fromkeys(found)][:OPTIONS_IN_A_MENU]


def by_clock(now: int) -> dict[int, list[str]]:
    """By the minutes that their clocks are ahead of UTC: a zone for each country and its rules."""
    found: dict[int, dict[object, str]] = defaultdict(dict)
    for zone, country in _countries().items():
        ahead = datetime.fromtimestamp(now, ZoneInfo(zone)).utcoffset() or timedelta()
        # Clocks that are a whole day apart show the same time.
        minutes = int(ahead.total_seconds()) % DAY // MINUTE
        found[minutes].setdefault((country, _offsets(zone)), zone)
    return {minutes: [*zones.values()] for minutes, zones in found.items()}


def country_and_city(zone: str) -> tuple[str, str]:
    return _words().territories.get(_countries()[zone], ""), _city(zone)


def label(zone: str, now: int) -> str:
    """
    >>> label("Asia/Kolkata", 0), label("Etc/GMT-1", 0)
    ('Kolkata, India (UTC+5:30), now 05:30', 'UTC+1, now 01:00')
    """
    time = datetime.fromtimestamp(now, ZoneInfo(zone))
    signed = time.strftime("%z")
    offset = f"UTC{signed[0].replace('-', '−')}{int(signed[1:3])}:{signed[3:5]}".removesuffix(":00")
    name = offset.removesuffix("+0")
    if zone != "UTC" and not zone.startswith("Etc/"):
        country = _words().territories.get(get_global("zone_territories").get(zone))
        name = f"{', '.join(dict.fromkeys(filter(None, (_city(zone), country))))} ({name})"
    return say("{zone}, now {time}", zone=name, time=f"{time:%H:%M}")
