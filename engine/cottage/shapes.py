"""Polyominoes, and the ways they can lie in a bed. A set of cells is an integer of 25 bits."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

SIDE = 5


class Cell(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.row}·{self.column}"


CELLS = tuple(Cell(row + 1, column + 1) for row in range(SIDE) for column in range(SIDE))
BITS = {cell: 1 << index for index, cell in enumerate(CELLS)}
WHOLE_BED = (1 << len(CELLS)) - 1


def mask(cells: Iterable[Cell]) -> int:
    return sum(BITS[cell] for cell in cells)


NOT_FIRST_COLUMN = mask(cell for cell in CELLS if cell.column > 1)
NOT_LAST_COLUMN = mask(cell for cell in CELLS if cell.column < SIDE)


def cells_in(cells: int) -> list[Cell]:
    return [cell for cell, bit in BITS.items() if cells & bit]


def patches(cells: int) -> list[int]:
    """The cells, in groups that are joined by their edges.

    >>> patches(0b00001_11001)
    [33, 24]
    """
    found = []
    while cells:
        patch, wider = 0, cells & -cells
        while wider != patch:
            patch = wider
            across = patch << 1 & NOT_FIRST_COLUMN | patch >> 1 & NOT_LAST_COLUMN
            wider = cells & (patch | across | patch << SIDE | patch >> SIDE)
        found.append(patch)
        cells ^= patch
    return found


def marks(shape: str) -> dict[Cell, str]:
    """What is on each cell of a shape."""
    return {
        Cell(row, column): mark
        for row, text in enumerate(shape.split("/"), 1)
        for column, mark in enumerate(text, 1)
        if mark != "."
    }


@cache
def orientations(shape: str) -> tuple[str, ...]:
    """Each distinct way to turn and flip a shape, beginning with the shape as it is.

    >>> orientations("XP")
    ('XP', 'X/P', 'PX', 'P/X')
    """
    found = []
    for rows in (shape.split("/"), [row[::-1] for row in shape.split("/")]):
        for _ in range(4):
            found.append("/".join(rows))
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return tuple(dict.fromkeys(found))


class Laying(NamedTuple):
    """A shape in a bed, with the cell under its top left corner."""

    shape: str
    at: Cell
    cells: int
    pots: int
    cloches: int


@cache
def laying(shape: str, at: Cell) -> Laying | None:
    """None if the shape would not lie wholly inside the bed."""
    moved = {Cell(r + at.row - 1, c + at.column - 1): m for (r, c), m in marks(shape).items()}
    if not all(cell in BITS for cell in moved):
        return None
    pots, cloches = (mask(cell for cell in moved if moved[cell] == mark) for mark in "PC")
    return Laying(shape, at, mask(moved), pots, cloches)


@cache
def layings(shape: str) -> tuple[Laying, ...]:
    found = (laying(way, cell) for way in orientations(shape) for cell in CELLS)
    return tuple(each for each in found if each)


class Tile(NamedTuple):
    # Its index in the deal, which tells it from others of its shape.
    number: int
    shape: str

    @property
    def size(self) -> int:
        return len(self.shape) - self.shape.count("/") - self.shape.count(".")
