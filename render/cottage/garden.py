"""One player's beds and tracks, and under them what there is to choose from."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from PIL import Image

from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.player import Player
from engine.cottage.shapes import WHOLE_BED, Cell, Tile, marks
from engine.cottage.tracks import BLUE, ORANGE, TOP, Track
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed
from render.cottage.tiles import draw_tile, tile_name
from render.cottage.words import bed_label, player_words, shape_words, showing_words, tile_count
from render.language import say
from render.picture import Picture

HEADER = 84
BEDS = 456
TRACK = 76
SHELF = 196
SCORED = 300
CELL = 76
CUBES = {"orange": colours.ORANGE, "blue": colours.WATER}


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    player: Player
    # Whether the last round is near enough to mark the beds that it would take away.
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

    def token_in(self, bed: int) -> Cell | None:
        placed = self.planted
        return placed.cell if isinstance(placed, TokenPlaced) and placed.bed == bed else None


def garden_picture(scene: Scene) -> Picture:
    shelf = [
        say(
            "{letter}: {tile}, {shape}.",
            letter=letter,
            tile=tile_name(tile),
            shape=shape_words(shape),
        )
        for letter, (tile, shape) in scene.shelf.items()
    ]
    trial = [say("This is only a trial.")] if scene.parasol else []
    words = "\n".join([*player_words(scene.name, scene.player), *trial, *shelf])
    return Picture("garden", words, lambda: _drawn(scene))


def _drawn(scene: Scene) -> Image.Image:
    shelves = -(-len(scene.shelf) // 4)
    canvas = Canvas(HEADER + 2 * TRACK + BEDS + shelves * SHELF + len(scene.scored) * SCORED + 6)
    _draw_header(canvas, scene)
    for index, track in enumerate((ORANGE, BLUE)):
        draw_track(canvas, track, scene.player.cubes(track), HEADER + index * TRACK)
    top = HEADER + 2 * TRACK
    for number in (1, 2):
        _draw_bed(canvas, scene, number, 212 + (number - 1) * 416, top)
    for index, (letter, (tile, shape)) in enumerate(scene.shelf.items()):
        x, y = 10 + index % 4 * 207, top + BEDS + index // 4 * SHELF
        canvas.box(x, y, 199, SHELF - 8, colours.CREAM, edge=colours.WOOD)
        longest = max(map(max, marks(shape)))
        draw_tile(canvas, tile, x + 106, y + 100, min(160 // longest, 52), shape)
        draw_badge(canvas, letter, x + 24, y + 24)
    for index, scored in enumerate(scene.scored):
        _draw_scored(canvas, scored, top + BEDS + shelves * SHELF + index * SCORED)
    return canvas.image


def _draw_scored(canvas: Canvas, scored: Scored, y: int) -> None:
    canvas.box(10, y, WIDTH - 20, SCORED - 8, colours.PAPER, edge=colours.GOLD, line=6)
    draw_bed(canvas, scored.finished, 160, y + 146, 49)
    title = say("Bed {bed} is full!", bed=scored.bed)
    canvas.text(title, 565, y + 70, 46, colours.DEEP_GREEN, face="title", room=500)
    canvas.text(showing_words(scored.finished), 565, y + 130, 32, face="plain", room=500)
    canvas.text(f"+{scored.gain}", 565, y + 215, 84, colours.DEEP_GREEN, face="title")
    for x in (440, 690):
        canvas.sprite(SHARED / "sparkle", x, y + 215, 56)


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
    if scene.parasol:
        canvas.sprite(ART / "parasol", 48, y, 66)
        canvas.name(say("Just trying"), 90, y, 44, x - 60)
    else:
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
    laid = scene.laid if scene.laid and scene.laid.bed == number else None
    new = laid.laying if laid and (laid.tile, laid.laying) in bed.tiles else None
    # A cloche tile may also go on what is printed.
    free = WHOLE_BED & ~bed.covered if scene.tile_in_hand else bed.empty
    named = free if scene.naming == number else 0
    hidden, token = scene.hidden if new else 0, scene.token_in(number)
    draw_bed(canvas, bed, x, y + 246, CELL, named=named, new=new, hidden=hidden, token=token)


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
