"""The picture of a game's end, for any game: the podium, and the scores through the rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.charts import draw_rounds
from render.language import listed, points, say
from render.picture import Picture
from render.podium import ROSETTES

# A sprite of `render/art`, and its title.
Rosette = tuple[str, str]

_TOP, _GROUND = 96, 470
_STEPS = {1: 220, 2: 170, 3: 130}
_MOST_STEPS = 5
_CHART, _ROW, _ROSETTE = 460, 72, 56


class Finisher(NamedTuple):
    name: str
    score: int
    # None for a seat that has no place.
    place: int | None
    # The place that its step is decorated for, if any.
    medal: int | None
    # Its score after each round.
    scores: Mapping[int, int]
    rosettes: Sequence[Rosette] = ()


def ending_picture(title: str, finishers: Sequence[Finisher], decisive: int | None) -> Picture:
    """`finishers` are in order, best first. The `decisive` round is marked."""
    words = [f"{title}."]
    words += (say("{name}: {score}.", name=e.name, score=points(e.score)) for e in finishers)
    words += (
        say("Rosettes for {name}: {titles}.", name=e.name, titles=listed(t for _, t in e.rosettes))
        for e in finishers
        if e.rosettes
    )
    if finishers[0].scores:
        words.append(say("The scores after each round."))
        words += (
            say("{name}: {scores}.", name=e.name, scores=tuple(e.scores.values()))
            for e in finishers
        )
    return Picture("ending", "\n".join(words), lambda: _drawn(title, finishers, decisive))


def _drawn(title: str, finishers: Sequence[Finisher], decisive: int | None) -> Image.Image:
    names, rounds = [each.name for each in finishers], [*finishers[0].scores]
    decorated = [each for each in finishers if each.rosettes]
    y = _GROUND + 44
    canvas = Canvas(y + _ROW * len(decorated) + (_CHART + 12 if rounds else 0))
    canvas.heading(title)
    _draw_podium(canvas, finishers, names)
    for each in decorated:
        _draw_rosettes(canvas, each, y, names)
        y += _ROW
    if rounds:
        series = [[*each.scores.values()] for each in finishers]
        draw_rounds(canvas, y, _CHART, names, rounds, series, decisive)
    return canvas.image


def _draw_scenery(canvas: Canvas) -> None:
    canvas.box(12, _TOP, WIDTH - 24, _GROUND - _TOP + 20, colours.SKY, radius=28)
    for x, y in ((44, 150), (676, 164)):
        canvas.box(x, y, 124, 36, colours.CREAM, radius=18)
        canvas.disc(x + 48, y + 4, 54, colours.CREAM)
        canvas.disc(x + 82, y + 10, 42, colours.CREAM)
    for index in range(11):
        along, up = index * (WIDTH - 124) / 10, index % 2 * 18
        canvas.disc(62 + along, _GROUND - 26 - up, 100, colours.LEAF, colours.HEDGE)


def _draw_podium(canvas: Canvas, finishers: Sequence[Finisher], names: Sequence[str]) -> None:
    _draw_scenery(canvas)
    best = [(each, _STEPS[each.place]) for each in finishers if each.place in _STEPS][:_MOST_STEPS]
    # The best stands in the middle, and the others to its left and right in turn.
    row = [*reversed(best[1::2]), *best[::2]]
    wide = min((WIDTH - 60) // max(len(row), 1), 340)
    for index, (each, height) in enumerate(row):
        x, top = WIDTH / 2 + (index + 0.5 - len(row) / 2) * wide, _GROUND - height
        first = each.medal == 1
        fill = colours.GOLD if first else colours.CREAM
        canvas.box(x - wide / 2 + 5, top, wide - 10, height + 20, fill, edge=colours.BARK, line=4)
        canvas.name(each.name, x, top + 36, 42 if first else 36, wide - 30, names, "centre")
        score, size = str(each.score).replace("-", "−"), height * 0.42
        middle = top + 28 + height / 2
        canvas.text(score, x, middle, size, colours.DEEP_GREEN, face="title", room=wide - 30)
        if each.medal in ROSETTES:
            size = 128 if first else 96
            canvas.sprite(ART / ROSETTES[each.medal], x, top - size * 0.52, size)
            canvas.text(str(each.medal), x, top - size * 0.59, size * 0.4, face="title")
        else:
            canvas.sprite(ART / "sprig", x, top - 26, 130)
        if first:
            for along, up, star in ((-0.36, 104, 44), (0.37, 112, 34), (0.34, 44, 46)):
                canvas.sprite(ART / "star", x + along * wide, top - up, star)
            canvas.sprite(ART / "sparkle", x - 0.33 * wide, top - 40, 40)
    canvas.box(12, _GROUND, WIDTH - 24, 34, colours.LAWN, edge=colours.HEDGE)


def _draw_rosettes(canvas: Canvas, finisher: Finisher, top: int, names: Sequence[str]) -> None:
    """With their titles, where there is room for those."""
    y, step = top + 32, 590 / len(finisher.rosettes)
    canvas.box(12, top, WIDTH - 24, _ROW - 8, colours.CREAM, edge=colours.WOOD)
    canvas.name(finisher.name, 28, y, 30, 196, names)
    titled = step > 190
    for index, (sprite, title) in enumerate(finisher.rosettes):
        x = 260 + index * (step if titled else min(step, _ROSETTE + 8))
        canvas.sprite(ART / sprite, x, y, _ROSETTE)
        if titled:
            canvas.text(title, x + 34, y, 27, face="plain", align="left", room=step - 70)
