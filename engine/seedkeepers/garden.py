"""A garden, and the chains that landing, planting and watering set off in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plants import NUMBERS, Plant
from engine.seedkeepers.plots import AROUND, BESIDE, PLOTS, POND, ROCKS, SHORE, Line, Plot, row
from engine.values import replace


class Planting(NamedTuple):
    plant: Plant
    growth: int
    bloomed: bool

    def __str__(self) -> str:
        return f"{self.plant.letter}{'*' if self.bloomed else self.growth}"


# There are few, and a state holds hundreds.
_planting = cache(Planting)


@dataclass(frozen=True, slots=True)
class Wave:
    """One step of a chain: what grew, what bloomed by it, and the garden after."""

    grew: tuple[Plot, ...]
    bloomed: tuple[Plot, ...]
    garden: "Garden"


@dataclass(frozen=True, slots=True)
class Chain:
    """All that one landing, planting or watering set off. It has at least one wave."""

    waves: tuple[Wave, ...]

    @property
    def garden(self) -> "Garden":
        return self.waves[-1].garden

    @property
    def blooms(self) -> tuple[Plot, ...]:
        return tuple(plot for wave in self.waves for plot in wave.bloomed)


@dataclass(frozen=True, slots=True)
class Garden:
    plantings: Mapping[Plot, Planting] = field(default_factory=dict)
    friends: Mapping[Plot, Friend] = field(default_factory=dict)

    @property
    def empty_plots(self) -> tuple[Plot, ...]:
        return tuple(plot for plot in PLOTS if plot not in self.plantings)

    @property
    def full(self) -> bool:
        return len(self.plantings) == len(PLOTS)

    @property
    def blooms(self) -> dict[Plot, Plant]:
        return {plot: each.plant for plot, each in self.plantings.items() if each.bloomed}

    @property
    def perches(self) -> tuple[Plot, ...]:
        return tuple(sorted(plot for plot in self.blooms if plot not in self.friends))

    def plots_of(self, friend: Friend) -> list[Plot]:
        return [plot for plot, each in self.friends.items() if each is friend]

    @property
    def points(self) -> int:
        return sum(plant.points for plant in self.blooms.values())

    @property
    def ringed(self) -> frozenset[Plot]:
        """The plants that are one pip short of blooming."""
        return frozenset(
            plot
            for plot, each in self.plantings.items()
            if not each.bloomed and each.growth + 1 == self.pips(plot)
        )

    def ringed_in(self, line: Line) -> int:
        return len(self.ringed.intersection(line.plots))

    def plant_at(self, plot: Plot) -> Plant | None:
        planting = self.plantings.get(plot)
        return planting.plant if planting else None

    def pips(self, plot: Plot) -> int:
        """The growth at which the plant on this plot blooms."""
        if not self.friends:
            return self.plantings[plot].plant.pips
        worms = sum(plot in BESIDE[worm] for worm in self.plots_of(Friend.EARTHWORM))
        return self.plantings[plot].plant.pips - worms

    def land(self, friend: Friend, plot: Plot) -> Chain:
        """Raises IllegalMove unless the plot is a perch."""
        if plot in self.friends:
            there = self.friends[plot].with_article
            raise IllegalMove(
                phrase("Plot {plot} already has {a_friend}.", plot=plot, a_friend=there)
            )
        if plot not in self.blooms:
            raise IllegalMove(
                phrase("A friend lands on a plant in bloom, and plot {plot} has none.", plot=plot)
            )
        return replace(self, friends={**self.friends, plot: friend})._chain((), BESIDE[plot])

    def plant(self, plant: Plant, plot: Plot) -> Chain:
        """Plant one seed. Raises IllegalMove unless the plot is empty."""
        self._require_empty(plot)
        beside = BESIDE[plot]
        head_start = plant is Plant.FERN and (
            plot in SHORE or any(self.plant_at(other) is Plant.SUNFLOWER for other in beside)
        )
        seed = _planting(plant, int(head_start), False)
        planted = Garden({**self.plantings, plot: seed}, self.friends)
        near = beside if plant is Plant.CLOVER else ()
        fed = (other for other in near if self.plant_at(other) is not Plant.ROSE)
        return planted._chain(fed, [plot])

    def water(self, line: Line) -> Chain:
        buzzed = (plot for bee in self.plots_of(Friend.BEE) for plot in BESIDE[bee])
        return self._chain(dict.fromkeys((*line.plots, *buzzed)))

    def rows(self) -> list[str]:
        """The garden as a record's result shows it."""
        marks: dict[Plot, object] = dict.fromkeys(ROCKS, "#") | dict.fromkeys(POND, "~")
        marks.update(self.plantings)
        return [" ".join(str(marks.get(Plot(r, c), ".")) for c in NUMBERS) for r in NUMBERS]

    def _require_empty(self, plot: Plot) -> None:
        if plot in POND:
            raise IllegalMove(phrase("Plot {plot} is the pond.", plot=plot))
        if plot in ROCKS:
            raise IllegalMove(phrase("Plot {plot} is a rock.", plot=plot))
        if plot not in PLOTS:
            raise IllegalMove(phrase("Plot {plot} is outside the garden.", plot=plot))
        if plot in self.plantings:
            there = self.plantings[plot].plant.with_article
            raise IllegalMove(
                phrase("Plot {plot} already has {a_plant}.", plot=plot, a_plant=there)
            )

    def _chain(self, growing: Iterable[Plot], eased: Iterable[Plot] = ()) -> Chain:
        waves = [self._wave(growing, eased)]
        while waves[-1].bloomed and (due := [*waves[-1].garden.set_off_by(waves[-1].bloomed)]):
            waves.append(waves[-1].garden._wave(due))
        return Chain(tuple(waves))

    def _wave(self, growing: Iterable[Plot], eased: Iterable[Plot] = ()) -> Wave:
        """Grow each plot once for each time that it is named. The eased may need no growth."""
        plantings = dict(self.plantings)
        grew = {}
        for plot in growing:
            each = plantings.get(plot)
            if each and not each.bloomed:
                growth = min(each.growth + 1, self.pips(plot))
                plantings[plot] = grew[plot] = _planting(each.plant, growth, False)
        budding = {p for p in (*grew, *eased) if p in plantings and not plantings[p].bloomed}
        bloomed = sorted(plot for plot in budding if plantings[plot].growth >= self.pips(plot))
        for plot in bloomed:
            plant = plantings[plot].plant
            plantings[plot] = _planting(plant, plant.pips, True)
        return Wave(tuple(grew), tuple(bloomed), Garden(plantings, self.friends))

    def set_off_by(self, blooms: Iterable[Plot]) -> Iterator[Plot]:
        """The plots that these blooms make grow, once for each pip."""
        for plot in blooms:
            reached = [other for other in BESIDE[plot] if self.plant_at(other) is Plant.MUSHROOM]
            if self.plant_at(plot) is Plant.SUNFLOWER:
                reached += row(plot.row).plots
            elif self.plant_at(plot) is Plant.LAVENDER:
                reached += AROUND[plot]
            for other in reached:
                if other in self.plantings and not self.plantings[other].bloomed:
                    yield other
