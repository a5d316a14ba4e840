"""Line charts. Lines differ in their markers and are named at their ends, as well as by colour."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from render import colours
from render.canvas import WIDTH, Canvas, rasterised
from render.language import say
from render.picture import Picture

_INKS = (colours.HEDGE, "#dc4a32", colours.WATER, "#8e68d6", colours.BARK)
# For the markers at the top and the foot.
_MARGIN = 16
_MARKERS = ("M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0", "M-7-7h14v14h-14z", "M0-10l10 17h-20z")
_LABEL = 34


class Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def _scale(least: float, most: float) -> tuple[int, range]:
    """The foot of a chart, and the values that are ruled. A dip below 0 takes only its own room."""
    step = next(each for each in (5, 10, 20, 50, 100, 200) if (most - least) / each <= 5)
    low = floor(least) if least < 0 else floor(least / step) * step
    return low, range(ceil(low / step) * step, ceil((most + 1) / step) * step + 1, step)


def draw_chart(
    canvas: Canvas, frame: Frame, series: Sequence[Sequence[float]]
) -> list[list[tuple[float, float]]]:
    """Draw a scale and a line for each series, and return where their points lie."""
    low, ruled = _scale(min(map(min, series)), max(map(max, series)))
    high = ruled[-1]

    def level(value: float) -> float:
        return frame.y + frame.height * (high - value) / (high - low)

    for value in ruled:
        canvas.box(frame.x, level(value) - 1, frame.width, 3, colours.SAND, radius=0)
        label = str(value).replace("-", "−")
        canvas.text(label, frame.x - 12, level(value), 27, face="plain", align="right")
    lines = [
        [(frame.x + frame.width * (i + 0.5) / len(values), level(v)) for i, v in enumerate(values)]
        for values in series
    ]
    shapes = "".join(_line(index, line) for index, line in enumerate(lines))
    # No more than the frame, since every pixel takes time.
    top, height = round(frame.y) - _MARGIN, round(frame.height) + 2 * _MARGIN
    view = f"0 {top} {WIDTH} {height}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{shapes}</svg>'
    canvas.inset(rasterised(svg, WIDTH), 0, top, WIDTH, height)
    return lines


def _line(index: int, line: Sequence[tuple[float, float]]) -> str:
    ink, path = _INKS[index % len(_INKS)], " ".join(f"{x},{y}" for x, y in line)
    dashes = "12 9" if index >= len(_INKS) else "none"
    return (
        f'<polyline points="{path}" fill="none" stroke="{ink}" stroke-width="5" '
        f'stroke-linejoin="round" stroke-dasharray="{dashes}"/>'
    ) + "".join(
        f'<path transform="translate({x} {y})" d="{_MARKERS[index % 3]}" fill="{ink}"/>'
        for x, y in line
    )


def forecast_picture(
    names: Sequence[str], forecasts: Mapping[int, Sequence[float]], marked: int | None = None
) -> Picture:
    series = list(zip(*forecasts.values(), strict=True))
    first, last = min(forecasts), max(forecasts)
    words = [say("Expected final score after rounds {first} to {last}.", first=first, last=last)]
    words += (
        say("{name}: {scores}.", name=name, scores=tuple(map(round, values)))
        for name, values in zip(names, series, strict=True)
    )
    return Picture(
        "forecast", "\n".join(words), lambda: _forecast(names, [*forecasts], series, marked)
    )


def _forecast(
    names: Sequence[str],
    rounds: Sequence[int],
    series: Sequence[Sequence[float]],
    marked: int | None,
) -> Image.Image:
    canvas = Canvas(650)
    canvas.heading(say("Expected final score"))
    draw_rounds(canvas, 98, 540, names, rounds, series, marked)
    return canvas.image


def draw_rounds(
    canvas: Canvas,
    top: int,
    height: int,
    names: Sequence[str],
    rounds: Sequence[int],
    series: Sequence[Sequence[float]],
    marked: int | None = None,
) -> None:
    """A card with each player's line through the rounds, of which one may be marked."""
    frame, bottom = Frame(84, top + 32, 510, height - 140), top + height
    canvas.box(12, top, WIDTH - 24, height, colours.CREAM, edge=colours.WOOD)
    if marked is not None:
        wide = frame.width / len(rounds)
        middle = frame.x + (rounds.index(marked) + 0.5) * wide
        canvas.box(middle - 21, top + 14, 42, height - 68, colours.GOLD)
    lines = draw_chart(canvas, frame, series)
    for round_, (x, _) in zip(rounds, lines[0], strict=True):
        canvas.text(str(round_), x, bottom - 74, 27, face="plain")
    canvas.text(
        say("After round", context="axis of a chart"),
        frame.x + frame.width / 2,
        bottom - 32,
        27,
        room=frame.width,
    )
    # Names keep the order of their lines' ends, and move apart where those are close.
    order, y = sorted(range(len(names)), key=lambda seat: lines[seat][-1][1]), 0.0
    for rank, seat in enumerate(order):
        lowest = bottom - 38 - _LABEL * (len(order) - 1 - rank)
        y = min(max(lines[seat][-1][1], y + _LABEL), lowest)
        score = str(round(series[seat][-1])).replace("-", "−")
        canvas.text(score, 650, y, 29, _INKS[seat % len(_INKS)], align="right")
        canvas.name(names[seat], 658, y, 27, 162, names)
