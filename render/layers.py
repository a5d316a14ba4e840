"""Sprites, words and outlines, in a form that is laid over the palette's colours in one lookup."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render import palette
from render.palette import Indices

# Of cover, from none to whole. The palette has no colours for finer steps.
LEVELS = 16
# A place in the table of blends is the colour above, then the level, then the colour under it.
_A_LEVEL, _A_COLOUR = 256, 256 * LEVELS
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
    return _blends()[palette.index_of(colour) * _A_COLOUR :]


class Layer:
    """An image that lets its background show, or a mask ("L") to be given a colour.

    `make` is called again for full colour, so that the image itself need not be kept.
    """

    __slots__ = ("left", "make", "places", "size", "top")

    def __init__(self, make: Callable[[], Image.Image]) -> None:
        self.make, image = make, make()
        self.size = image.size
        # What is wholly clear around it is left out.
        box = (image.getbbox() if image.mode in ("L", "RGBA") else None) or (0, 0, *image.size)
        self.left, self.top, self.places = box[0], box[1], _places(image.crop(box))

    @classmethod
    def of(cls, image: Image.Image) -> "Layer":
        """As it is now."""
        return cls(image.copy().copy)

    def paint(self, image: Image.Image, colour: str) -> None:
        made = _made(self)
        image.paste(colour or made, (0, 0), made if made.mode in ("L", "RGBA") else None)


@lru_cache(maxsize=640)
def _made(layer: Layer) -> Image.Image:
    """Saving a picture never asks for this."""
    return layer.make()


def _places(image: Image.Image) -> NDArray[np.unsignedinteger]:
    if image.mode == "L":
        return _LEVEL_OF.take(np.asarray(image))
    colours = palette.nearest(image.convert("RGB")).astype(np.uint32) * _A_COLOUR
    return colours + _places(image.convert("RGBA").getchannel("A"))


def blended(under: Indices, places: NDArray[np.unsignedinteger], colour: str) -> Indices:
    return (_blends_of(colour) if colour else _blends()).take(places + under)
