"""Everybody's beds on one sheet."""

from collections.abc import Sequence

from PIL import Image

from engine.cottage.events import Scored
from engine.cottage.player import Player
from engine.cottage.shapes import SIDE
from engine.cottage.state import State
from engine.cottage.tracks import TRACKS
from render import colours
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed
from render.cottage.garden import Scene
from render.cottage.words import bed_label, cat_count, pointed_words, score_words
from render.language import say, say_plural
from render.picture import Picture
from render.podium import draw_label, placed
from render.pointing import draw_frames

HEADER = 92
# The last picture shows the beds that each player filled, this many to a row.
ACROSS = 5
# The height of a bed with its name and numbers.
_BED_ROW = 446


def _score_line(name: str, player: Player) -> str:
    return say("{name}: {score}.", name=name, score=score_words(player))


def gardens_picture(state: State, names: Sequence[str], title: str) -> Picture:
    seats = [*placed(names, state.places)]
    lines = [f"{title}.", *(_score_line(names[seat], state.players[seat]) for seat in seats)]
    draw = _harvest if state.over else _growing
    return Picture("gardens", "\n".join(lines), lambda: draw(state, names, seats, title))


def harvest_picture(state: State, names: Sequence[str], seat: int) -> Picture:
    """The beds that one player filled."""
    words = say(
        "Garden of {name}: {score}.", name=names[seat], score=score_words(state.players[seat])
    )
    return Picture("garden", words, lambda: _harvest(state, names, [seat], say("The harvest")))


def _growing(state: State, names: Sequence[str], seats: list[int], title: str) -> Image.Image:
    canvas = Canvas(HEADER + 350 * len(seats))
    canvas.heading(title)
    for index, seat in enumerate(seats):
        y, player = HEADER + index * 350, state.players[seat]
        draw_label(canvas, names[seat], player.score, None, 10, y + 30, WIDTH - 20, 60, names)
        for number, bed in enumerate(player.beds):
            if bed:
                draw_bed(canvas, bed, 148 + number * 284, y + 200, 52)
            else:
                canvas.box(10 + number * 284, y + 62, 276, 276, colours.LAWN)
        rows = [(track.item, " · ".join(map(str, player.cubes(track)))) for track in TRACKS]
        rows += [("cat", str(player.cats)), ("beehive", str(player.beehives))]
        for row, (art, text) in enumerate(rows):
            canvas.sprite(ART / art, 612, y + 100 + row * 66, 56)
            canvas.text(text, 648, y + 102 + row * 66, 30, align="left")
    return canvas.image


def _harvest(state: State, names: Sequence[str], seats: list[int], title: str) -> Image.Image:
    scored = [event for event in state.events if isinstance(event, Scored)]
    beds = {seat: [event.finished for event in scored if event.seat == seat] for seat in seats}
    across, cell = (3, 50) if len(seats) == 1 else (ACROSS, 30)
    step = (WIDTH - 16) // across
    heights = {seat: 72 + -(-len(beds[seat]) // across) * step for seat in seats}
    canvas, y = Canvas(HEADER + sum(heights.values())), HEADER
    canvas.heading(title)
    for seat in seats:
        place = None if state.solo else placed(names, state.places)[seat]
        draw_label(
            canvas, names[seat], state.players[seat].score, place, 10, y + 30, WIDTH - 20, 60, names
        )
        for index, bed in enumerate(beds[seat]):
            x = 8 + (index % across + 0.5) * step
            draw_bed(canvas, bed, x, y + 62 + (index // across + 0.5) * step, cell)
        y += heights[seat]
    return canvas.image


def plantings_picture(scenes: Sequence[Scene], beds: Sequence[int], name: str) -> Picture:
    """These beds after one turn, or after each of two, side by side."""
    words = [_score_line(scene.name, scene.player) for scene in scenes]
    words += pointed_words(scenes[-1].pointed)
    return Picture(name, "\n".join(words), lambda: _side_by_side(scenes, beds))


def _side_by_side(scenes: Sequence[Scene], beds: Sequence[int]) -> Image.Image:
    """Under each turn is a line for what else may differ."""
    across = len(beds) if len(scenes) == 1 else 1
    bottom = 62 + len(beds) // across * _BED_ROW
    canvas = Canvas(bottom + 46)
    for index, scene in enumerate(scenes):
        middle = WIDTH * (index + 0.5) / len(scenes)
        canvas.text(scene.name, middle, 36, 36, colours.DEEP_GREEN, face="title", room=400)
        for place, number in enumerate(beds):
            down, along = divmod(place, across)
            x = middle + (along - (across - 1) / 2) * WIDTH / 2
            _draw_numbered_bed(canvas, scene, number, x + 12, 62 + down * _BED_ROW)
        facts = (
            say_plural("{count} bed scored", "{count} beds scored", len(scene.scored)),
            cat_count(scene.player.cats),
        )
        canvas.text(" · ".join(facts), middle, bottom + 18, 27, face="plain", room=408)
    return canvas.image


def _draw_numbered_bed(canvas: Canvas, scene: Scene, number: int, x: float, top: int) -> None:
    beds = scene.player.remaining_beds | {e.bed: e.finished for e in reversed(scene.scored)}
    laid = scene.laid if scene.laid and scene.laid.bed == number else None
    cell, y = 68, top + 254
    canvas.text(bed_label(number), x, top + 18, 28, room=360)
    draw_bed(
        canvas,
        beds[number],
        x,
        y,
        cell,
        new=laid.laying if laid else None,
        hidden=scene.hidden if laid else 0,
        token=scene.token_in(number),
        muted=True,
    )
    for line in range(1, SIDE + 1):
        canvas.text(str(line), x + (line - 3) * cell, y - 199, 27, face="plain")
        canvas.text(str(line), x - 197, y + (line - 3) * cell, 27, face="plain")
    pointed = (spot for where, spot in scene.pointed if where == number)
    draw_frames(canvas, ((x + (c - 3) * cell, y + (r - 3) * cell) for r, c in pointed), cell)
