"""The shared pieces: the nursery with the gardener and its row, and the queue."""

from PIL import Image

from engine.cottage.gardener import SPACES, Stop
from engine.cottage.shapes import Cell
from engine.cottage.state import State
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas, sprite
from render.cottage import ART
from render.cottage.tiles import draw_tile
from render.cottage.words import QUEUE_SHOWN, letter_of, nursery_words, queue_length, stage
from render.language import say
from render.picture import Picture

HEADER = 72
PATH = 84
WIDE, TALL = 164, 124
GROUNDS = 4 * TALL + 2 * PATH
QUEUE = 168


def nursery_picture(state: State) -> Picture:
    return Picture("table", "\n".join(nursery_words(state, None)), lambda: _drawn(state))


def _centre(cell: Cell) -> tuple[float, float]:
    """Of a space, or of a stop on the path round them."""

    def along(index: int, size: int) -> float:
        inward = (size - PATH) / 2 * ((index == 0) - (index == 5))
        return (index - 2.5) * size + inward

    return WIDTH / 2 + along(cell.column, WIDE), HEADER + GROUNDS / 2 + along(cell.row, TALL)


def _drawn(state: State) -> Image.Image:
    canvas = Canvas(HEADER + GROUNDS + QUEUE + 20)
    title = canvas.text(
        stage(state), 18, 38, 44, colours.DEEP_GREEN, face="title", align="left", room=360
    )
    if state.last_round:
        note = say("Each turn costs 2 points")
    else:
        left = state.turns_left(state.seat)
        note = say("Turns until the final round: {turns}", turns=left)
    canvas.text(note, WIDTH - 18, 42, 29, align="right", room=WIDTH - 56 - title)
    canvas.box(8, HEADER, WIDTH - 16, GROUNDS, colours.LAWN, radius=40)
    canvas.box(PATH + 2, HEADER + PATH - 6, 4 * WIDE + 12, 4 * TALL + 12, colours.BARK)
    for stop in state.walk.stops:
        canvas.disc(*_centre(stop.at), 44, colours.SAND, colours.WOOD)
        if number := (stop.at.column if not stop.across else stop.at.row if not stop.down else 0):
            canvas.text(str(number), *_centre(stop.at), 27, face="plain")
    target = _centre(state.walk.stops[state.walk.target - 1].at)
    canvas.sprite(SHARED / "star", target[0] + 30, target[1] - 22, 34)
    for space in SPACES:
        _draw_space(canvas, state, space)
    _draw_gardener(canvas, state)
    _draw_queue(canvas, state, HEADER + GROUNDS + 10)
    return canvas.image


def _draw_space(canvas: Canvas, state: State, space: Cell) -> None:
    x, y = _centre(space)
    tile = state.nursery.get(space)
    fill = colours.GOLD if space in state.stop.row else colours.WOOD if tile else "#8a6040"
    canvas.box(x - WIDE / 2 + 3, y - TALL / 2 + 3, WIDE - 6, TALL - 6, fill, radius=12, line=6)
    if tile and space in state.row:
        # Beside its letter, which would hide the corner that tells mirror images apart.
        draw_tile(canvas, tile, x + 17, y, 35 if len(tile.shape.split("/")[0]) < 4 else 30)
        left, top = x - WIDE / 2 + 18, y - TALL / 2 + 20
        canvas.disc(left, top, 42, colours.HEDGE, colours.CREAM)
        canvas.text(letter_of(space), left, top, 29, colours.CREAM)
    elif tile:
        draw_tile(canvas, tile, x, y, 35)


def gardeners_arrow(stop: Stop, size: int) -> Image.Image:
    """It points along the row that the gardener faces."""
    angle = {(1, 0): 0, (1, 1): 45, (0, 1): 90, (-1, 1): 135, (-1, 0): 180}
    turn = angle[stop.down, abs(stop.across)] * (stop.across or 1)
    return sprite(ART / "arrow", size).rotate(turn, Image.Resampling.BICUBIC)


def _draw_gardener(canvas: Canvas, state: State) -> None:
    stop = state.stop
    x, y = _centre(stop.at)
    arrow = gardeners_arrow(stop, 48)
    canvas.paste(arrow, x + stop.across * 48, y + stop.down * 52)
    canvas.sprite(ART / "gardener", x, y - 4, 96)
    canvas.text(str(state.die), x, y + 14, 38, colours.CREAM, face="title")


def _draw_queue(canvas: Canvas, state: State, y: int) -> None:
    canvas.box(8, y, WIDTH - 16, QUEUE, colours.CREAM, edge=colours.WOOD)
    canvas.sprite(ART / "wheelbarrow", 72, y + 60, 104)
    canvas.text(queue_length(len(state.queue)), 72, y + 136, 27, room=116)
    for index, tile in enumerate(state.queue[:QUEUE_SHOWN]):
        draw_tile(canvas, tile, 206 + index % 5 * 136, y + 45 + index // 5 * 79, 25)
