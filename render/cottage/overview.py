"""All that planning needs in one picture: the nursery, the queue, a player's beds and the spare."""

from collections.abc import Mapping
from dataclasses import replace

from PIL import Image

from engine.cottage.events import Laid, TokenPlaced
from engine.cottage.gardener import SPACES, Stop
from engine.cottage.shapes import Cell, Tile
from engine.cottage.state import State
from engine.cottage.tracks import TRACKS
from render import colours
from render.canvas import ART as SHARED
from render.canvas import Canvas
from render.cottage import ART, parts
from render.cottage.beds import draw_bed
from render.cottage.garden import CUBES, Scene
from render.cottage.nursery import gardeners_arrow
from render.cottage.tiles import draw_tile
from render.cottage.words import (
    QUEUE_SHOWN,
    coming_stop,
    letter_of,
    letters,
    nursery_words,
    player_words,
    queue_length,
    spare_words,
)
from render.language import say
from render.picture import Picture

_PATH, _WIDE, _TALL = 54, 132, 100
_ACROSS, _DOWN = 4 * _WIDE + 2 * _PATH, 4 * _TALL + 2 * _PATH
_GARDEN = parts.HEADER + _DOWN + 2

Plantings = Mapping[int, Laid | TokenPlaced]


def overview_picture(
    state: State, seat: int, scene: Scene, planned: Plantings | None = None
) -> Picture:
    """Planned tiles carry their plan's number, and the first plan lies on its bed."""
    words = [
        *player_words(scene.name, scene.player),
        *nursery_words(state, seat),
        spare_words(state),
    ]
    return Picture("garden", "\n".join(words), lambda: _drawn(state, seat, scene, planned or {}))


def _drawn(state: State, seat: int, scene: Scene, planned: Plantings) -> Image.Image:
    canvas = Canvas(924)
    parts.draw_header(canvas, state, seat, scene)
    numbers = {each.tile: n for n, each in reversed([*planned.items()]) if isinstance(each, Laid)}
    _draw_nursery(canvas, state, coming_stop(state, seat), numbers)
    _draw_queue(canvas, state, numbers)
    first = next(iter(planned.items()), None)
    shown = _with(scene, first[1]) if first else scene
    for number in (1, 2):
        # A plan's badge takes the place of its bed's count of tiles.
        x, planned_here = 150 + (number - 1) * 294, first and first[1].bed == number
        parts.draw_labelled_bed(canvas, shown, number, x, _GARDEN, 53, counted=not planned_here)
    if first:
        x = 150 + (first[1].bed - 1) * 294
        canvas.box(x + 14, _GARDEN + 3, 128, 38, colours.ORANGE, radius=19)
        canvas.text(say("Plan {number}", number=first[0]), x + 78, _GARDEN + 22, 28, room=112)
    for row, track in enumerate(TRACKS):
        y = _GARDEN + 32 + row * 54
        canvas.sprite(ART / track.item, 622, y, 46)
        for index, cube in enumerate(scene.player.cubes(track)):
            canvas.box(
                652 + index * 60, y - 23, 54, 46, CUBES[track.colour], radius=9, edge=colours.INK
            )
            canvas.text(str(cube), 679 + index * 60, y, 30, (colours.INK, colours.CREAM)[row])
    if not state.last_round:
        canvas.text(
            say("Spare bed"), 716, _GARDEN + 138, 28, colours.DEEP_GREEN, face="title", room=230
        )
        draw_bed(canvas, state.spare, 716, _GARDEN + 241, 31)
    return canvas.image


def _with(scene: Scene, planted: Laid | TokenPlaced) -> Scene:
    bed = scene.player.bed(planted.bed)
    if isinstance(planted, Laid):
        bed, scene = bed.with_tile(planted.tile, planted.laying), replace(scene, laid=planted)
    else:
        bed = bed.with_pot(planted.cell)
    player = scene.player.with_bed(planted.bed, bed)
    return replace(scene, player=player, planted=planted, closing=False)


