"""The frame round the cells that a reason is about."""

from collections.abc import Iterable

from render import colours
from render.canvas import Canvas


def draw_frames(canvas: Canvas, centres: Iterable[tuple[float, float]], cell: int) -> None:
    """Blue on cream, which shows on lawn and earth alike. They lie astride the cells' edges."""
    centres, line = [*centres], max(cell // 13, 6)
    for edge, width in ((colours.CREAM, line + 4), (colours.WATER, line)):
        size, radius = cell + width, cell / 8
        for x, y in centres:
            left, top = x - size / 2, y - size / 2
            canvas.box(left, top, size, size, "none", radius=radius, edge=edge, line=width)
