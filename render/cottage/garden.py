"""One player's beds and tracks, and the scene from which a turn's pictures are drawn."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from PIL import Image

from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.player import Player
from engine.cottage.shapes import Cell, Tile
from engine.cottage.tracks import BLUE, ORANGE, TOP, Track
from render import colours
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed
from render.cottage.tiles import tile_name
from render.cottage.words import bed_label, player_words, shape_words, tile_count
from render.language import say
from render.picture import Picture

HEADER = 84
BEDS = 456
TRACK = 76
CELL = 76
CUBES = {"orange": colours.ORANGE, "blue": colours.WATER}


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    player: Player
    # Whether the final round is near enough to mark the beds that it would take away.
    closing: bool = False
    # The tile just laid, and the cells on which it hides something.
    laid: Laid | None = None
    hidden: int = 0
    # The bed whose empty cells show their names.
    naming: int | None = None
    # Tiles to choose from by letter, each as it would lie.
    shelf: Mapping[str, tuple[Tile, str]] = field(default_factory=dict)
    parasol: bool = False
    # The beds that this turn has filled, which would otherwise be gone before they were admired.
    scored: tuple[Scored, ...] = ()
    # This turn's tile or pot.
    planted: Laid | TokenPlaced | None = None
    tile_in_hand: bool = False
    # The cells that a reason is about, each with its bed.
    pointed: tuple[tuple[int, Cell], ...] = ()
    # Whether points are left untold.
    blind: bool = False
    # Whether the cubes are shown, whose spaces add up to the score.
    tracks: bool = True

    def token_in(self, bed: int) -> Cell | None:
        placed = self.planted
        return placed.cell if isinstance(placed, TokenPlaced) and placed.bed == bed else None


def garden_picture(name: str, player: Player, *, closing: bool = False) -> Picture:
    words = "\n".join(player_words(name, player))
    return Picture("garden", words, lambda: _drawn(Scene(name, player, closing)))


def scene_words(scene: Scene) -> str:
    shelf = [
        say(
            "{letter}: {tile}, {shape}.",
            letter=letter,
            tile=tile_name(tile),
            shape=shape_words(shape),
        )
        for letter, (tile, shape) in scene.shelf.items()
    ]
    garden = player_words(scene.name, scene.player, blind=scene.blind, tracks=scene.tracks)
    return "\n".join([*garden, *shelf])


def _drawn(scene: Scene) -> Image.Image:
    canvas = Canvas(HEADER + 2 * TRACK + BEDS + 6)
    _draw_header(canvas, scene)
    for index, track in enumerate((ORANGE, BLUE)):
        draw_track(canvas, track, scene.player.cubes(track), HEADER + index * TRACK)
    top = HEADER + 2 * TRACK
    for number in (1, 2):
        _draw_bed(canvas, scene, number, 212 + (number - 1) * 416, top)
    return canvas.image


def draw_badge(canvas: Canvas, text: str, x: float, y: float) -> None:
    canvas.disc(x, y, 50, colours.HEDGE, colours.CREAM)
    canvas.text(text, x, y, 32, colours.CREAM)


def _draw_header(canvas: Canvas, scene: Scene) -> None:
    y, player = HEADER / 2 + 2, scene.player
    canvas.score(player.score, y)
    x = WIDTH - 236
    for art, count in (("cat", player.cats), ("beehive", player.beehives)):
        if count or art == "cat":
            canvas.sprite(ART / art, x - 36, y, 62)
            canvas.text(str(count), x, y + 2, 40, face="title", align="left")
            x -= 116
    canvas.name(scene.name, 18, y, 44, x + 10)


def _draw_bed(canvas: Canvas, scene: Scene, number: int, x: int, y: int) -> None:
    bed = scene.player.beds[number - 1]
    label = canvas.text(
        bed_label(number),
        x - 196,
        y + 22,
        32,
        colours.DEEP_GREEN,
        face="title",
        align="left",
        room=160,
    )
    if bed is None:
        canvas.box(x - 202, y + 44, 404, 404, colours.LAWN)
        canvas.sprite(ART / "wheelbarrow", x, y + 220, 170)
        canvas.text(
            say("Gone for the year", context="bed"),
            x,
            y + 340,
            32,
            colours.DEEP_GREEN,
            face="title",
            room=380,
        )
        return
    note = tile_count(len(bed.tiles))
    if scene.closing and bed.sparse:
        note = say("{tiles}: would go", context="bed that the last round would take", tiles=note)
        left = x + 196 - canvas.text(note, x + 196, y + 24, 28, align="right", room=336 - label)
        canvas.sprite(ART / "warning", left - 22, y + 22, 36)
    else:
        canvas.text(note, x + 196, y + 24, 28, face="plain", align="right", room=376 - label)
    draw_bed(canvas, bed, x, y + 246, CELL)


def track_x(track: Track, space: int) -> float:
    return 76 + (track.spaces.index(space) + 0.5) * 692 / len(track.spaces)


@cache
def _bare_track(track: Track) -> Image.Image:
    canvas = Canvas(TRACK)
    canvas.box(10, 0, WIDTH - 20, TRACK - 6, colours.CREAM, edge=colours.WOOD)
    canvas.sprite(ART / track.item, 44, 34, 54)
    canvas.sprite(ART / "beehive", WIDTH - 42, 34, 46)
    red_line = track_x(track, track.red_line) - 346 / len(track.spaces)
    canvas.box(red_line - 3, 4, 6, TRACK - 14, "#e2483d", radius=3)
    for space in track.spaces:
        canvas.text(
            str(space), track_x(track, space), 52, 26, face="bold" if space == TOP else "plain"
        )
    return canvas.image


def draw_track(canvas: Canvas, track: Track, cubes: tuple[int, ...], y: int) -> None:
    """Its cubes stand above their spaces, so that every number can be read."""
    canvas.paste(_bare_track(track), WIDTH / 2, y + TRACK / 2)
    for space, count in Counter(cubes).items():
        for cube in range(count):
            x = track_x(track, space) + (cube - (count - 1) / 2) * min(204 / len(track.spaces), 26)
            canvas.box(x - 14, y + 7, 28, 28, CUBES[track.colour], radius=6, edge=colours.INK)
