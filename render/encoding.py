"""From pixels to the bytes of a file, through one fixed palette.

Flat art loses nothing visible to a palette, and is then a third the size and far quicker to save.
`python -m scripts.palette` makes the palette anew when the art gains colours.
"""

import io
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

PALETTE = Path(__file__).parent / "art" / "palette.png"
# The palette leaves this index free.
UNCHANGED = 255
# A viewer that loops a GIF which asks to be played once still rests this long on its end.
REST = 300_000
# Viewers slow down any frame that is briefer.
BRIEFEST = 20
LARGEST_GIF = 1_000_000


class Frame(NamedTuple):
    image: Image.Image
    milliseconds: int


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


def gif(frames: Iterable[Frame]) -> bytes:
    """It opens on its last frame too, since Discord shows the first wherever it is not playing.

    It is kept under LARGEST_GIF, if need be by leaving out its briefest frames.
    """
    kept = [Frame(paletted(image), time) for image, time in frames]
    while len(file := _gif([Frame(kept[-1].image, BRIEFEST), *kept])) >= LARGEST_GIF and kept[2:]:
        inner = sorted(range(1, len(kept) - 1), key=lambda i: (kept[i].milliseconds, i % 2))
        for index in sorted(inner[: len(inner) // 4 + 1], reverse=True):
            time = kept.pop(index).milliseconds + kept[index - 1].milliseconds
            kept[index - 1] = kept[index - 1]._replace(milliseconds=time)
    return file


def _gif(frames: Iterable[Frame]) -> bytes:
    """Each frame holds only what has changed, which keeps the file small."""
    images, times = zip(*frames, strict=True)
    changes = []
    for before, image in pairwise(images):
        same = ImageChops.difference(before, image).point(lambda index: index == 0, "1")
        changes.append(image.copy())
        changes[-1].paste(UNCHANGED, mask=same)
    file = io.BytesIO()
    images[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=changes,
        duration=[*times[:-1], REST],
        transparency=UNCHANGED,
        disposal=1,
        optimize=False,
    )
    return file.getvalue()
