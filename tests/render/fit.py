"""Watching what pictures write, for words that lack a glyph, do not fit or are too small."""

import re
from itertools import combinations
from typing import NamedTuple

from render import canvas, lettering
from render.layers import Layer

# Of a picture that is 840 px wide.
SMALLEST = 20
_WORD = re.compile(r"[^\W\d]{2}")


class Written(NamedTuple):
    text: str
    size: int
    left: int
    right: int
    y: float

    def meets(self, other):
        beside = self.right - 4 <= other.left or other.right - 4 <= self.left
        return not beside and abs(self.y - other.y) < 0.35 * (self.size + other.size)


class Watcher:
    def __init__(self, monkeypatch, names):
        self.written, self._faults = {}, set()
        self._names = names = set(names)
        text, add, fitted = canvas.Canvas.text, canvas.Canvas._add, canvas.fitted_name

        def writing(on, words, *arguments, **named):
            if _WORD.search(words) and "room" not in named and words not in names:
                self._faults.add(f"{words!r} is given no room")
            return text(on, words, *arguments, **named)

        def placing(on, step):
            left, top, width, _, what, _ = step
            if isinstance(what, Layer) and getattr(what.make, "func", None) is canvas._letters:
                words, face, height = what.make.args
                middle = top + lettering.lettering(words, face, height).middle
                self._note(on, Written(words, height, left, left + width, middle), face)
            return add(on, step)

        def fitting(name, *arguments):
            found = fitted(name, *arguments)
            if "…" in found[0] and name not in names:
                self._faults.add(f"{found[0]!r} is cut")
            self._names.add(found[0])
            return found

        monkeypatch.setattr(canvas.Canvas, "text", writing)
        monkeypatch.setattr(canvas.Canvas, "_add", placing)
        monkeypatch.setattr(canvas, "fitted_name", fitting)

    def _note(self, on, one, face):
        if not all(lettering.has_glyph(face, each) for each in one.text):
            self._faults.add(f"{one.text!r} lacks a glyph")
        # An animation writes over a player's name on purpose.
        if _WORD.search(one.text) and one.text not in self._names and "…" not in one.text:
            self.written.setdefault(on, set()).add(one)
            if one.size < SMALLEST or one.left < 0 or one.right > on.image.width:
                self._faults.add(f"{one.text!r} is too long, at {one.size} px")

    @property
    def faults(self):
        pairs = (pair for each in self.written.values() for pair in combinations(sorted(each), 2))
        return sorted(
            self._faults | {f"{a.text!r} meets {b.text!r}" for a, b in pairs if a.meets(b)}
        )
