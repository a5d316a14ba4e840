"""The names that tables get by themselves. Their numbers are stored, so add only at the end."""

from collections.abc import Collection
from itertools import count

from engine.phrases import phrase

_NAMES = (
    *(phrase("Apple Walk"), phrase("Bramble Corner"), phrase("Clover Field")),
    *(phrase("Daisy Bank"), phrase("Elder Gate"), phrase("Fern Hollow")),
    *(phrase("Gooseberry Row"), phrase("Honey Meadow"), phrase("Iris Pond")),
    *(phrase("Juniper Hill"), phrase("Kingcup Brook"), phrase("Lilac Lane")),
    *(phrase("Mossy Steps"), phrase("Nutmeg Nook"), phrase("Old Orchard")),
    *(phrase("Poppy Path"), phrase("Quince Court"), phrase("Rhubarb Patch")),
    *(phrase("Sage Terrace"), phrase("Thistle Down"), phrase("Tulip Yard")),
    *(phrase("Violet Dell"), phrase("Willow Bend"), phrase("Yarrow Green")),
)


def unused(table_id: int, used: Collection[int | None]) -> int:
    """The table's id says where to begin looking, so that names vary."""
    size = len(_NAMES)
    numbers = (n // size * size + (table_id + n) % size for n in count())
    return next(number for number in numbers if number not in used)


def stock_name(number: int) -> str:
    lap, name = number // len(_NAMES), _NAMES[number % len(_NAMES)]
    return phrase("{table} {number}", table=name, number=lap + 1) if lap else name
