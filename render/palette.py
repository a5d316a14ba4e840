"""The one palette of all pictures.

Flat art loses nothing visible to it, and is then a third the size and far quicker to draw and save.
`python -m scripts.palette` makes it anew when the art gains colours.
"""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

PALETTE = Path(__file__).parent / "art" / "palette.png"

# Rows of pixels, each the number of a colour of the palette.
Indices = NDArray[np.uint8]


@cache
def _palette() -> Image.Image:
    with Image.open(PALETTE) as opened:
        return opened.copy()


@cache
def channels() -> bytes:
    """Red, green and blue of each of 256 colours."""
    return bytes(_palette().getpalette() or ()).ljust(3 * 256, b"\0")


def nearest(image: Image.Image) -> Indices:
    return np.asarray(image.quantize(palette=_palette(), dither=Image.Dither.NONE))


@lru_cache(maxsize=256)
def index_of(colour: str) -> int:
    return int(nearest(Image.new("RGB", (1, 1), colour))[0, 0])


def as_image(indices: Indices) -> Image.Image:
    image = Image.fromarray(indices)
    image.putpalette(channels())
    return image
