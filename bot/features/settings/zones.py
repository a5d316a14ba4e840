"""Finding a time zone by what somebody types: a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import chain
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.features.settings.cities import WELL_KNOWN
from bot.runtime.refusal import Refusal
from bot.screens.parts import OPTIONS_IN_A_MENU
from bot.screens.typed import folded, spellings
from render.language import ENGLISH, current, once_a_language, reading_in, say, translated

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.h]?(\d\d))?")


@cache
def _year() -> list[datetime]:
    """Close enough together to tell apart zones that change their clocks in different weeks."""
    return [datetime.now(UTC) + timedelta(weeks=week) for week in range(53)]


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(time.astimezone(ZoneInfo(zone)).utcoffset() for time in _year())


@cache
def _countries() -> dict[str, str]:
    """Each zone that people live in, with its country's code. The better known come first."""
    every, leading = available_timezones(), set(get_global("windows_zone_mapping").values())
    found = {
        zone: country
        for country, zones in get_global("territory_zones").items()
        for zone in zones
        if zone in every and country.isalpha() and country != "ZZ"
    }
    order = sorted(found, key=lambda zone: (zone not in leading, zone))
    return {zone: found[zone] for zone in [*WELL_KNOWN, *order]}


def _words() -> Locale:
    """Babel's names in the reader's language."""
    return Locale.parse(current().code, sep="-")


def _city(zone: str) -> str:
    # Babel knows some zones by an older name.
    known = (zone, get_global("zone_aliases").get(zone))
    names = (_words().time_zones.get(each, {}).get("city") for each in known)
    return next(filter(None, names), zone.rpartition("/")[2].replace("_", " "))


def _names_of(zone: str) -> Iterator[str]:
    yield from (zone.rpartition("/")[2], _city(zone))
    yield _words().territories.get(_countries()[zone], "")
    yield from translated(WELL_KNOWN.get(zone, "")).split(",")
    yield from _time_named(zone).get("long", {}).values()


def _time_named(zone: str) -> Any:
    return _words().meta_zones.get(get_global("meta_zones").get(zone), {})


@once_a_language
def _names() -> dict[str, list[str]]:
    """Each name, with one zone for each different time that it can mean."""
    places: dict[str, dict[object, str]] = defaultdict(dict)
    abbreviations: dict[str, dict[object, str]] = defaultdict(dict)
    for zone in _countries():
        with reading_in(ENGLISH):
            every = [*_names_of(zone)]
        # Such as MEZ, in German.
        every += (*_names_of(zone), *_time_named(zone).get("short", {}).values())
        for name in filter(None, chain.from_iterable(sorted(spellings(each)) for each in every)):
            places[name].setdefault(_offsets(zone), zone)
        for time in (each.astimezone(ZoneInfo(zone)) for each in _year()[::13]):
            if (short := time.tzname() or "").isalpha():
                abbreviations[short.lower()].setdefault(time.utcoffset(), zone)
    names = {name: [*zones.values()] for name, zones in (places | abbreviations).items()}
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


def _exactly(wanted: str) -> list[str]:
    if (zones := _at_offset(wanted)) is not None:
        return zones[:1] if zones and len(set(_offsets(zones[0]))) == 1 else zones
    if wanted in _names():
        return _names()[wanted]
    return _unlike(zone for key, zone in _keys().items() if f"/{key}".endswith(f"/{wanted}"))


def zone_choices(typed: str) -> list[str]:
    wanted = folded(typed)
    # An offset that is only begun.
    found = _at_offset(f"{wanted}1" if wanted.endswith(("+", "-")) else wanted)
    if found is None:
        found = [*_exactly(wanted)] if wanted else [*WELL_KNOWN]
        found += (
            z for name, zones in _names().items() if f" {wanted}" in f" {name}" for z in zones
        )
        found += (zone for zone in _countries() if wanted in folded(zone))
    return [*dict.fromkeys(found)][:OPTIONS_IN_A_MENU]


def zones_meant(typed: str) -> list[str]:
    """One zone, or several to choose from. Raises Refusal."""
    found = [typed] if typed == "UTC" else _exactly(folded(typed))
    if not found:
        raise Refusal(
            say("I do not know that time zone. Try your country, its capital, or such as UTC+2.")
        )
    return found[:OPTIONS_IN_A_MENU]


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
