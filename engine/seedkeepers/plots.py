"""The shape of a garden: its plots, its lines, and what lies beside what."""

from functools import lru_cache
from typing import Literal, NamedTuple

from engine.phrases import phrase
from engine.seedkeepers.plants import NUMBERS
from engine.seedkeepers.rulings import ROCK_CORNERS


class Plot(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        """The name that buttons and pictures print, row first."""
        return f"{self.row}·{self.column}"


GRID = tuple(Plot(row, column) for row in NUMBERS for column in NUMBERS)
ROCKS = frozenset(Plot(*corner) for corner in ROCK_CORNERS)
POND = frozenset(Plot(row, column) for row in (3, 4) for column in (3, 4))
PLOTS = tuple(plot for plot in GRID if plot not in ROCKS | POND)


def _near(plot: Plot, *, corners: bool) -> tuple[Plot, ...]:
    steps = {(0, 1), (1, 0), (1, 1)} if corners else {(0, 1), (1, 0)}
    return tuple(
        other
        for other in PLOTS
        if (abs(other.row - plot.row), abs(other.column - plot.column)) in steps
    )


BESIDE = {plot: _near(plot, corners=False) for plot in GRID}
AROUND = {plot: _near(plot, corners=True) for plot in GRID}
SHORE = frozenset(plot for water in POND for plot in BESIDE[water])


class Line(NamedTuple):
    axis: Literal["row", "column"]
    number: int

    def __str__(self) -> str:
        """As records and actions spell it."""
        return f"{self.axis} {self.number}"

    @property
    def label(self) -> str:
        """For the middle of a sentence."""
        if self.axis == "row":
            return phrase("row {number}", number=self.number)
        return phrase("column {number}", number=self.number)

    @property
    def heading(self) -> str:
        if self.axis == "row":
            return phrase("Row {number}", number=self.number)
        return phrase("Column {number}", number=self.number)

    @property
    def plots(self) -> tuple[Plot, ...]:
        """Every plot of the line, on both sides of the pond."""
        return _PLOTS_OF[self]


@lru_cache(maxsize=8)
def row(number: int) -> Line:
    return Line("row", number)


@lru_cache(maxsize=8)
def column(number: int) -> Line:
    return Line("column", number)


LINES = tuple(line(number) for line in (row, column) for number in NUMBERS)
_PLOTS_OF = {
    line: tuple(plot for plot in PLOTS if getattr(plot, line.axis) == line.number) for line in LINES
}
