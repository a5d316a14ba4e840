"""The shared pieces: the nursery with the gardener and its row, and the queue."""

from functools import cache

from PIL import Image

from engine.cottage.gardener import SPACES, Stop
from engine.cottage.shapes import Cell
from engine.cottage.state import State
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas, drawing
from render.cottage import ART
from render.cottage.tiles import draw_tile
from render.cottage.words import letter_of, queue_length
from render.layers import Layer

_SIDE_PATH, _WIDE = 50, 136
_GROUNDS = 4 * _WIDE + 2 * _SIDE_PATH


def draw_nursery(canvas: Canvas, top: int, state: State) -> None:
    """With the front of the queue, in all that is left of the canvas."""
    height = canvas.image.height - top - 6
    path = max(height // 9, 30)
    tall = (height - 2 * path) // 4
    cell = min((tall - 6) // 3, 24)

    def centre(at: Cell) -> tuple[float, float]:
        """Of a space, or of a stop on the path round them."""

        def along(index: int, size: int, path: int) -> float:
            return (index - 2.5) * size + (size - path) / 2 * ((index == 0) - (index == 5))

        x = 7 + _GROUNDS / 2 + along(at.column, _WIDE, _SIDE_PATH)
        return x, top + height / 2 + along(at.row, tall, path)

    canvas.box(7, top, _GROUNDS, height, colours.LAWN, radius=24)
    left, upper = 7 + _SIDE_PATH, top + height / 2 - 2 * tall
    canvas.box(left - 2, upper - 2, 4 * _WIDE + 4, 4 * tall + 4, colours.BARK, radius=10)
    for stop in state.walk.stops:
        canvas.disc(*centre(stop.at), path * 0.62, colours.SAND, colours.WOOD, 2)
    canvas.sprite(SHARED / "star", *centre(state.walk.stops[state.walk.target - 1].at), path * 0.9)
    for space in SPACES:
        (x, y), tile = centre(space), state.nursery.get(space)
        fill = colours.GOLD if space in state.stop.row else colours.WOOD if tile else "#8a6040"
        canvas.box(x - _WIDE / 2 + 2, y - tall / 2 + 2, _WIDE - 4, tall - 4, fill, radius=8)
        if tile and space in state.row:
            # Beside its letter, which would hide the corner that tells mirror images apart.
            draw_tile(canvas, tile, x + 15, y, cell)
            canvas.disc(x - 50, y - tall / 2 + 20, 32, colours.HEDGE)
            canvas.text(letter_of(space), x - 50, y - tall / 2 + 20, 24, colours.CREAM)
        elif tile:
            draw_tile(canvas, tile, x, y, cell)
    x, y = centre(state.stop.at)
    canvas.sprite(ART / "gardener", x, y - 4, max(path * 1.2, 50))
    _draw_queue(canvas, state, top, height)


@cache
def gardeners_arrow(stop: Stop, size: int) -> Layer:
    """It points along the row that the gardener faces."""
    angle = {(1, 0): 0, (1, 1): 45, (0, 1): 90, (-1, 1): 135, (-1, 0): 180}
    turn = angle[stop.down, abs(stop.across)] * (stop.across or 1)
    return Layer(lambda: drawing(ART / "arrow", size).rotate(turn, Image.Resampling.BICUBIC))


def _draw_queue(canvas: Canvas, state: State, top: int, height: int) -> None:
    left = _GROUNDS + 13
    canvas.box(left, top, WIDTH - 7 - left, height, colours.CREAM, edge=colours.WOOD, line=2)
    canvas.sprite(ART / "wheelbarrow", left + 36, top + 32, 54)
    canvas.text(queue_length(len(state.queue)), left + 118, top + 34, 25, room=104)
    rows = min((height - 64) // 68, 5)
    for index, tile in enumerate(state.queue[: 2 * rows]):
        y = top + 62 + (index // 2 + 0.5) * ((height - 68) // rows)
        draw_tile(canvas, tile, left + 46 + index % 2 * 84, y, 19)
