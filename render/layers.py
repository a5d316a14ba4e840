"""Sprites, words and outlines, in a form that is laid over the palette's colours in one lookup."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render import palette
from render.palette import Indices

# Of cover, from none to whole. The palette has no colours for finer steps.
LEVELS = 16
# A place in the table of blends is the colour above, then the level, then the colour under it.
_A_LEVEL, _A_COLOUR = 256, 256 * LEVELS
# A layer of more pixels is kept in half the bytes, and takes a little longer to lay.
_LARGE = 2500
_LEVEL_OF = (np.arange(256) * (LEVELS - 1) / 255).round().astype(np.uint16) * _A_LEVEL


@cache
def _blends() -> Indices:
    numbers = np.arange(256, dtype=np.uint8)
    under = np.tile(numbers, (256, 1))
    below, above = (palette.as_image(each).convert("RGB") for each in (under, under.T))
    between = (Image.blend(below, above, level / (LEVELS - 1)) for level in range(1, LEVELS - 1))
    return np.stack([under, *map(palette.nearest, between), under.T], axis=1).ravel()


@cache
def _blends_of(colour: str) -> Indices:
    """With no colour, those of all."""
    return _blends()[palette.index_of(colour) * _A_COLOUR if colour else 0 :]


class Layer:
    """An image that lets its background show, or a mask ("L") to be given a colour.

    `make` is called again for full colour, so that the image itself need not be kept.
    """

    __slots__ = ("_box", "_large", "_places", "make", "size")

    def __init__(self, make: Callable[[], Image.Image]) -> None:
        self.make, image = make, make()
        self.size = image.size
        # What is wholly clear around it is left out.
        box = (image.getbbox() if image.mode in ("L", "RGBA") else None) or (0, 0, *image.size)
        self._box, places = box, _places(image.crop(box))
        self._large = places.size > _LARGE
        half = np.uint8 if image.mode == "L" else np.uint16
        self._places = (places // _A_LEVEL).astype(half) if self._large else places

    def lay(self, indices: Indices, x: int, y: int, colour: str) -> None:
        left, top, right, bottom = self._box
        under = indices[y + top : y + bottom, x + left : x + right]
        places: NDArray[Any] = self._places
        if self._large:
            places = places.astype(np.uint16 if colour else np.uint32)
            places <<= 8
        under[:] = _blends_of(colour).take(places + under)


def _places(image: Image.Image) -> NDArray[np.unsignedinteger]:
    if image.mode == "L":
        return _LEVEL_OF.take(np.asarray(image))
    colours = palette.nearest(image.convert("RGB")).astype(np.uint32) * _A_COLOUR
    return colours + _places(image.convert("RGBA").getchannel("A"))
