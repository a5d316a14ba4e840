"""A game's rosettes on the stats card, each with how it is won."""

from collections.abc import Sequence
from typing import NamedTuple

from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.language import say
from render.lettering import face_with, wrapped

_CELL = (WIDTH - 14) // 2
_ROOM, _SMALL = _CELL - 134, 25


class Shelved(NamedTuple):
    sprite: str
    title: str
    how: str
    won: bool


def _row(rosettes: Sequence[Shelved]) -> int:
    """It is taller in a language that takes more lines."""
    lines = (wrapped(each.how, face_with(each.how, "plain"), _SMALL, _ROOM) for each in rosettes)
    return 74 + 30 * max([2, *map(len, lines)])


def height(rosettes: Sequence[Shelved]) -> int:
    return (len(rosettes) + 1) // 2 * _row(rosettes)


def draw(canvas: Canvas, rosettes: Sequence[Shelved], y: int) -> None:
    row = _row(rosettes)
    for index, each in enumerate(rosettes):
        x, top = 12 + index % 2 * _CELL, y + index // 2 * row
        if each.won:
            canvas.box(x, top, _CELL - 10, row - 10, colours.CREAM, edge=colours.GOLD, line=5)
        else:
            canvas.box(x, top, _CELL - 10, row - 10, colours.SAND)
        canvas.sprite(ART / (each.sprite if each.won else "rosettes/unwon"), x + 58, top + 62, 108)
        ink = colours.DEEP_GREEN if each.won else colours.BARK
        canvas.text(each.title, x + 114, top + 28, 30, ink, align="left", room=_ROOM)
        canvas.paragraph(each.how, x + 114, top + 65, _SMALL, _ROOM)


def words(rosettes: Sequence[Shelved]) -> list[str]:
    return [
        say("Rosette won: {title}.", title=each.title)
        if each.won
        else say("Yet to win: {title}. {how}", title=each.title, how=each.how)
        for each in rosettes
    ]
