"""The gardener's walk round the nursery."""

from functools import cache
from typing import NamedTuple

from engine.cottage.shapes import Cell
from engine.phrases import phrase

LAST_ROUND = 6
SPACES = tuple(Cell(row, column) for row in range(1, 5) for column in range(1, 5))


class Stop(NamedTuple):
    # Where the gardener stands, just outside the nursery, and the step towards what it faces.
    at: Cell
    down: int
    across: int

    @property
    def row(self) -> tuple[Cell, ...]:
        """The gardener's row, the nearest space first."""
        return _row(self)

    @property
    def label(self) -> str:
        """What the gardener faces, for the middle of a sentence."""
        if self.down and self.across:
            return _DIAGONALS[self.down, self.across]
        if self.down:
            return phrase("column {number}", context="nursery", number=self.at.column)
        return phrase("row {number}", context="nursery", number=self.at.row)

    def __str__(self) -> str:
        return str(self.label)


_DIAGONALS = {
    (1, 1): phrase("the diagonal from the top left"),
    (1, -1): phrase("the diagonal from the top right"),
    (-1, 1): phrase("the diagonal from the bottom left"),
    (-1, -1): phrase("the diagonal from the bottom right"),
}


@cache
def _row(stop: Stop) -> tuple[Cell, ...]:
    (row, column), down, across = stop
    return tuple(Cell(row + step * down, column + step * across) for step in range(1, 5))


_WITH_CORNERS = (
    *(Stop(Cell(0, n), 1, -(n == 5)) for n in range(1, 6)),
    *(Stop(Cell(n, 5), -(n == 5), -1) for n in range(1, 6)),
    *(Stop(Cell(5, n), -1, int(n == 0)) for n in range(4, -1, -1)),
    *(Stop(Cell(n, 0), int(n == 0), 1) for n in range(4, -1, -1)),
)
_SIDES = tuple(stop for stop in _WITH_CORNERS if not (stop.down and stop.across))


class Walk(NamedTuple):
    """Where the gardener is after so many turns, counting those of seats that are passed over."""

    stops: tuple[Stop, ...]
    # Stops count from 1.
    start: int
    target: int
    first_die: int
    stride: int

    def stop(self, turns: int) -> Stop:
        return self.stops[(self.start - 1 + turns * self.stride) % len(self.stops)]

    def die(self, turns: int) -> int:
        lap = len(self.stops)
        arrivals = ((self.start - self.target) % lap + turns * self.stride) // lap
        return min(self.first_die + arrivals, LAST_ROUND)

    @property
    def turns_before_the_last_round(self) -> int:
        lap = len(self.stops)
        steps = (LAST_ROUND - self.first_die) * lap - (self.start - self.target) % lap
        return steps // self.stride


# By the number of players.
WALKS = {
    1: Walk(_SIDES, start=1, target=1, first_die=2, stride=2),
    2: Walk(_SIDES, start=1, target=1, first_die=2, stride=1),
    3: Walk(_SIDES, start=2, target=16, first_die=1, stride=1),
    4: Walk(_WITH_CORNERS, start=1, target=1, first_die=1, stride=1),
}
