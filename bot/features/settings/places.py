"""The world's larger cities, regions and countries. `scripts/places.py` makes their index."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from sys import intern
from typing import NamedTuple

INDEX = Path(__file__).with_name("places.tsv")
# Nobody is asked whether they mean a namesake that is so many times smaller.
DWARFED = 5


class Place(NamedTuple):
    thousands: int
    # Those of most people first.
    zones: tuple[str, ...]
    # Folded, with a bar on each side of each. One string takes far less memory than a set.
    names: str
    other_names: str


def _read(thousands: str, zones: str, names: str, others: str = "") -> Place:
    return Place(int(thousands), tuple(map(intern, zones.split())), f"|{names}|", f"|{others}|")


@cache
def every() -> list[Place]:
    """The largest first."""
    lines = INDEX.read_text("utf-8").splitlines()
    return [_read(*line.split("\t")) for line in lines if not line.startswith("#")]


def named(name: str) -> list[Place]:
    barred = f"|{name}|"
    return [place for place in every() if barred in place.names]


def also_called(name: str) -> list[Place]:
    """By a name in another language, a nickname or a code."""
    barred = f"|{name}|"
    return [place for place in every() if barred in place.other_names] if name else []


def beginning(start: str) -> list[Place]:
    barred = f"|{start}"
    own = [place for place in every() if barred in place.names]
    return own or [place for place in every() if barred in place.other_names]


def likely(namesakes: list[Place]) -> list[Place]:
    return [each for each in namesakes if each.thousands * DWARFED >= namesakes[0].thousands]


def zones_of(places: list[Place]) -> Iterator[str]:
    return (zone for place in places for zone in place.zones)
