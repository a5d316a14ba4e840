"""A picture for each decision of a turn: the beds, and under them what there is to choose."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PIL import Image

from engine.cottage.shapes import Tile, marks
from engine.cottage.state import State
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas
from render.cottage import ART, parts
from render.cottage.beds import draw_bed
from render.cottage.garden import Scene, draw_badge, scene_words
from render.cottage.parts import CubeMove
from render.cottage.tiles import draw_tile, tile_name
from render.cottage.words import bed_label, shape_words, showing_words, stage_words
from render.encoding import Frame
from render.language import listed, say
from render.picture import Picture

BEDS = 440
ROW = 200
WAYS_ACROSS, WAY = 4, 200
SCORED = 216


class Card(NamedTuple):
    letter: str
    tile: Tile
    # The beds that have room for it.
    beds: tuple[int, ...]


class _Band(NamedTuple):
    height: int
    draw: Callable[[Canvas, int], None]


def _picture(state: State, scene: Scene, bands: Sequence[_Band], *more: str) -> Picture:
    def drawn() -> Image.Image:
        canvas, y = Canvas(parts.HEADER + sum(band.height for band in bands)), parts.HEADER
        parts.draw_header(canvas, state, state.seat, scene)
        for height, draw in bands:
            draw(canvas, y)
            y += height
        return canvas.image

    words = [scene_words(scene), *more, stage_words(state, state.seat)]
    return Picture("garden", "\n".join(words), drawn)


def _beds(scene: Scene, picked: int | None = None) -> _Band:
    def draw(canvas: Canvas, y: int) -> None:
        if picked:
            canvas.box(4 + (picked - 1) * 416, y - 2, 416, BEDS, colours.GOLD)
        for number in (1, 2):
            parts.draw_labelled_bed(canvas, scene, number, 212 + (number - 1) * 416, y, 73)

    return _Band(BEDS, draw)


def _tracks(scene: Scene, moves: Sequence[CubeMove] = ()) -> _Band:
    return _Band(parts.TRACKS, lambda canvas, y: parts.draw_tracks(canvas, scene.player, y, moves))


def _fit_words(card: Card) -> str:
    if not card.beds:
        return say("{tile} fits nowhere.", tile=tile_name(card.tile))
    beds = listed(say("bed {bed}", bed=number) for number in card.beds)
    return say("{tile} fits in {beds}.", tile=tile_name(card.tile), beds=beds)


def _draw_row(canvas: Canvas, y: int, cards: Sequence[Card], *, lettered: bool) -> None:
    """Five to a row, as the buttons are. The pot is the last."""
    for index, card in enumerate([*cards, None]):
        x, fits = 88 + index * 166, card is None or bool(card.beds)
        fill, edge = (colours.CREAM, colours.GOLD) if fits else (colours.SAND, colours.WOOD)
        canvas.box(x - 80, y, 160, ROW - 8, fill, edge=edge, line=4)
        if card is None:
            canvas.sprite(ART / "pot", x, y + 72, 76)
            canvas.text(say("Pot"), x, y + 163, 32, colours.DEEP_GREEN, room=144)
            continue
        rows, columns = map(max, zip(*marks(card.tile.shape), strict=True))
        draw_tile(canvas, card.tile, x, y + 72, min(146 // columns, 126 // rows, 54))
        if not fits:
            canvas.text(
                say("No room", context="for a tile"), x, y + 163, 30, colours.BARK, room=144
            )
        elif lettered:
            draw_badge(canvas, card.letter, x, y + 162)
        else:
            canvas.sprite(SHARED / "tick", x - 42, y + 163, 40)
            canvas.text(
                say("Fits", context="a tile"),
                x - 16,
                y + 163,
                32,
                colours.DEEP_GREEN,
                align="left",
                room=90,
            )


def row_picture(state: State, scene: Scene, cards: Sequence[Card]) -> Picture:
    row = _Band(ROW, partial(_draw_row, cards=cards, lettered=True))
    misfits = (_fit_words(card) for card in cards if not card.beds)
    return _picture(state, scene, [_tracks(scene), _beds(scene), row], *misfits)


def paying_picture(state: State, scene: Scene, cards: Sequence[Card]) -> Picture:
    row = [_Band(ROW, partial(_draw_row, cards=cards, lettered=False))]
    bands = [_beds(scene), *([] if scene.parasol else row), _tracks(scene, scene.player.payments)]
    words = (f"{_fit_words(card)} ({shape_words(card.tile.shape)})" for card in cards)
    return _picture(state, scene, bands, *words)


def ways_picture(state: State, scene: Scene) -> Picture:
    def draw(canvas: Canvas, top: int) -> None:
        for index, (letter, (tile, shape)) in enumerate(scene.shelf.items()):
            x, y = 8 + index % WAYS_ACROSS * 207, top + index // WAYS_ACROSS * WAY
            canvas.box(x, y, 202, WAY - 8, colours.CREAM, edge=colours.WOOD)
            longest = max(map(max, marks(shape)))
            # Beside the badge, which would hide the corner that tells mirror images apart.
            draw_tile(canvas, tile, x + 126, y + WAY / 2 - 4, min(140 // longest, 54), shape)
            draw_badge(canvas, letter, x + 30, y + 30)

    shelves = -(-len(scene.shelf) // WAYS_ACROSS)
    return _picture(state, scene, [_beds(scene), _Band(shelves * WAY, draw)])


def cells_picture(state: State, scene: Scene, token: str) -> Picture:
    """The bed whose cells are named is large, with the other and the token in hand beside it."""

    def draw(canvas: Canvas, y: int) -> None:
        assert scene.naming is not None
        parts.draw_labelled_bed(canvas, scene, scene.naming, 278, y, 100)
        parts.draw_labelled_bed(canvas, scene, 3 - scene.naming, 696, y, 48)
        canvas.disc(696, y + 446, 190, colours.CREAM, colours.GOLD, 8)
        canvas.sprite(ART / token, 696, y + 446, 130)

    return _picture(state, scene, [_Band(586, draw)])


def cubes_picture(state: State, scene: Scene, moves: Sequence[CubeMove]) -> Picture:
    return _picture(state, scene, [_beds(scene, state.complete_beds[0]), _tracks(scene, moves)])


def step_by_step(last: Picture, earlier: Sequence[Picture]) -> Picture:
    """None of the `earlier` is taller than the last."""

    def frames() -> Iterator[Frame]:
        end = last.compose()
        for image in (each.compose() for each in earlier):
            canvas = Canvas(end.height)
            canvas.inset(image, 0, 0, *image.size)
            yield Frame(canvas.image, 1100)
        yield Frame(end, 0)

    return replace(last, frames=frames)


def outcome_picture(state: State, scene: Scene) -> Picture:
    """The garden as the turn leaves it, with the beds that it has filled."""

    def draw(canvas: Canvas, y: int) -> None:
        canvas.box(10, y, WIDTH - 20, SCORED - 8, colours.CREAM, edge=colours.GOLD, line=6)
        share, middle = (WIDTH - 40) / len(scene.scored), y + SCORED / 2 - 4
        for index, scored in enumerate(scene.scored):
            x, gain = 20 + index * share, "?" if scene.blind else f"+{scored.gain}"
            draw_bed(canvas, scored.finished, x + 98, middle, 35)
            if len(scene.scored) == 1:
                title = say("Bed {bed} is full!", bed=scored.bed)
                canvas.text(title, 420, middle - 28, 46, colours.DEEP_GREEN, face="title", room=400)
                canvas.text(
                    showing_words(scored.finished), 420, middle + 34, 32, face="plain", room=400
                )
                canvas.text(gain, 712, middle, 84, colours.DEEP_GREEN, face="title")
                canvas.sprite(SHARED / "sparkle", 788, middle - 58, 48)
            elif len(scene.scored) == 2:
                canvas.text(bed_label(scored.bed), x + 290, middle - 46, 34, face="title", room=170)
                canvas.text(gain, x + 290, middle + 24, 72, colours.DEEP_GREEN, face="title")
            else:
                canvas.text(gain, x + 228, middle, 36, colours.DEEP_GREEN, face="title")

    filled = [_Band(SCORED, draw)] if scene.scored else []
    tracks = [_tracks(scene)] if scene.tracks else []
    return _picture(state, scene, [*tracks, _beds(scene), *filled])
