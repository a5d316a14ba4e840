"""An image that is a list of steps until its pixels are asked for.

Saving never asks for them. It takes the steps in the palette's colours, where each is a plain copy
or one lookup.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from render import palette
from render.layers import Layer
from render.palette import Indices

# Left, top, width, height, what goes there, and a colour: a mask's, or that of a plain fill.
Step = tuple[int, int, int, int, "Steps | Layer | None", str]


@dataclass(slots=True)
class Steps:
    """The first is the ground, and has the size of the whole."""

    each: list[Step]
    # Whether something relies on their staying as they are.
    closed: bool = False
    _indices: Indices | None = None

    def painted(self) -> Image.Image:
        image = Image.new("RGB", self.each[0][2:4])
        for step in self.each:
            _in_full_colour(image, step)
        return image

    def indices(self) -> Indices:
        if self._indices is None:
            width, height = self.each[0][2:4]
            indices = np.empty((height, width), np.uint8)
            self.take(indices)
            self._indices, self.closed = indices, True
        return self._indices

    def take(self, indices: Indices) -> None:
        # A picture has hundreds of steps, so this is one loop with few calls.
        tall, wide = indices.shape
        for x, y, columns, rows, content, colour in self.each:
            right, bottom = x + columns, y + rows
            if isinstance(content, Layer):
                x, y, (rows, columns) = x + content.left, y + content.top, content.shape
            part = None
            if x < 0 or y < 0 or not (x + columns <= right <= wide and y + rows <= bottom <= tall):
                down, across = (
                    _within(y, rows, min(bottom, tall)),
                    _within(x, columns, min(right, wide)),
                )
                x, y, part = max(x, 0), max(y, 0), (down, across)
                rows, columns = down.stop - down.start, across.stop - across.start
            under = indices[y : y + rows, x : x + columns]
            if content is None:
                under.fill(palette.index_of(colour))
            elif isinstance(content, Layer):
                content.lay(under, colour, part)
            else:
                under[:] = content.indices()[part or (slice(rows), slice(columns))]


def _within(start: int, length: int, end: int) -> slice:
    """What is left of something when all is cut off that lies before 0 or after `end`."""
    first = max(-start, 0)
    return slice(first, max(min(length, end - start), first))


class Sheet(Image.Image):
    """Once its pixels are loaded it is an ordinary image, and further steps are taken at once."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        super().__init__()
        self._mode, self._size = "RGB", (width, height)
        self._steps: Steps | None = Steps([(0, 0, width, height, None, ground)])

    def add(self, step: Step) -> None:
        if self._steps is None:
            _in_full_colour(self, step)
            return
        if self._steps.closed:
            self._steps = Steps([*self._steps.each])
        self._steps.each.append(step)

    def as_it_is(self) -> Steps | Layer:
        """For a step of another sheet, on which later changes to this one do not show."""
        if self._steps is None:
            return Layer.of(self)
        self._steps.closed = True
        return self._steps

    def load(self) -> Any:
        if self._steps is not None:
            self.im, self._steps = self._steps.painted().im, None
        return super().load()


def indices_of(image: Image.Image) -> Indices:
    steps = image._steps if isinstance(image, Sheet) else None
    return steps.indices() if steps else palette.nearest(image)


def fill_with(image: Image.Image, indices: Indices) -> None:
    """Like `indices_of`, in an array that is there already."""
    if isinstance(image, Sheet) and image._steps:
        image._steps.take(indices)
    else:
        indices[:] = palette.nearest(image)


def _in_full_colour(image: Image.Image, step: Step) -> None:
    x, y, width, height, content, colour = step
    box = x, y, x + width, y + height
    if isinstance(content, Layer):
        part = image.crop(box)
        content.paint(part, colour)
        image.paste(part, box)
    elif content:
        image.paste(content.painted().crop((0, 0, width, height)), box)
    else:
        image.paste(colour, box)
