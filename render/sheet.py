"""An image that is a list of steps until its pixels are asked for.

Saving never asks for them. It takes the steps in the palette's colours, where most are a plain copy
and the rest have mostly been worked out before.
"""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np
from cachetools import LRUCache
from isal import isal_zlib
from PIL import Image

from render import palette
from render.palette import Indices

# Something that lets its background show: a function that paints on an image of its size, and that
# function's other arguments. If they can be hashed, they must always paint the same.
Overlay = tuple[Callable[..., None], tuple[Any, ...]]
# Left, top, width, height, and what goes there. A string is a colour.
Step = tuple[int, int, int, int, "str | Steps | Overlay"]

REMEMBERED_BYTES = 8_000_000
_BYTES_OF_A_KEY = 500

# What overlays have come to on the pixels under them.
_REMEMBERED = LRUCache[Hashable, Indices](
    REMEMBERED_BYTES, lambda each: each.size + _BYTES_OF_A_KEY
)
_REMEMBERING = threading.Lock()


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
        for step in self.each:
            _in_the_palette(indices, step)


class Sheet(Image.Image):
    """Once its pixels are loaded it is an ordinary image, and further steps are taken at once."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        super().__init__()
        self._mode, self._size = "RGB", (width, height)
        self._steps: Steps | None = Steps([(0, 0, width, height, ground)])

    def add(self, step: Step) -> None:
        if self._steps is None:
            _in_full_colour(self, step)
            return
        if self._steps.closed:
            self._steps = Steps([*self._steps.each])
        self._steps.each.append(step)

    def as_it_is(self) -> Steps | Overlay:
        """For a step of another sheet, on which later changes to this one do not show."""
        if self._steps is None:
            return Image.Image.paste, (self.copy(),)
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
    x, y, width, height, content = step
    box = x, y, x + width, y + height
    if isinstance(content, tuple):
        part, (paint, arguments) = image.crop(box), content
        paint(part, *arguments)
        image.paste(part, box)
    elif isinstance(content, Steps):
        image.paste(content.painted().crop((0, 0, width, height)), box)
    else:
        image.paste(content, box)


def _in_the_palette(indices: Indices, step: Step) -> None:
    x, y, width, height, content = step
    if x + width <= 0 or y + height <= 0:
        return
    # So much of it lies beyond the top and the left edge.
    above, before = -y if y < 0 else 0, -x if x < 0 else 0
    under = indices[y + above : y + height, x + before : x + width]
    if isinstance(content, tuple):
        seen = isal_zlib.crc32(under.tobytes())
        key: Hashable = content, width, height, before, above, under.shape, seen
        try:
            with _REMEMBERING:
                pixels = _REMEMBERED.get(key)
        except TypeError:  # An image cannot be hashed.
            key = pixels = None
        if pixels is None:
            pixels = _overlaid(under, content, (width, height), before, above)
            if key and pixels.size < REMEMBERED_BYTES / 50:
                with _REMEMBERING:
                    _REMEMBERED[key] = pixels
        under[:] = pixels
    elif isinstance(content, Steps):
        rows, columns = under.shape
        under[:] = content.indices()[above : above + rows, before : before + columns]
    else:
        under.fill(palette.index_of(content))


def _overlaid(
    under: Indices, overlay: Overlay, size: tuple[int, int], before: int, above: int
) -> Indices:
    if not under.size:
        return under.copy()
    (rows, columns), (paint, arguments) = under.shape, overlay
    part = Image.new("RGB", size)
    part.paste(palette.as_image(under), (before, above))
    paint(part, *arguments)
    return palette.nearest(part)[above : above + rows, before : before + columns]
