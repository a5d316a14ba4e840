"""Text as masks, in fonts that come with Hedgerow and never from the system."""

import threading
import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import fontpkg
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from render.language import say

Face = Literal["plain", "bold", "title", "world"]
# A font is shared between the threads that draw, and FreeType's faces are not made for that.
_FREETYPE = threading.RLock()


class Lettering(NamedTuple):
    mask: Image.Image
    # From the top of the mask to the middle of a capital letter.
    middle: int


@cache
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    family, weight, axes = {
        "plain": ("Atkinson Hyperlegible", 400, []),
        "bold": ("Atkinson Hyperlegible", 700, []),
        "title": ("Fraunces", 400, [18.0, 680, 100, 0]),
        "world": ("Noto Sans", 400, [700.0, 100]),
    }[face]
    # The basic layout is in every build of Pillow, so that a picture is the same on every host.
    path = fontpkg.path(family, weight)
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if axes:
        font.set_variation_by_axes(axes)
    return font


@lru_cache(maxsize=2048)
def width(text: str, face: Face, size: int) -> int:
    with _FREETYPE:
        return round(_font(face, size).getlength(text))


@lru_cache(maxsize=1024)
def lettering(text: str, face: Face, size: int) -> Lettering:
    with _FREETYPE:
        font = _font(face, size)
        baseline = round(size * 1.1)
        mask = Image.new("L", (width(text, face, size) + 4, round(size * 1.45)))
        ImageDraw.Draw(mask).text((2, baseline), text, 255, font, anchor="ls")
        return Lettering(mask, baseline + round(font.getbbox("H", anchor="ls")[1] / 2))


def fitted_size(text: str, face: Face, size: int, room: float) -> int:
    """The size, or as much less as it takes for the text to fit."""
    return min(size, max(int(size * room / max(width(text, face, size), 1)), 1))


def wrapped(text: str, face: Face, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=4096)
def has_glyph(face: Face, character: str) -> bool:
    def drawn(text: str) -> bytes:
        return lettering.__wrapped__(text, face, 24).mask.tobytes()

    return drawn(character) != drawn("\U0010ffff")


def drawable(name: str) -> str:
    """A name in characters that our fonts have. Other scripts are spelled in Latin letters.

    >>> drawable("Ⓦⓡⓔⓝ 🌻"), drawable("Зоя"), drawable("さくら")
    ('Wren', 'Зоя', 'sakura')
    """
    kept = []
    for character in unicodedata.normalize("NFKC", name):
        kind = unicodedata.category(character)[0]
        # Marks that did not join a letter pile up, and Devanagari needs shaping that we lack.
        if kind in "CM" or character == "\u3164" or character == "\u1160":
            continue
        shaped = "DEVANAGARI" in unicodedata.name(character, "")
        if not shaped and has_glyph("world", character):
            kept.append(character)
        elif kind in "LN":
            kept.append(anyascii(character))
    return " ".join("".join(kept).split())


def fitted_name(name: str, size: int, room: int) -> tuple[str, Face]:
    """A player's name as it can be drawn in `room` pixels, and the face that has its letters."""
    text = drawable(name) or say("Gardener", context="player without a name")
    face: Face = "title" if all(has_glyph("title", letter) for letter in text) else "world"
    while len(text) > 1 and width(text, face, size) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, face
