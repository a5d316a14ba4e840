"""Everybody's gardens on one sheet: the picture of a round's end, and of the game's."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PIL import Image

from engine.seedkeepers.board import Board
from engine.seedkeepers.player import Player
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import say
from render.picture import Picture
from render.podium import draw_label, placed
from render.seedkeepers import ART
from render.seedkeepers.beds import Grid, Marks, draw_garden
from render.seedkeepers.garden import Scene, draw_with_lines, pointed_words
from render.seedkeepers.words import score_words

HEADER = 92


def _score_line(name: str, player: Player) -> str:
    return say("{name}: {score}.", name=name, score=score_words(player))


def gardens_picture(board: Board, names: Sequence[str], title: str) -> Picture:
    """The revealed gardens, best first."""
    seats = [*placed(names, board.places)]
    lines = [f"{title}.", *(_score_line(names[seat], board.players[seat]) for seat in seats)]
    return Picture("gardens", "\n".join(lines), lambda: _drawn(board, names, seats, title))


def _drawn(board: Board, names: Sequence[str], seats: list[int], title: str) -> Image.Image:
    across = 1 if len(seats) == 1 else 2 if len(seats) <= 6 else 3
    cell = {1: 116, 2: 58, 3: 38}[across]
    label = {1: 76, 2: 60, 3: 50}[across]
    step = label + 7 * cell + 10
    canvas = Canvas(HEADER + ceil(len(seats) / across) * step + 6)
    canvas.heading(title)
    for index, seat in enumerate(seats):
        down, along = divmod(index, across)
        in_row = min(across, len(seats) - down * across)
        x = WIDTH / 2 + (along - in_row / 2) * (7 * cell + 10) + 5
        y = HEADER + down * step
        place = placed(names, board.places)[seat] if board.over and not board.solo else None
        score = board.players[seat].score
        draw_label(canvas, names[seat], score, place, x, y + label / 2, 7 * cell, label, names)
        tending = board.last_tend(seat)
        marks = Marks(
            bloomed=tending.blooms if tending and not board.over else (),
            spent=board.players[seat].spent_dragonflies,
        )
        draw_garden(canvas, Grid(x, y + label, cell), board.players[seat].garden, marks)
    return canvas.image


def tends_picture(scenes: Sequence[Scene], name: str) -> Picture:
    """One tend, or two of one garden side by side."""
    words = [_score_line(scene.name, scene.player) for scene in scenes]
    words += pointed_words(scenes[-1])
    return Picture(name, "\n".join(words), lambda: _side_by_side(scenes))


def _side_by_side(scenes: Sequence[Scene]) -> Image.Image:
    cell = 58 if scenes[1:] else 76
    canvas = Canvas(70 + 7 * cell)
    for index, scene in enumerate(scenes):
        middle = WIDTH / 2 + (index - (len(scenes) - 1) / 2) * 416
        grid = Grid(middle - 3.5 * cell, 62, cell)
        canvas.text(scene.name, middle, 34, 36, colours.DEEP_GREEN, face="title", room=400)
        draw_with_lines(canvas, grid, replace(scene, named=False))
        assert scene.tending is not None
        for plot in scene.tending.planted:
            x, y = grid.centre(*plot)
            if plot not in scene.pointed:
                left, top, size = x - cell / 2 - 2, y - cell / 2 - 2, cell + 4
                canvas.box(left, top, size, size, "none", radius=12, edge=colours.CREAM, line=5)
            canvas.sprite(ART / "new", x - cell * 0.38, y - cell * 0.38, 26)
    return canvas.image
