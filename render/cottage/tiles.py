"""Flower tiles. No two of the 36 have both the same flower and the same colour."""

from functools import lru_cache, partial
from itertools import product

from PIL import Image

from engine.cottage.bed import Bed
from engine.cottage.shapes import SIDE, Tile, marks
from engine.phrases import phrase
from render import colours
from render.canvas import Canvas, rasterised
from render.cottage import ART
from render.language import say, translated
from render.layers import Layer

FLOWERS = ("daisies", "tulips", "poppies", "bells", "asters", "primroses")
# The petals, and the ground of the tile.
COLOURS = {
    "Pink": ("#ee5587", "#fde0e9"),
    "Yellow": (colours.GOLD, "#fff2bd"),
    "Violet": ("#8e68d6", "#dccbf7"),
    "White": (colours.CREAM, colours.LAWN),
    "Red": ("#dc4a32", "#f9c998"),
    "Blue": ("#5aa9e6", colours.SKY),
}
# Whole names, so that a colour can agree with its flower. Their English is their key.
_NAMES: dict[str, str] = {
    name: name
    for name in (
        *(phrase("Pink daisies"), phrase("Pink tulips"), phrase("Pink poppies")),
        *(phrase("Pink bells"), phrase("Pink asters"), phrase("Pink primroses")),
        *(phrase("Yellow daisies"), phrase("Yellow tulips"), phrase("Yellow poppies")),
        *(phrase("Yellow bells"), phrase("Yellow asters"), phrase("Yellow primroses")),
        *(phrase("Violet daisies"), phrase("Violet tulips"), phrase("Violet poppies")),
        *(phrase("Violet bells"), phrase("Violet asters"), phrase("Violet primroses")),
        *(phrase("White daisies"), phrase("White tulips"), phrase("White poppies")),
        *(phrase("White bells"), phrase("White asters"), phrase("White primroses")),
        *(phrase("Red daisies"), phrase("Red tulips"), phrase("Red poppies")),
        *(phrase("Red bells"), phrase("Red asters"), phrase("Red primroses")),
        *(phrase("Blue daisies"), phrase("Blue tulips"), phrase("Blue poppies")),
        *(phrase("Blue bells"), phrase("Blue asters"), phrase("Blue primroses")),
    )
}
MUTED = colours.HEDGE
ITEMS = {"P": "pot", "C": "cloche", "K": "cat"}


def _look(tile: Tile) -> tuple[str, str]:
    return list(COLOURS)[tile.number % 6], FLOWERS[(tile.number + tile.number // 6) % 6]


def tile_name(tile: Tile) -> str:
    return say("Cloche") if tile.shape == "C" else translated(_NAMES[" ".join(_look(tile))])


def grounds(bed: Bed) -> list[str]:
    """For each tile of a bed its own ground, or another where it touches one that has the same."""
    chosen: list[str] = []
    for tile, laid in bed.tiles:
        reach = laid.cells << 1 | laid.cells >> 1 | laid.cells << SIDE | laid.cells >> SIDE
        near = {
            each for each, (_, other) in zip(chosen, bed.tiles, strict=False) if other.cells & reach
        }
        liked = [COLOURS[_look(tile)[0]][1], *(ground for _, ground in COLOURS.values())]
        chosen.append(next((each for each in liked if each not in near), colours.CREAM))
    return chosen


# Rounded rectangles, each the row and column of its corner and its height and width in cells.
_Patches = tuple[tuple[int, int, int, int], ...]


@lru_cache(maxsize=512)
def _cells(shape: str) -> list[tuple[int, int, str, _Patches]]:
    """Each cell with its mark, and as seen from it the patches that make the outline there.

    There is a patch for each cell, pair and square of cells.
    """
    cells = marks(shape)

    def patches(row: int, column: int) -> _Patches:
        return tuple(
            (top, left, tall, wide)
            for (top, tall), (left, wide) in product(((0, 1), (0, 2), (-1, 2)), repeat=2)
            if all(
                (row + top + down, column + left + across) in cells
                for down, across in product(range(tall), range(wide))
            )
        )

    return [(*cell, mark, patches(*cell)) for cell, mark in cells.items()]


def _outline(patches: _Patches, cell: int, line: int) -> Image.Image:
    rectangles = "".join(
        f'<rect x="{left * 100 + 7}" y="{top * 100 + 7}" width="{wide * 100 - 14}" '
        f'height="{tall * 100 - 14}" rx="12"/>'
        for top, left, tall, wide in patches
    )
    image = rasterised(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<g stroke="#000" stroke-width="{line}">{rectangles}</g></svg>',
        cell,
    )
    return image.getchannel("A")


@lru_cache(maxsize=768)
def _mask(patches: _Patches, cell: int, line: int) -> Layer:
    """Of one cell of a tile, with an outline of that width."""
    return Layer(partial(_outline, patches, cell, line))


def lay_tile(
    canvas: Canvas,
    tile: Tile,
    shape: str,
    corner: tuple[float, float],
    cell: int,
    ground: str = "",
    edge: str = colours.INK,
) -> None:
    """By its top left corner. On the ground `MUTED` it has no flowers."""
    colour, flower = _look(tile)
    petals, ground = COLOURS[colour][0], ground or COLOURS[colour][1]
    left, top = round(corner[0]), round(corner[1])
    flower = "" if ground == MUTED else flower
    # Cell by cell, since the same cells recur in many tiles and on any bed.
    for row, column, mark, patches in _cells(shape):
        art, tint = (ITEMS[mark], "none") if mark in ITEMS else (flower, petals)
        x, y = left + (column - 1) * cell, top + (row - 1) * cell
        canvas.layer(_mask(patches, cell, 9 if edge == colours.INK else 14), x, y, edge)
        canvas.layer(_mask(patches, cell, 0), x, y, ground)
        if art:
            canvas.sprite(ART / art, x + cell / 2, y + cell / 2, cell * 0.8, tint)


def draw_tile(canvas: Canvas, tile: Tile, x: float, y: float, cell: int, shape: str = "") -> None:
    """By its centre, and lying flat unless a shape is given."""
    rows = (shape := shape or tile.shape).split("/")
    lay_tile(canvas, tile, shape, (x - len(rows[0]) * cell / 2, y - len(rows) * cell / 2), cell)
