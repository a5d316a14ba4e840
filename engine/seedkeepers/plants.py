"""The six plants, and the cards that carry their seeds."""

from enum import StrEnum
from typing import NamedTuple

from engine.phrases import phrase, plural_phrase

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
        return _NAMES[self][0]

    @property
    def with_article(self) -> str:
        return _NAMES[self][1]

    @property
    def as_yours(self) -> str:
        return _NAMES[self][2]

    @property
    def letter(self) -> str:
        return self.name[0]

    def counted(self, count: int) -> str:
        """
        >>> Plant.ROSE.counted(3)
        '3 Roses'
        """
        match self:
            case Plant.CLOVER:
                return plural_phrase("{count} Clover", "{count} Clovers", count)
            case Plant.FERN:
                return plural_phrase("{count} Fern", "{count} Ferns", count)
            case Plant.SUNFLOWER:
                return plural_phrase("{count} Sunflower", "{count} Sunflowers", count)
            case Plant.LAVENDER:
                return plural_phrase("{count} Lavender", "{count} Lavenders", count)
            case Plant.MUSHROOM:
                return plural_phrase("{count} Mushroom", "{count} Mushrooms", count)
            case Plant.ROSE:
                return plural_phrase("{count} Rose", "{count} Roses", count)


_PIPS_AND_POINTS = {
    Plant.CLOVER: (1, 1),
    Plant.FERN: (2, 2),
    Plant.SUNFLOWER: (2, 4),
    Plant.LAVENDER: (2, 2),
    Plant.MUSHROOM: (3, 5),
    Plant.ROSE: (3, 7),
}
_NAMES = {
    Plant.CLOVER: (phrase("Clover"), phrase("a Clover"), phrase("your Clover")),
    Plant.FERN: (phrase("Fern"), phrase("a Fern"), phrase("your Fern")),
    Plant.SUNFLOWER: (phrase("Sunflower"), phrase("a Sunflower"), phrase("your Sunflower")),
    Plant.LAVENDER: (phrase("Lavender"), phrase("a Lavender"), phrase("your Lavender")),
    Plant.MUSHROOM: (phrase("Mushroom"), phrase("a Mushroom"), phrase("your Mushroom")),
    Plant.ROSE: (phrase("Rose"), phrase("a Rose"), phrase("your Rose")),
}
_WORDINGS = {
    Plant.CLOVER: phrase("As you plant it, plants beside it grow 1, except Roses."),
    Plant.FERN: phrase("Starts at 1 beside the pond or a Sunflower."),
    Plant.SUNFLOWER: phrase("As it blooms, the rest of its row grows 1."),
    Plant.LAVENDER: phrase("As it blooms, the 8 plots around it grow 1."),
    Plant.MUSHROOM: phrase("Grows 1 each time a plant beside it blooms."),
    Plant.ROSE: phrase("Slow and rich. A Clover does not make it grow."),
}


class Card(NamedTuple):
    plant: Plant
    number: int

    def __str__(self) -> str:
        return f"{self.plant} {self.number}"


CARDS = tuple(Card(plant, number) for plant in Plant for number in NUMBERS)
