"""From pixels to the bytes of a file, through one fixed palette.

Flat art loses nothing visible to a palette, and is then a third the size and far quicker to save.
`python -m scripts.palette` makes the palette anew when the art gains colours.
"""

import io
from functools import cache
from pathlib import Path

from PIL import Image

PALETTE = Path(__file__).parent / "art" / "palette.png"


@cache
def _palette() -> Image.Image:
    with Image.open(PALETTE) as opened:
        return opened.copy()


def paletted(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    paletted(image).save(file, "PNG", compress_level=2)
    return file.getvalue()
