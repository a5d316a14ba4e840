"""One flower bed."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cottage.shapes import BITS, CELLS, SIDE, WHOLE_BED, Cell, Laying, Tile, laying, layings
from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.values import replace

# The final round takes away a bed with this many flower tiles or fewer.
FEW_TILES = 2


# One screen asks many times.
@lru_cache(maxsize=64)
def _room(shape: str, covered: int) -> list[Laying]:
    return [each for each in layings(shape) if not each.cells & covered]


@dataclass(frozen=True, slots=True)
class Bed:
    # Light, then dark.
    faces: tuple[str, str]
    dark: bool
    # The pots and cloches that show, whether printed, on a tile or a token.
    pots: int
    cloches: int
    # The cells that something lies on.
    covered: int = 0
    cats: int = 0
    # In the order of planting.
    tiles: tuple[tuple[Tile, Laying], ...] = ()

    @classmethod
    def bare(cls, faces: tuple[str, str], *, dark: bool) -> "Bed":
        printed = laying(faces[dark], Cell(1, 1))
        assert printed is not None
        return cls(faces, dark, printed.pots, printed.cloches)

    @property
    def empty(self) -> int:
        return WHOLE_BED & ~(self.covered | self.pots | self.cloches)

    @property
    def complete(self) -> bool:
        return not self.empty

    @property
    def sparse(self) -> bool:
        """Whether the final round would take it away."""
        return len(self.tiles) <= FEW_TILES

    def turned_over(self) -> "Bed":
        return Bed.bare(self.faces, dark=not self.dark)

    def room_for(self, tile: Tile) -> list[Laying]:
        return [*_room(tile.shape, self.covered)]

    def hidden_by(self, laid: Laying) -> tuple[int, int]:
        """How many pots and cloches a tile would hide."""
        return (laid.cells & self.pots).bit_count(), (laid.cells & self.cloches).bit_count()

    def with_tile(self, tile: Tile, laid: Laying) -> "Bed":
        if laid.cells & self.covered:
            raise IllegalMove(phrase("A tile cannot lie on another tile, or on a token."))
        return Bed(
            self.faces,
            self.dark,
            self.pots & ~laid.cells | laid.pots,
            self.cloches & ~laid.cells | laid.cloches,
            self.covered | laid.cells,
            self.cats,
            (*self.tiles, (tile, laid)),
        )

    def with_pot(self, cell: Cell) -> "Bed":
        bit = self._empty_bit(cell)
        return replace(self, pots=self.pots | bit, covered=self.covered | bit)

    def with_cat(self, cell: Cell) -> "Bed":
        bit = self._empty_bit(cell)
        return replace(self, cats=self.cats | bit, covered=self.covered | bit)

    def _empty_bit(self, cell: Cell) -> int:
        if not BITS.get(cell, 0) & self.empty:
            raise IllegalMove(
                phrase("A token goes on an empty cell, and {cell} is not one.", cell=cell)
            )
        return BITS[cell]

    def mark(self, cell: Cell) -> str:
        layers = {"P": self.pots, "C": self.cloches, "K": self.cats, "X": self.covered}
        return next((mark for mark, cells in layers.items() if cells & BITS[cell]), ".")

    def __str__(self) -> str:
        text = "".join(map(self.mark, CELLS))
        return "/".join(text[start : start + SIDE] for start in range(0, len(text), SIDE))
