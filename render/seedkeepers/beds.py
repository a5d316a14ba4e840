"""The 6×6 grid of a garden, at any size."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plots import PLOTS, ROCKS, Plot
from render import canvas as shared
from render import colours
from render.canvas import Canvas
from render.seedkeepers import ART, portrait


@dataclass(frozen=True, slots=True)
class Marks:
    """What to point out in a garden."""

    planted: tuple[Plot, ...] = ()
    bloomed: tuple[Plot, ...] = ()
    # Print the names of the empty plots.
    names: bool = False
    # Print the names of these plots too.
    named: tuple[Plot, ...] = ()
    # Where the Dragonflies sit that have been used.
    spent: tuple[Plot, ...] = ()


@dataclass(frozen=True, slots=True)
class Grid:
    """Where a garden lies on a canvas. Its hedge is half a cell thick."""

    x: float
    y: float
    cell: int

    def centre(self, row: float, column: float) -> tuple[float, float]:
        return self.x + column * self.cell, self.y + row * self.cell


def draw_garden(canvas: Canvas, grid: Grid, garden: Garden, marks: Marks) -> None:
    canvas.paste(_grounds(grid.cell), *grid.centre(3.5, 3.5))
    for plot in PLOTS:
        draw_plot(canvas, grid, garden, plot, marks)


@cache
def _grounds(cell: int) -> Image.Image:
    canvas, grid = Canvas(7 * cell, 7 * cell), Grid(0, 0, cell)
    canvas.backdrop(ART / "hedge")
    canvas.sprite(ART / "pond", *grid.centre(3.5, 3.5), 2 * cell)
    for rock in ROCKS:
        canvas.sprite(ART / "rock", *grid.centre(*rock), cell)
    return canvas.image


def draw_plot(canvas: Canvas, grid: Grid, garden: Garden, plot: Plot, marks: Marks) -> None:
    planting = garden.plantings.get(plot)
    if planting is None:
        tile = _empty_tile(grid.cell, str(plot) if marks.names else "")
    else:
        burst, new = plot in marks.bloomed, plot in marks.planted
        tile = _planted_tile(grid.cell, planting, garden.pips(plot), burst, new)
    x, y = grid.centre(*plot)
    canvas.paste(tile, x, y)
    if friend := garden.friends.get(plot):
        draw_perched(canvas, x, y, grid.cell, friend, spent=plot in marks.spent)
    if plot in marks.named:
        cell = grid.cell
        canvas.box(x - cell * 0.33, y + cell * 0.1, cell * 0.66, cell * 0.36, colours.BARK)
        canvas.text(str(plot), x, y + cell * 0.28, cell * 0.3, colours.CREAM)


def draw_perched(
    canvas: Canvas, x: float, y: float, cell: int, friend: Friend, *, spent: bool = False
) -> None:
    x, y = x + cell * 0.21, y + cell * 0.21
    fill = colours.SAND if spent else colours.CREAM
    canvas.disc(x, y, cell * 0.56, fill, colours.WOOD, max(cell // 45, 1))
    draw_friend(canvas, x, y, cell * 0.47, friend, spent=spent)


def draw_friend(
    canvas: Canvas, x: float, y: float, size: float, friend: Friend, *, spent: bool = False
) -> None:
    canvas.sprite(portrait(friend), x, y, size)
    if spent:
        canvas.sprite(ART / "spent", x, y, size * 1.1)


@cache
def _empty_tile(cell: int, name: str) -> Image.Image:
    canvas = Canvas(cell, cell, colours.LAWN)
    canvas.sprite(ART / "bed-empty", cell / 2, cell / 2, cell)
    canvas.text(name, cell / 2, cell / 2, cell * 0.32, colours.CREAM)
    return canvas.image


@cache
def _planted_tile(cell: int, planting: Planting, pips: int, burst: bool, new: bool) -> Image.Image:
    canvas = Canvas(cell, cell, colours.LAWN)
    draw_planting(canvas, cell / 2, cell / 2, cell, planting, pips, burst)
    if new:
        canvas.sprite(ART / "new", cell * 0.16, cell * 0.16, cell * 0.25)
    return canvas.image


def draw_planting(
    canvas: Canvas,
    x: float,
    y: float,
    cell: int,
    planting: Planting,
    pips: int,
    burst: bool = False,
) -> None:
    plant, growth, bloomed = planting
    if bloomed:
        canvas.sprite(ART / ("bed-burst" if burst else "bed-blooming"), x, y, cell)
        canvas.sprite(ART / f"{plant}-flower", x, y - cell * 0.02, cell * 0.92)
        if burst:
            canvas.sprite(shared.ART / "sparkle", x + cell * 0.35, y - cell * 0.35, cell * 0.28)
        return
    canvas.sprite(ART / "bed-sown", x, y, cell)
    if growth + 1 == pips:
        canvas.sprite(ART / "ring", x, y, cell)
    stage = "bud" if growth else "seedling"
    canvas.sprite(ART / f"{plant}-{stage}", x, y - cell * (0.08 if growth else 0.13), cell * 0.88)
    _draw_pips(canvas, x, y + cell * 0.36, cell, growth, pips)


def _draw_pips(canvas: Canvas, x: float, y: float, cell: int, growth: int, pips: int) -> None:
    step = max(round(cell * 0.2), 11)
    width = step * pips + step // 3
    height = step + step // 5
    canvas.box(x - width / 2, y - height / 2, width, height, colours.CREAM, radius=height / 2)
    for pip in range(pips):
        fill = colours.HEDGE if pip < growth else colours.CREAM
        across = (pip - (pips - 1) / 2) * step
        canvas.disc(x + across, y, step * 0.78, fill, colours.HEDGE, max(cell // 45, 1))
