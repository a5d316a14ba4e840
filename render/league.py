"""A league's pictures: a division's standings, and a season's podium."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image

from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.language import say
from render.lettering import fitted_name
from render.picture import Picture
from render.podium import ROSETTES

_ROW = 78
_TOP = 178
# The middles of the columns.
_GAMES, _POINTS = 596, 752


class Standing(NamedTuple):
    # None for somebody who is withdrawn.
    place: int | None
    name: str
    done: int
    games: int
    points: str
    move: Literal["up", "down", None]
    # Whether it is the viewer's.
    own: bool = False


def _words(row: Standing) -> str:
    if row.place is None:
        return say("Withdrawn: {name}, points {points}.", name=row.name, points=row.points)
    words = say(
        "Number {place}: {name}, points {points}, games done {done} of {games}.",
        **{name: getattr(row, name) for name in ("place", "name", "points", "done", "games")},
    )
    moves = {"up": say("In a place to go up."), "down": say("In a place to go down.")}
    return f"{words} {moves[row.move]}" if row.move else words


def division_card(title: str, subtitle: str, rows: Sequence[Standing]) -> Picture:
    def drawn() -> Image.Image:
        moves = any(row.move for row in rows)
        canvas = Canvas(_TOP + len(rows) * _ROW + (54 if moves else 6))
        canvas.heading(title)
        canvas.text(subtitle, WIDTH / 2, 104, 30, face="plain", room=WIDTH - 40)
        canvas.text(say("Games"), _GAMES, 156, 26, room=150)
        canvas.text(say("Points"), _POINTS, 156, 26, room=140)
        for index, row in enumerate(rows):
            _draw_row(canvas, row, _TOP + index * _ROW, [each.name for each in rows])
        _draw_key(canvas, {row.move for row in rows}, _TOP + len(rows) * _ROW + 22)
        return canvas.image

    return Picture("division", "\n".join([f"{title}. {subtitle}.", *map(_words, rows)]), drawn)


def _draw_row(canvas: Canvas, row: Standing, top: int, among: Sequence[str]) -> None:
    y, edge, line = top + 35, *((colours.HEDGE, 6) if row.own else (colours.WOOD, 3))
    fill = colours.CREAM if row.place else colours.PAPER
    canvas.box(12, top, WIDTH - 24, _ROW - 8, fill, edge=edge, line=line)
    canvas.text(str(row.place or "–"), 48, y, 30)
    if row.move:
        canvas.sprite(ART / f"going-{row.move}", 96, y, 40)
    canvas.name(row.name, 128, y, 34, 390, among)
    if row.place is None:
        canvas.text(say("Withdrawn"), _GAMES, y, 26, face="plain", room=164)
    for game in range(row.games if row.place else 0):
        x = _GAMES + (game - (row.games - 1) / 2) * 34
        if game < row.done:
            canvas.sprite(ART / "tick", x, y, 30)
        else:
            canvas.disc(x, y, 22, colours.PAPER, colours.WOOD)
    badge, ink = (colours.HEDGE, colours.CREAM) if row.place else (colours.CREAM, colours.HEDGE)
    canvas.box(_POINTS - 64, y - 25, 128, 50, badge, radius=25)
    canvas.text(row.points, _POINTS, y, 34, ink, face="title")


def _draw_key(canvas: Canvas, moves: set[str | None], y: int) -> None:
    x = 40
    for move, words in (("up", say("Goes up")), ("down", say("Goes down"))):
        if move in moves:
            canvas.sprite(ART / f"going-{move}", x, y, 34)
            x += canvas.text(words, x + 24, y, 26, face="plain", align="left", room=300) + 80


def podium_card(title: str, subtitle: str, rows: Sequence[Standing]) -> Picture:
    """Of the first three."""

    def drawn() -> Image.Image:
        canvas, names = Canvas(520), [row.name for row in rows]
        canvas.heading(title)
        canvas.text(subtitle, WIDTH / 2, 104, 30, face="plain", room=WIDTH - 40)
        canvas.box(12, 470, WIDTH - 24, 40, colours.LAWN, radius=20)
        middles = (554, 286) if len(rows) == 2 else (420, 152, 688)
        steps = zip(rows, middles, (226, 286, 326), strict=False)
        for place, (row, x, top) in enumerate(steps, 1):
            canvas.box(x - 128, top, 256, 490 - top, colours.CREAM, edge=colours.WOOD, line=4)
            name, face = fitted_name(row.name, 38, 256, names)
            canvas.text(name, x, top - 34, 38, colours.DEEP_GREEN, face=face)
            canvas.sprite(ART / ROSETTES[place], x, top + 58, 96)
            canvas.text(str(place), x, top + 50, 40)
            points = say("{points} pts", points=row.points)
            canvas.text(points, x, top + 132, 34, colours.DEEP_GREEN, face="title", room=230)
        for x, y, size in ((268, 166, 40), (572, 160, 46), (620, 206, 28), (222, 200, 26)):
            canvas.sprite(ART / "star", x + middles[0] - 420, y, size)
        return canvas.image

    told = (
        say(
            "Number {place}: {name}, points {points}.",
            place=row.place,
            name=row.name,
            points=row.points,
        )
        for row in rows[:3]
    )
    return Picture("podium", "\n".join([f"{title}. {subtitle}.", *told]), drawn)
