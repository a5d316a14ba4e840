"""Text as masks, in fonts that come with Hedgerow and never from the system."""

import re
import threading
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import fontpkg
import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray
from PIL import Image, ImageFont

from render import shaping
from render.language import once_a_language, say

Face = Literal["plain", "bold", "title", "world", "shaped"]
# They are letters, and show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0"
# What tells apart two players of one name.
_NUMBER = re.compile(r" \(\d+\)$")
# A font is shared between the threads that draw, and FreeType's faces are not made for that.
_FREETYPE = threading.RLock()


class Lettering(NamedTuple):
    mask: Image.Image
    # From the top of the mask to the middle of a capital letter.
    middle: int


class _Glyph(NamedTuple):
    cover: NDArray[np.uint8]
    # From where its letter begins on the baseline.
    left: int
    top: int


# An open font takes as much memory as hundreds of its glyphs.
@lru_cache(maxsize=8)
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


@lru_cache(maxsize=512)
def width(text: str, face: Face, size: int) -> int:
    if face == "shaped":
        return lettering(text, face, size).mask.width - 4
    # The basic layout has no kerning for these fonts, and would load each glyph anew.
    return round(sum(_advance(letter, face, size) for letter in text))


@lru_cache(maxsize=4096)
def _advance(letter: str, face: Face, size: int) -> float:
    with _FREETYPE:
        return _font(face, size).getlength(letter)


@lru_cache(maxsize=2048)
def _glyph(letter: str, face: Face, size: int) -> _Glyph:
    with _FREETYPE:
        mask, corner = _font(face, size).getmask2(letter, "L", anchor="ls")
    return _Glyph(np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1]), *corner)


@lru_cache(maxsize=16)
def lettering(text: str, face: Face, size: int) -> Lettering:
    baseline = round(size * 1.1)
    if face == "shaped":
        mask = shaping.shaped(text, size, baseline, round(size * 1.6))
        return Lettering(mask, baseline - round(size * 0.35))
    # Names and numbers seldom come twice, but their letters do. Some reach into this margin.
    wide, tall, margin = width(text, face, size) + 4, round(size * 1.45), 2 * size
    line, x = np.zeros((tall + 2 * margin, wide + 2 * margin), np.uint8), margin + 2.0
    start, end, head = margin, margin + wide, margin
    for letter in text:
        cover, left, top = _glyph(letter, face, size)
        left, top = round(x) + left, margin + baseline + top
        under = line[top:, left:][: len(cover), : cover.shape[1]]
        np.maximum(under, cover[: len(under), : under.shape[1]], out=under)
        # A hook or an accent may hang over its letter's box.
        start, end, head = min(start, left), max(end, left + cover.shape[1]), min(head, top)
        x += _advance(letter, face, size)
    middle = margin - head + baseline + round(_glyph("H", face, size).top / 2)
    return Lettering(Image.fromarray(line[head:-margin, start:end]), middle)


def fitted_size(text: str, face: Face, size: int, room: float) -> int:
    """The size, or as much less as it takes for the text to fit."""
    return min(size, max(int(size * room / max(width(text, face, size), 1)), 1))


def wrapped(text: str, face: Face, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=4096)
def has_glyph(face: Face, character: str) -> bool:
    if face == "shaped":
        family = shaping.family_of(character)
        font = _shaped_font(family) if family else _font("world", 24)
    else:
        font = _font(face, 24)
    with _FREETYPE:
        return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


@cache
def _shaped_font(family: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(shaping.font_file(family), 24, layout_engine=ImageFont.Layout.BASIC)


def _spelled(character: str) -> str:
    """An emoji is spelled as its name."""
    latin = anyascii(character)
    return f" {latin.strip(':').replace('_', ' ')} " if re.fullmatch(":.+:", latin) else latin


@lru_cache(maxsize=512)
def drawable(name: str) -> str:
    """A name in characters that our fonts have. Other scripts are spelled in Latin letters.

    >>> drawable("🅦🅡🅔🅝 🌻"), drawable("प्रिया"), drawable("さくら"), drawable("🌻🐝")
    ('WREN', 'प्रिया', 'sakura', 'sunflower bee')
    """
    kept, symbols = [], []
    for character in unicodedata.normalize("NFKC", name):
        kind, latin = unicodedata.category(character)[0], anyascii(character)
        if kind == "C" or character in _FILLERS:
            continue
        # A mark that did not join a Latin letter would only pile up.
        if has_glyph("shaped", character) and (kind != "M" or shaping.family_of(character)):
            kept.append(character)
        elif kind in "LN" or latin.isalnum():
            kept.append(latin if kind != "M" or ord(character) > 0x36F else "")
        elif kind == "S":
            symbols.append(_spelled(character))
    text = "".join(kept)
    if not any(each.isalnum() for each in _NUMBER.sub("", text)):
        text = "".join([*symbols, text])
    return " ".join(text.split())


@lru_cache(maxsize=512)
def face_with(text: str, wanted: Face = "title") -> Face:
    """That face, or else one that has the text's letters."""
    if any(map(shaping.family_of, text)):
        return "shaped"
    return wanted if all(has_glyph(wanted, letter) for letter in text) else "world"


def _to_draw(name: str) -> tuple[str, str]:
    """The name, and any number after it."""
    number = found[0] if (found := _NUMBER.search(name)) else ""
    text = drawable(name.removesuffix(number))
    return text or say("Gardener", context="player without a name"), number


@lru_cache(maxsize=256)
def _cut(start: str, text: str, end: str, size: int, room: int) -> str:
    """Only `text` is shortened."""
    face, whole = face_with(start + text + end), text.removesuffix("…")
    if not whole or width(start + text + end, face, size) <= room:
        return start + text + end

    def keeping(letters: int) -> str:
        return f"{start}{whole[:letters].rstrip()}…{end}"

    more = range(1, len(whole))
    return keeping(bisect(more, room, key=lambda letters: width(keeping(letters), face, size)))


def _letters_shared(one: str, other: str) -> int:
    pairs = zip(one.casefold(), other.casefold(), strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


@once_a_language
def _told_apart(name: str, size: int, room: int, among: tuple[str, ...]) -> str:
    """Where cutting its end off would leave another's beginning, its middle goes instead."""
    text, number = _to_draw(name)
    cut = _cut("", text, number, size, room)
    if cut == text + number or number:
        return cut
    others = [_to_draw(each)[0] for each in among if each != name]
    shared = max((_letters_shared(text, each) for each in others), default=0)
    if shared < len(cut) - 1:
        return cut
    word = text.rfind(" ", 0, shared) + 1
    start = word if shared - word < 2 else shared
    end = _cut(f"{text[0]}…", text[start:], "", size, room)[2:]
    return _cut(text[0], f"{text[1:start].rstrip()}…", end, size, room)


def fitted_name(name: str, size: int, room: int, among: Sequence[str] = ()) -> tuple[str, Face]:
    """A player's name as it can be drawn in `room` pixels, and the face that has its letters."""
    among = tuple(among)
    text = _told_apart(name, size, room, among)
    if "…" in text and name in among:
        others = (_told_apart(each, size, room, among) for each in among if each != name)
        if text in others:
            text = _cut("", _to_draw(name)[0], f" {among.index(name) + 1}", size, room)
    return text, face_with(text)
