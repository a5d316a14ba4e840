"""One bed, at any size."""

from functools import lru_cache

from PIL import Image

from engine.cottage.bed import Bed
from engine.cottage.shapes import BITS, CELLS, SIDE, Cell, Laying, cells_in
from render import canvas as shared
from render import colours
from render.canvas import Canvas
from render.cottage import ART
from render.cottage.tiles import ITEMS, MUTED, grounds, lay_tile

# The earth of the light and of the dark face, and the furrows between their cells.
_EARTH = {False: ("#a1754e", "#8a6040"), True: ("#77513a", "#5a3a28")}


def frame(cell: int) -> int:
    return max(cell // 6, 5)


@lru_cache(maxsize=32)
def _earth(cell: int, dark: bool) -> Image.Image:
    edge, (earth, furrow) = frame(cell), _EARTH[dark]
    size = SIDE * cell + 2 * edge
    canvas = Canvas(size, size)
    canvas.box(
        0, 0, size, size, colours.WOOD, radius=edge * 1.5, edge="#8a6040", line=max(edge // 4, 1)
    )
    canvas.box(edge - 1, edge - 1, SIDE * cell + 2, SIDE * cell + 2, furrow, radius=edge / 2)
    gap = max(cell // 24, 1)
    for row, column in CELLS:
        x, y = edge + (column - 1) * cell + gap, edge + (row - 1) * cell + gap
        canvas.box(x, y, cell - 2 * gap, cell - 2 * gap, earth, radius=cell / 7)
    return canvas.image


def draw_bed(
    canvas: Canvas,
    bed: Bed,
    x: float,
    y: float,
    cell: int,
    *,
    named: int = 0,
    new: Laying | None = None,
    hidden: int = 0,
    token: Cell | None = None,
    muted: bool = False,
) -> None:
    """By its centre. The cells `named` show their names, and `hidden` a warning.

    The `new` tile or `token` is picked out. With `muted`, no other tile is in flower.
    """
    canvas.paste(_earth(cell, bed.dark), x, y)

    def centre(row: float, column: float) -> tuple[float, float]:
        return x + (column - 3) * cell, y + (row - 3) * cell

    tiled = 0
    for (tile, laid), ground in zip(bed.tiles, grounds(bed), strict=True):
        tiled |= laid.cells
        look = (ground, colours.ORANGE) if laid == new else (MUTED if muted else ground,)
        lay_tile(
            canvas, tile, laid.shape, centre(laid.at.row - 0.5, laid.at.column - 0.5), cell, *look
        )
    for spot in cells_in((bed.pots | bed.cloches | bed.cats) & ~tiled):
        # A token stands on a disc: unlike what is printed, no tile may cover it.
        if BITS[spot] & bed.covered:
            edge = (
                (colours.ORANGE, cell // 9) if spot == token else (colours.INK, max(cell // 30, 1))
            )
            canvas.disc(*centre(*spot), cell * 0.94, colours.CREAM, *edge)
        size = 0.72 if BITS[spot] & bed.covered else 0.86
        canvas.sprite(ART / ITEMS[bed.mark(spot)], *centre(*spot), cell * size)
    for spot in cells_in(named):
        if BITS[spot] & ~bed.empty:
            left, top = centre(spot.row - 0.22, spot.column - 0.4)
            canvas.box(left, top, cell * 0.8, cell * 0.44, colours.BARK, radius=8)
        canvas.text(str(spot), *centre(*spot), cell * 0.4, colours.CREAM)
    for spot in cells_in(new.cells & ~hidden if new and not muted else 0)[:1]:
        canvas.sprite(
            shared.ART / "sparkle", *centre(spot.row - 0.3, spot.column - 0.3), cell * 0.5
        )
    for spot in cells_in(hidden):
        canvas.sprite(ART / "warning", *centre(*spot), cell * 0.8)
