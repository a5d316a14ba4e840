"""From pixels to the bytes of a file, through the palette."""

import struct
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from isal import isal_zlib
from PIL import GifImagePlugin, Image

from render import palette
from render.palette import Indices
from render.sheet import fill_with, indices_of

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


def png(image: Image.Image) -> bytes:
    """Pillow cannot be given another compressor, and its own takes four times as long."""
    # Each row begins with the number of its filter, and 0 is none.
    rows = np.empty((image.height, image.width + 1), np.uint8)
    rows[:, 0] = 0
    fill_with(image, rows[:, 1:])
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *image.size, 8, 3, 0, 0, 0),  # 8 bits, with a palette
        b"PLTE": palette.channels(),
        b"IDAT": isal_zlib.compress(rows.data, 1),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(data)), kind, data, struct.pack(">I", check)))


def animation(frames: Callable[[], Iterable[Frame]]) -> bytes:
    """The same as `gif`, with only three frames in memory unless the file is too large."""
    file = _gif((indices_of(image), time) for image, time in frames())
    return file if len(file) < LARGEST_GIF else gif(frames())


def gif(frames: Iterable[Frame]) -> bytes:
    """It opens on its last frame too, since Discord shows the first wherever it is not playing.

    It is kept under LARGEST_GIF, if need be by leaving out its briefest frames.
    """
    kept = [(indices_of(image), time) for image, time in frames]
    while len(file := _gif(iter(kept))) >= LARGEST_GIF and kept[2:]:
        inner = sorted(range(1, len(kept) - 1), key=lambda i: (kept[i][1], i % 2))
        for index in sorted(inner[: len(inner) // 4 + 1], reverse=True):
            time = kept.pop(index)[1] + kept[index - 1][1]
            kept[index - 1] = kept[index - 1][0], time
    return file


def _gif(frames: Iterator[tuple[Indices, int]]) -> bytes:
    """Each frame holds only what has changed, which keeps the file small."""
    first, first_time = next(frames)
    last, later, following = first, [], next(frames, None)
    while following:
        (pixels, time), following = following, next(frames, None)
        later += _part(*_change(last, pixels), time if following else REST)
        last = pixels
    file, _ = GifImagePlugin.getheader(palette.as_image(last), info={"duration": REST})
    file += _part(last, (0, 0), BRIEFEST)
    file += _part(*_change(last, first), first_time if later else REST)
    return b"".join([*file, *later, b";"])


def _part(pixels: Indices, corner: tuple[int, int], time: int) -> list[bytes]:
    image = palette.as_image(pixels)
    return GifImagePlugin.getdata(image, corner, duration=time, transparency=UNCHANGED, disposal=1)


def _change(before: Indices, after: Indices) -> tuple[Indices, tuple[int, int]]:
    """The least rectangle that holds every change, and its corner."""
    changed = before != after
    rows, columns = (np.flatnonzero(changed.any(axis)) for axis in (1, 0))
    if not rows.size:
        return after[:1, :1], (0, 0)
    part = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    pixels = np.full_like(after[part], UNCHANGED)
    np.copyto(pixels, after[part], where=changed[part])
    return pixels, (int(columns[0]), int(rows[0]))
