"""An image that is a list of steps until its pixels are asked for.

Saving never asks for them. It takes the steps in the palette's colours, where each is a plain copy
or one lookup.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image

from render import palette
from render.layers import Layer
from render.palette import Indices

# Left, top, width, height, what goes there, and a colour: a mask's, or that of a plain fill.
# What is too large to keep as a layer is there as the function that makes it.
Step = tuple[int, int, int, int, "Steps | Layer | Callable[[], Image.Image] | None", str]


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
            if x < 0 or y < 0 or x + columns > wide or y + rows > tall:
                _over_the_edge(indices, x, y, (0, 0, columns, rows, content, colour))
            elif isinstance(content, Layer):
                content.lay(indices, x, y, colour)
            elif content is None:
                indices[y : y + rows, x : x + columns].fill(palette.index_of(colour))
            elif isinstance(content, Steps):
                indices[y : y + rows, x : x + columns] = content.indices()[:rows, :columns]
            else:
                Layer(content).lay(indices, x, y, colour)


def _over_the_edge(indices: Indices, x: int, y: int, step: Step) -> None:
    whole = np.zeros((step[3], step[2]), np.uint8)
    shown = whole[_within(y, step[3], len(indices)), _within(x, step[2], indices.shape[1])]
    there = indices[max(y, 0) :, max(x, 0) :][: len(shown), : shown.shape[1]]
    shown[:] = there
    Steps([step]).take(whole)
    there[:] = shown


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

    def load(self) -> Any:
        if self._steps is not None:
            self.im, self._steps = self._steps.painted().im, None
        return super().load()


def as_it_is(image: Image.Image, width: int, height: int) -> Steps | Layer:
    """So much of it, for a step of a sheet, on which later changes to the image do not show."""
    if isinstance(image, Sheet) and image._steps:
        image._steps.closed = True
        return image._steps
    return Layer(image.crop((0, 0, width, height)).copy)


def indices_of(image: Image.Image) -> Indices:
    steps = image._steps if isinstance(image, Sheet) else None
    return steps.indices() if steps else palette.nearest(image)


def fill_with(image: Image.Image, indices: Indices) -> None:
    """Like `indices_of`, in an array that is there already."""
    if isinstance(image, Sheet) and image._steps:
        image._steps.take(indices)
    else:
        indices[:] = palette.nearest(image)


# Saving a picture never asks for this.
_made = lru_cache(maxsize=640)(lambda make: make())


def _in_full_colour(image: Image.Image, step: Step) -> None:
    x, y, width, height, content, colour = step
    box = x, y, x + width, y + height
    if isinstance(content, Steps):
        image.paste(content.painted().crop((0, 0, width, height)), box)
    elif content:
        made = _made(content.make if isinstance(content, Layer) else content)
        image.paste(colour or made, (x, y), made if made.mode in ("L", "RGBA") else None)
    else:
        image.paste(colour, box)
