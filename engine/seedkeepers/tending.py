"""One player's tend, step by step: land the friends, plant the seeds, then water."""

from dataclasses import dataclass

from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.seedkeepers.friends import Friend, without
from engine.seedkeepers.garden import Chain, Garden
from engine.seedkeepers.market import Haul
from engine.seedkeepers.moves import Tend
from engine.seedkeepers.plots import Line, Plot, column, row
from engine.values import replace

BLOOMS_BEFORE_A_STAR = 2
DISCARD_PENALTY = 2


@dataclass(frozen=True, slots=True)
class Tending:
    """A tend so far. Each step gives a new value, or raises IllegalMove."""

    before: Garden
    haul: Haul
    # The friends that have yet to land.
    waiting: tuple[Friend, ...] = ()
    # The Dragonfly's uses spent in earlier tends.
    second_lines: int = 0
    landed: tuple[tuple[Friend, Plot], ...] = ()
    planted: tuple[Plot, ...] = ()
    watered: tuple[Line, ...] = ()
    # One for each step taken, in order.
    chains: tuple[Chain, ...] = ()

    @property
    def garden(self) -> Garden:
        return self.chains[-1].garden if self.chains else self.before

    @property
    def seeds_left(self) -> int:
        """Seeds in hand; once a line is watered, the seeds discarded."""
        return len(self.haul.cards) - len(self.planted)

    @property
    def penalty(self) -> int:
        return self.seeds_left * DISCARD_PENALTY

    @property
    def blooms(self) -> tuple[Plot, ...]:
        return tuple(plot for chain in self.chains for plot in chain.blooms)

    @property
    def stars(self) -> int:
        return max(len(self.blooms) - BLOOMS_BEFORE_A_STAR, 0)

    @property
    def lines(self) -> tuple[Line, ...]:
        """The lines that the cards taken allow."""
        return tuple(line(number) for number in self.haul.numbers for line in (row, column))

    @property
    def may_water_twice(self) -> bool:
        return len(self.garden.plots_of(Friend.DRAGONFLY)) > self.second_lines

    @property
    def second_lines_open(self) -> tuple[Line, ...]:
        """The lines that a Dragonfly could water now."""
        legal = len(self.watered) == 1 and self.may_water_twice
        return tuple(line for line in self.lines if legal and line not in self.watered)

    @property
    def next_to_land(self) -> Friend | None:
        """An Earthworm goes first, since it can make a perch. No other order matters."""
        return min(self.waiting, key=lambda each: each is not Friend.EARTHWORM, default=None)

    def land(self, friend: Friend, plot: Plot) -> "Tending":
        if friend not in self.waiting:
            raise IllegalMove(phrase("No {friend} is waiting to land.", friend=friend.label))
        return replace(
            self,
            waiting=without(self.waiting, friend),
            landed=(*self.landed, (friend, plot)),
            chains=(*self.chains, self.garden.land(friend, plot)),
        )

    def _require_landed(self) -> None:
        if self.waiting:
            first = self.waiting[0].as_subject
            raise IllegalMove(phrase("{The_friend} has to land first.", The_friend=first))

    def plant(self, plot: Plot) -> "Tending":
        self._require_landed()
        if self.watered:
            raise IllegalMove(phrase("Planting comes before watering."))
        if not self.seeds_left:
            raise IllegalMove(phrase("The haul has only {seeds}.", seeds=self.haul.seeds))
        chain = self.garden.plant(self.haul.plant, plot)
        return replace(self, planted=(*self.planted, plot), chains=(*self.chains, chain))

    def water(self, line: Line) -> "Tending":
        self._require_landed()
        if len(self.watered) > self.may_water_twice:
            raise IllegalMove(
                phrase("A tend waters one line, or two with a Dragonfly not yet used.")
            )
        if line in self.watered:
            raise IllegalMove(phrase("The Dragonfly waters a different line."))
        if line not in self.lines:
            raise IllegalMove(phrase("No card taken has the number {number}.", number=line.number))
        chain = self.garden.water(line)
        return replace(self, watered=(*self.watered, line), chains=(*self.chains, chain))

    def after(self, tend: Tend) -> "Tending":
        """Take all the steps of a whole tend."""
        tending = self
        for friend, plot in tend.land:
            tending = tending.land(friend, plot)
        for plot in tend.plant:
            tending = tending.plant(plot)
        if not tend.water:
            raise IllegalMove(phrase("A tend ends by watering a line."))
        for line in tend.water:
            tending = tending.water(line)
        return tending

    def move(self, seat: int) -> Tend:
        return Tend(seat=seat, land=self.landed, plant=self.planted, water=self.watered)
