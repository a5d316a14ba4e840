"""Finding a time zone by what somebody types: a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from bot.screens.parts import OPTIONS_IN_A_MENU
from bot.tables.table import Refusal
from render.language import say

# The zones of most people, which lead any list, with names that neither source of data has.
_WELL_KNOWN = {
    "America/New_York": "Boston, Washington, Miami, Atlanta, Philadelphia, Eastern, ET, USA",
    "America/Chicago": "Dallas, Houston, Austin, Minneapolis, New Orleans, Central, CT, USA",
    "America/Denver": "Salt Lake City, Mountain, MT, USA",
    "America/Los_Angeles": "San Francisco, San Diego, Seattle, Las Vegas, Pacific, PT, USA",
    "Europe/London": "UK, Britain, England, Scotland, Wales, Manchester, Edinburgh, Glasgow",
    "Europe/Berlin": "Munich, Hamburg, Cologne, Frankfurt",
    "Asia/Kolkata": "New Delhi, Delhi, Mumbai, Bangalore, Bengaluru, Chennai, Hyderabad",
    "Asia/Shanghai": "Beijing, Guangzhou, Shenzhen",
    "America/Sao_Paulo": "Rio de Janeiro, Brasilia, Belo Horizonte, BRT",
    "America/Toronto": "Ottawa, Quebec",
    "Australia/Sydney": "Canberra",
    "Asia/Tokyo": "Osaka, Kyoto",
    "Europe/Paris": "Lyon, Marseille",
    "Europe/Madrid": "Barcelona, Seville",
    "Europe/Rome": "Milan, Naples",
    "Europe/Zurich": "Geneva, Bern",
    "Europe/Istanbul": "Ankara, Turkey",
    "Europe/Moscow": "Saint Petersburg, St Petersburg",
    "Asia/Dubai": "Abu Dhabi, UAE",
    "Asia/Karachi": "Islamabad, Lahore",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Africa/Johannesburg": "Cape Town, Pretoria",
    "Pacific/Auckland": "Wellington",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?")


def _folded(text: str) -> str:
    return " ".join(anyascii(text).casefold().replace("_", " ").split())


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
    return {zone: found[zone] for zone in [*_WELL_KNOWN, *order]}


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _names_of(zone: str) -> Iterator[str]:
    english = Locale("en")
    yield from (_city(zone), english.territories.get(_countries()[zone], ""))
    yield english.time_zones.get(zone, {}).get("city", "")
    yield from _WELL_KNOWN.get(zone, "").split(",")
    yield from (
        english.meta_zones.get(get_global("meta_zones").get(zone), {}).get("long", {}).values()
    )


@cache
def _names() -> dict[str, list[str]]:
    """Each name, with one zone for each different time that it can mean."""
    places: dict[str, dict[object, str]] = defaultdict(dict)
    abbreviations: dict[str, dict[object, str]] = defaultdict(dict)
    for zone in _countries():
        for name in filter(None, map(_folded, _names_of(zone))):
            places[name].setdefault(_offsets(zone), zone)
        for time in (each.astimezone(ZoneInfo(zone)) for each in _year()[::13]):
            if (short := time.tzname() or "").isalpha():
                abbreviations[short.lower()].setdefault(time.utcoffset(), zone)
    names = {name: [*zones.values()] for name, zones in (places | abbreviations).items()}
    return names | {"utc": ["UTC"], "gmt": ["UTC", "Europe/London"]}


@cache
def _keys() -> dict[str, str]:
    """The zone database's own names, the old ones too."""
    return {
        _folded(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})
    }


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
    wanted = _folded(typed)
    # An offset that is only begun.
    found = _at_offset(f"{wanted}1" if wanted.endswith(("+", "-")) else wanted)
    if found is None:
        found = [*_exactly(wanted)] if wanted else [*_WELL_KNOWN]
        found += (
            z for name, zones in _names().items() if f" {wanted}" in f" {name}" for z in zones
        )
        found += (zone for zone in _countries() if wanted in _folded(zone))
    return [*dict.fromkeys(found)][:OPTIONS_IN_A_MENU]


def zones_meant(typed: str) -> list[str]:
    """One zone, or several to choose from. Raises Refusal."""
    found = [typed] if typed == "UTC" else _exactly(_folded(typed))
    if not found:
        raise Refusal(
            say("I do not know that time zone. Try your country, its capital, or such as UTC+2.")
        )
    return found[:OPTIONS_IN_A_MENU]


def zone_named(typed: str) -> str:
    """The likeliest zone. Raises Refusal."""
    return zones_meant(typed)[0]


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
        country = Locale("en").territories.get(get_global("zone_territories").get(zone))
        name = f"{', '.join(dict.fromkeys(filter(None, (_city(zone), country))))} ({name})"
    return say("{zone}, now {time}", zone=name, time=f"{time:%H:%M}")
