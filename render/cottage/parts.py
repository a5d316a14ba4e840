"""What the pictures of a player's panel share."""

from collections.abc import Sequence

from engine.cottage.player import Player
from engine.cottage.shapes import SIDE, WHOLE_BED
from engine.cottage.state import State
from engine.cottage.tracks import BLUE, ORANGE, Track
from render import colours
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed, frame
from render.cottage.garden import CUBES, TRACK, Scene, draw_track, track_x
from render.cottage.words import bed_label, stage, tile_count
from render.language import say, say_plural
from render.pointing import draw_frames

HEADER = 84
TRACKS = 2 * TRACK
_LABEL = 42

# A track, a cube, and where that would go.
CubeMove = tuple[Track, int, int]


def draw_header(canvas: Canvas, state: State, seat: int, scene: Scene) -> None:
    y, player = HEADER / 2, scene.player
    canvas.score(None if scene.blind else player.score, y)
    x = WIDTH - 228
    for art, count in (("cat", player.cats), ("beehive", 0 if scene.blind else player.beehives)):
        if count or art == "cat":
            canvas.sprite(ART / art, x - 34, y, 58)
            canvas.text(str(count), x, y + 2, 40, face="title", align="left")
            x -= 104
    if scene.parasol:
        canvas.sprite(ART / "parasol", 48, y, 66)
        canvas.name(say("Parasol"), 90, y, 44, x - 60)
        return
    if state.last_round:
        note = say("Each turn costs 2 points") if any(player.beds) else ""
    else:
        note = say_plural(
            "{count} turn before the final round",
            "{count} turns before the final round",
            state.turns_left(seat),
        )
    canvas.text(
        stage(state),
        16,
        25 if note else y,
        36,
        colours.DEEP_GREEN,
        face="title",
        align="left",
        room=x + 24,
    )
    canvas.text(note, 16, 61, 28, face="plain", align="left", room=x + 24)


def draw_labelled_bed(
    canvas: Canvas,
    scene: Scene,
    number: int,
    x: float,
    top: float,
    cell: int,
    *,
    counted: bool = True,
) -> None:
    bed, half = scene.player.beds[number - 1], SIDE * cell / 2 + frame(cell)
    y, line = top + _LABEL + half, top + _LABEL / 2
    label = canvas.text(
        bed_label(number),
        x - half + 4,
        line,
        32,
        colours.DEEP_GREEN,
        face="title",
        align="left",
        room=min(half * 0.9, 160),
    )
    if bed is None:
        canvas.box(x - half, y - half, 2 * half, 2 * half, colours.LAWN)
        canvas.sprite(ART / "wheelbarrow", x, y - half / 7, half * 0.9)
        gone = say("Gone for the year", context="bed")
        canvas.text(
            gone,
            x,
            y + half / 2,
            min(half / 5, 32),
            colours.DEEP_GREEN,
            face="title",
            room=2 * half - 16,
        )
        return
    note, doomed = tile_count(len(bed.tiles)) if counted else "", scene.closing and bed.sparse
    if doomed and cell > 70:
        note = say("{tiles}: would go", context="bed that the last round would take", tiles=note)
    wide = canvas.text(
        note,
        x + half - 4,
        line + 2,
        28,
        face="bold" if doomed else "plain",
        align="right",
        room=2 * half - label - (56 if doomed else 20),
    )
    if doomed:
        canvas.sprite(ART / "warning", x + half - wide - 24, line, 34)
    laid = scene.laid if scene.laid and scene.laid.bed == number else None
    new = laid.laying if laid and (laid.tile, laid.laying) in bed.tiles else None
    # A cloche tile may also go on what is printed.
    free = WHOLE_BED & ~bed.covered if scene.tile_in_hand else bed.empty
    named, hidden = free if scene.naming == number else 0, scene.hidden if new else 0
    draw_bed(
        canvas, bed, x, y, cell, named=named, new=new, hidden=hidden, token=scene.token_in(number)
    )
    pointed = (spot for where, spot in scene.pointed if where == number)
    draw_frames(canvas, ((x + (c - 3) * cell, y + (r - 3) * cell) for r, c in pointed), cell)


def draw_tracks(canvas: Canvas, player: Player, top: int, moves: Sequence[CubeMove] = ()) -> None:
    """The spaces that the `moves` would reach are ringed."""
    for y, track in ((top, ORANGE), (top + TRACK, BLUE)):
        draw_track(canvas, track, player.cubes(track), y)
        for end in {end for moved, _, end in moves if moved is track}:
            x = track_x(track, end)
            canvas.box(x - 22, y + 35, 44, 35, "none", radius=12, edge=CUBES[track.colour], line=5)