def _centre(cell: Cell) -> tuple[float, float]:
    """Of a space, or of a stop on the path round them."""

    def along(index: int, size: int) -> float:
        return (index - 2.5) * size + (size - _PATH) / 2 * ((index == 0) - (index == 5))

    return 6 + _ACROSS / 2 + along(cell.column, _WIDE), parts.HEADER + _DOWN / 2 + along(
        cell.row, _TALL
    )


def _draw_nursery(
    canvas: Canvas, state: State, coming: Stop | None, numbers: Mapping[Tile, int]
) -> None:
    canvas.box(6, parts.HEADER, _ACROSS, _DOWN, colours.LAWN, radius=28)
    canvas.box(_PATH + 2, parts.HEADER + _PATH - 4, 4 * _WIDE + 8, 4 * _TALL + 8, colours.BARK)
    for stop in state.walk.stops:
        canvas.disc(*_centre(stop.at), 38, colours.SAND, colours.WOOD)
        if number := (stop.at.column if not stop.across else stop.at.row if not stop.down else 0):
            canvas.text(str(number), *_centre(stop.at), 27, face="plain")
    x, y = _centre(state.walk.stops[state.walk.target - 1].at)
    canvas.sprite(SHARED / "star", x + 24, y - 12, 30)
    for space in SPACES:
        (x, y), tile = _centre(space), state.nursery.get(space)
        fill = colours.GOLD if space in state.stop.row else colours.WOOD if tile else "#8a6040"
        edge = colours.WATER if coming and space in coming.row else "none"
        if edge != "none" and space not in state.stop.row:
            fill = colours.SKY
        canvas.box(
            x - _WIDE / 2 + 2,
            y - _TALL / 2 + 2,
            _WIDE - 4,
            _TALL - 4,
            fill,
            radius=10,
            edge=edge,
            line=4,
        )
        if tile:
            # Beside its letter, which would hide the corner that tells mirror images apart.
            draw_tile(canvas, tile, x + 14, y, 29 if len(tile.shape.split("/")[0]) < 4 else 23)
            canvas.disc(x - 47, y - 30, 36, colours.HEDGE, colours.CREAM, 2)
            canvas.text(letter_of(space), x - 47, y - 30, 27, colours.CREAM)
            _draw_plan_number(canvas, numbers.get(tile), x - 47, y + 31)
    if coming:
        x, y = _centre(coming.at)
        x = min(max(x, 36), _ACROSS - 22)
        canvas.box(x - 35, y - 20, 70, 40, colours.WATER, edge=colours.CREAM, line=2)
        canvas.text(
            say("Next", context="the row of your next turn"), x, y, 26, colours.CREAM, room=64
        )
    _draw_gardener(canvas, state)


def _draw_plan_number(canvas: Canvas, number: int | None, x: float, y: float) -> None:
    if number:
        canvas.disc(x, y, 34, colours.ORANGE, colours.INK, 2)
        canvas.text(str(number), x, y, 27)


def _draw_gardener(canvas: Canvas, state: State) -> None:
    stop = state.stop
    x, y = _centre(stop.at)
    arrow = gardeners_arrow(stop, 30)
    canvas.layer(arrow, round(x + stop.across * 28 - 15), round(y + stop.down * 30 - 15))
    canvas.sprite(ART / "gardener", x, y - 4, 64)
    canvas.text(str(state.die), x, y + 8, 27, colours.CREAM, face="title")


def _draw_queue(canvas: Canvas, state: State, numbers: Mapping[Tile, int]) -> None:
    left, top = _ACROSS + 12, parts.HEADER
    canvas.box(left, top, 188, _DOWN, colours.CREAM, edge=colours.WOOD)
    canvas.sprite(ART / "wheelbarrow", left + 42, top + 36, 62)
    canvas.text(queue_length(len(state.queue)), left + 128, top + 38, 26, room=108)
    marks = letters(state)
    for index, tile in enumerate(state.queue[:QUEUE_SHOWN]):
        x, y = left + 49 + index % 2 * 90, top + 122 + index // 2 * 87
        draw_tile(canvas, tile, x, y, 19)
        canvas.text(marks[tile], x - 30, y - 42, 27, colours.DEEP_GREEN)
        _draw_plan_number(canvas, numbers.get(tile), x + 4, y - 43)
