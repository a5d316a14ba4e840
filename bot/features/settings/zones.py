"""Finding a time zone by what somebody types."""

from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

from bot.screens.parts import OPTIONS_IN_A_MENU
from bot.tables.table import Refusal
from render.language import say

# What people type that is in no zone's own name.
_ALSO = {
    "America/Los_Angeles": "San Francisco, Seattle, Pacific, PST, PDT",
    "America/Denver": "Mountain, MST, MDT",
    "America/Chicago": "Dallas, Houston, Central, CST, CDT",
    "America/New_York": "Boston, Washington, Miami, Atlanta, Eastern, EST, EDT",
    "Europe/Berlin": "Munich, Hamburg, CEST",
    "Asia/Kolkata": "Mumbai, Delhi, Bangalore, India",
    "Asia/Shanghai": "Beijing, China",
    # The signs of these names are the other way round.
    **{f"Etc/GMT{-hours:+}": f"UTC{hours:+}, GMT{hours:+}" for hours in range(-12, 15) if hours},
}


def _folded(text: str) -> str:
    return " ".join(anyascii(text).casefold().replace("_", " ").split())


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    also = {_folded(name): zone for zone, names in _ALSO.items() for name in names.split(",")}
    return {_folded(zone): zone for zone in zones} | also


def zone_choices(typed: str) -> list[str]:
    wanted = _folded(typed)
    found = sorted(
        (name for name in _zones() if wanted in name),
        key=lambda name: wanted not in name.split("/"),
    )
    return list(dict.fromkeys(map(_zones().__getitem__, found)))[:OPTIONS_IN_A_MENU]


def zone_named(typed: str) -> str:
    """A zone by its whole name, or by its city. Raises Refusal."""
    wanted = _folded(typed)
    cities = [zone for name, zone in _zones().items() if name.endswith(f"/{wanted}")]
    if wanted not in _zones() and len(cities) != 1:
        raise Refusal(
            say(
                "I do not know that time zone. Choose from the list: try your capital, "
                "or your continent and a slash."
            )
        )
    return _zones().get(wanted) or cities[0]
