"""The six plants, and the cards that carry their seeds."""

from enum import StrEnum
from typing import NamedTuple

from engine.words import counted

NUMBERS = range(1, 7)


class Plant(StrEnum):
    CLOVER = "clover"
    FERN = "fern"
    SUNFLOWER = "sunflower"
    LAVENDER = "lavender"
    MUSHROOM = "mushroom"
    ROSE = "rose"

    @property
    def pips(self) -> int:
        """The growth at which it blooms."""
        return _PIPS_AND_POINTS[self][0]

    @property
    def points(self) -> int:
        return _PIPS_AND_POINTS[self][1]

    @property
    def wording(self) -> str:
        """What the plant does, as a sentence."""
        return _WORDINGS[self]

    @property
    def gives_nectar(self) -> bool:
        return self not in (Plant.FERN, Plant.MUSHROOM)

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def letter(self) -> str:
        return self.label[0]

    def counted(self, count: int) -> str:
        """
        >>> Plant.ROSE.counted(3)
        '3 Roses'
        """
        return counted(count, self.label)


_PIPS_AND_POINTS = {
    Plant.CLOVER: (1, 1),
    Plant.FERN: (2, 2),
    Plant.SUNFLOWER: (2, 4),
    Plant.LAVENDER: (2, 2),
    Plant.MUSHROOM: (3, 5),
    Plant.ROSE: (3, 7),
}
_WORDINGS = {
    Plant.CLOVER: "As you plant it, plants beside it grow 1, except Roses.",
    Plant.FERN: "Starts at 1 beside the pond or a Sunflower.",
    Plant.SUNFLOWER: "As it blooms, the rest of its row grows 1.",
    Plant.LAVENDER: "As it blooms, the 8 plots around it grow 1.",
    Plant.MUSHROOM: "Grows 1 each time a plant beside it blooms.",
    Plant.ROSE: "Slow and rich. A Clover does not make it grow.",
}


class Card(NamedTuple):
    plant: Plant
    number: int

    def __str__(self) -> str:
        return f"{self.plant} {self.number}"


CARDS = tuple(Card(plant, number) for plant in Plant for number in NUMBERS)
