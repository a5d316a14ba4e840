"""The six goals, and how near a garden is to each."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.phrases import phrase
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.plants import NUMBERS, Plant
from engine.seedkeepers.plots import BESIDE, LINES, PLOTS, Plot

FIRST_PRIZE = 10
LATER_PRIZE = 5
LAST_SOLO_ROUND_FOR_FIRST_PRIZE = 7


class Goal(StrEnum):
    STARRY = "starry"
    BOUQUET = "bouquet"
    ROSE_GARDEN = "rose_garden"
    SUNNY_ROW = "sunny_row"
    MEADOW = "meadow"
    RAINBOW_LINE = "rainbow_line"

    @property
    def label(self) -> str:
        return _FACTS[self].label

    @property
    def target(self) -> int:
        """The progress at which the goal is met."""
        return _FACTS[self].target

    @property
    def wording(self) -> str:
        return _FACTS[self].wording

    def progress(self, garden: Garden, stars: int) -> int:
        """How far a garden has come, from 0 to the target."""
        count = stars if self is Goal.STARRY else len(self.plots(garden))
        return min(count, self.target)

    def plots(self, garden: Garden) -> list[Plot]:
        """The plants that its progress counts. Stars are on no plot."""
        blooms = garden.blooms
        match self:
            case Goal.STARRY:
                return []
            case Goal.BOUQUET:
                return _most_kinds(blooms, _BLOCKS)
            case Goal.ROSE_GARDEN:
                return [plot for plot, plant in blooms.items() if plant is Plant.ROSE]
            case Goal.SUNNY_ROW:
                sunny = [plot for plot, plant in blooms.items() if plant is Plant.SUNFLOWER]
                return max(([plot for plot in sunny if plot.row == n] for n in NUMBERS), key=len)
            case Goal.MEADOW:
                return _largest_patch(garden)
        plants = {plot: each.plant for plot, each in garden.plantings.items()}
        return _most_kinds(plants, (line.plots for line in LINES))

    def met(self, garden: Garden, stars: int) -> bool:
        return self.progress(garden, stars) == self.target


class _Facts(NamedTuple):
    target: int
    label: str
    wording: str


_FACTS = {
    Goal.STARRY: _Facts(3, phrase("Starry"), phrase("3 stars in all")),
    Goal.BOUQUET: _Facts(4, phrase("Bouquet"), phrase("4 different blooms in a 2×2 block")),
    Goal.ROSE_GARDEN: _Facts(3, phrase("Rose garden"), phrase("3 Roses in bloom")),
    Goal.SUNNY_ROW: _Facts(2, phrase("Sunny row"), phrase("2 Sunflowers in bloom in one row")),
    Goal.MEADOW: _Facts(
        6, phrase("Meadow", context="goal"), phrase("6 of one plant in a joined patch")
    ),
    Goal.RAINBOW_LINE: _Facts(5, phrase("Rainbow line"), phrase("5 kinds of plant in one line")),
}
_SQUARES = ([Plot(r + down, c + right) for down in (0, 1) for right in (0, 1)] for r, c in PLOTS)
_BLOCKS = tuple(square for square in _SQUARES if set(square) <= set(PLOTS))


def _most_kinds(plants: Mapping[Plot, Plant], areas: Iterable[Iterable[Plot]]) -> list[Plot]:
    """One plant of each kind, in the area that has most kinds."""
    kinds = ({plants[plot]: plot for plot in area if plot in plants} for area in areas)
    return [*max(kinds, key=len).values()]


def _largest_patch(garden: Garden) -> list[Plot]:
    unseen = set(garden.plantings)
    largest: list[Plot] = []
    while unseen:
        patch = [unseen.pop()]
        plant = garden.plant_at(patch[0])
        for plot in patch:  # It grows as it is walked.
            joined = [p for p in BESIDE[plot] if p in unseen and garden.plant_at(p) is plant]
            unseen.difference_update(joined)
            patch += joined
        largest = max(largest, patch, key=len)
    return largest
