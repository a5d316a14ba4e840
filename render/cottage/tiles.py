"""Flower tiles. No two of the 36 have both the same flower and the same colour."""

from functools import cache, lru_cache

from PIL import Image

from engine.cottage.bed import Bed
from engine.cottage.shapes import SIDE, Tile, marks
from engine.phrases import phrase
from render import colours
from render.canvas import Canvas, rasterised, sprite
from render.cottage import ART
from render.language import say, translated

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


@cache
def _turning(printed: str, shape: str) -> Image.Transpose | None:
    """How to get from a tile as it is printed to the way that it lies."""
    rows = printed.split("/")
    cells = Image.frombytes("L", (len(rows[0]), len(rows)), "".join(rows).encode())
    for way in Image.Transpose:
        turned = cells.transpose(way)
        if (turned.height, turned.tobytes()) == (
            shape.count("/") + 1,
            shape.replace("/", "").encode(),
        ):
            return way
    return None


@lru_cache(maxsize=384)
def _masks(shape: str, cell: int, line: int) -> tuple[Image.Image, Image.Image]:
    """Of a shape with its outline and without. They serve it whichever way it lies."""
    cells = marks(shape)
    # One rounded patch for each cell, pair and square of cells, which together make the outline.
    patches = "".join(
        f'<rect x="{c * 100 - 93}" y="{r * 100 - 93}" width="{wide * 100 - 14}" '
        f'height="{tall * 100 - 14}" rx="12"/>'
        for r, c in cells
        for tall in (1, 2)
        for wide in (1, 2)
        if all((r + down, c + across) in cells for down in range(tall) for across in range(wide))
    )
    rows, columns = max(cell.row for cell in cells), max(cell.column for cell in cells)
    image = rasterised(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {columns * 100} {rows * 100}">'
        f'<g stroke="#000" stroke-width="{line}">{patches}</g><g fill="#fff">{patches}</g></svg>',
        columns * cell,
    )
    return image.getchannel("A"), image.getchannel("R")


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
    masks = _masks(tile.shape, cell, 9 if edge == colours.INK else 14)
    way = _turning(tile.shape, shape)
    for ink, mask in zip((edge, ground), masks, strict=True):
        canvas.stencil(mask if way is None else mask.transpose(way), left, top, ink)
    size = round(cell * 0.8)
    bloom = sprite(ART / flower, size, petals)
    for (row, column), mark in marks(shape).items():
        if mark in ITEMS or ground != MUTED:
            art = sprite(ART / ITEMS[mark], size) if mark in ITEMS else bloom
            canvas.paste(art, left + (column - 0.5) * cell, top + (row - 0.5) * cell)


def draw_tile(canvas: Canvas, tile: Tile, x: float, y: float, cell: int, shape: str = "") -> None:
    """By its centre, and lying flat unless a shape is given."""
    rows = (shape := shape or tile.shape).split("/")
    lay_tile(canvas, tile, shape, (x - len(rows[0]) * cell / 2, y - len(rows) * cell / 2), cell)
