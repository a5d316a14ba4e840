"""An image that is a list of steps until its pixels are asked for.

Saving never asks for them. It takes the steps in the palette's colours, where most are a plain copy
and the rest have mostly been worked out before.
"""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from cachetools import LRUCache
from PIL import Image

from render import palette
from render.palette import Indices

# What overlays have come to on the pixels under them, up to this many bytes.
_OVERLAID: LRUCache[Hashable, Indices] = LRUCache(8_000_000, lambda pixels: pixels.size + 500)
_LOCK = threading.Lock()


class Overlay(NamedTuple):
    """Something that lets its background show. `paint` draws it on an image of its own size."""

    paint: Callable[..., None]
    arguments: tuple[Any, ...]
    # Whether the same arguments always paint the same, and can be hashed.
    repeats: bool = True


class Step(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    # A string is a colour.
    content: "str | Steps | Overlay"


@dataclass(slots=True)
class Steps:
    """The first is the ground, and has the size of the whole."""

    each: list[Step]
    # Whether something relies on their staying as they are.
    closed: bool = False
    _indices: Indices | None = None

    def painted(self) -> Image.Image:
        image = Image.new("RGB", (self.each[0].width, self.each[0].height))
        for step in self.each:
            _in_full_colour(image, step)
        return image

    def indices(self) -> Indices:
        if self._indices is None:
            indices = np.empty((self.each[0].height, self.each[0].width), np.uint8)
            for step in self.each:
                _in_the_palette(indices, step)
            self._indices, self.closed = indices, True
        return self._indices


class Sheet(Image.Image):
    """Once its pixels are loaded it is an ordinary image, and further steps are taken at once."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        super().__init__()
        self._mode, self._size = "RGB", (width, height)
        self._steps: Steps | None = Steps([Step(0, 0, width, height, ground)])

    def add(self, step: Step) -> None:
        if self._steps is None:
            _in_full_colour(self, step)
            return
        if self._steps.closed:
            self._steps = Steps([*self._steps.each])
        self._steps.each.append(step)

    def as_it_is(self) -> "Steps | Overlay":
        """For a step of another sheet, on which later changes to this one do not show."""
        if self._steps is None:
            return Overlay(Image.Image.paste, (self.copy(),), repeats=False)
        self._steps.closed = True
        return self._steps

    def load(self) -> Any:
        if self._steps is not None:
            self.im, self._steps = self._steps.painted().im, None
        return super().load()


def indices_of(image: Image.Image) -> Indices:
    steps = image._steps if isinstance(image, Sheet) else None
    return steps.indices() if steps else palette.nearest(image)


def _in_full_colour(image: Image.Image, step: Step) -> None:
    x, y, width, height, content = step
    box = x, y, x + width, y + height
    if isinstance(content, Overlay):
        part = image.crop(box)
        content.paint(part, *content.arguments)
        image.paste(part, box)
    elif isinstance(content, Steps):
        image.paste(content.painted().crop((0, 0, width, height)), box)
    else:
        image.paste(content, box)


def _in_the_palette(indices: Indices, step: Step) -> None:
    x, y, width, height, content = step
    # So much of it lies beyond the top and the left edge.
    above, before = -y if y < 0 else 0, -x if x < 0 else 0
    under = indices[y + above : max(y + height, 0), x + before : max(x + width, 0)]
    if isinstance(content, Overlay):
        under[:] = _overlaid(under, step, content, before, above) if under.size else 0
    elif isinstance(content, Steps):
        rows, columns = under.shape
        under[:] = content.indices()[above : above + rows, before : before + columns]
    else:
        under[:] = palette.index_of(content)


def _overlaid(under: Indices, step: Step, overlay: Overlay, before: int, above: int) -> Indices:
    key = overlay, before, above, under.shape, hash(under.tobytes())
    with _LOCK:
        if overlay.repeats and (known := _OVERLAID.get(key)) is not None:
            return known
    rows, columns = under.shape
    part = Image.new("RGB", (step.width, step.height))
    part.paste(palette.as_image(under), (before, above))
    overlay.paint(part, *overlay.arguments)
    result = palette.nearest(part)[above : above + rows, before : before + columns]
    with _LOCK:
        if overlay.repeats and result.size < _OVERLAID.maxsize / 8:
            _OVERLAID[key] = result
    return result
