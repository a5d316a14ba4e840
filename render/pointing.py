"""The frame round the cells that a reason is about."""

from collections.abc import Iterable

from render import colours
from render.canvas import Canvas


def draw_frames(canvas: Canvas, centres: Iterable[tuple[float, float]], cell: int) -> None:
    """Blue on cream, which shows on lawn, earth and flowers alike."""
    line = max(cell // 15, 3)
    for x, y in centres:
        for inset, edge, width in ((0, colours.CREAM, line + 4), (2, colours.WATER, line)):
            size = cell + 2 - 2 * inset
            left, top, radius = x - size / 2, y - size / 2, cell / 7 - inset
            canvas.box(left, top, size, size, "none", radius=radius, edge=edge, line=width)
