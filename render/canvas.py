"""A sheet to compose sprites, boxes and text on."""

import io
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from pathlib import Path
from typing import Literal

import resvg_py
from PIL import Image

from render import colours
from render.computers import Computer
from render.language import say_plural
from render.layers import Layer
from render.lettering import Face, face_with, fitted_name, fitted_size, lettering, wrapped
from render.lettering import width as width_of
from render.sheet import Sheet, Step, as_it_is

# Twice the width at which a phone shows a picture.
WIDTH = 840
SMALL_BOX = 50 * 50
SMALLEST_CAPTION = 22

Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}


class Art(str):
    """The path of a folder of drawings, or of one without its suffix. A Path is slow to join."""

    __slots__ = ()

    @classmethod
    def beside(cls, module: str) -> "Art":
        return cls(Path(module).parent / "art")

    def __truediv__(self, name: str) -> "Art":
        return Art(f"{self}/{name}")


ART = Art.beside(__file__)


def rasterised(svg: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def drawing(source: Art | Path, width: int, tint: str = "none") -> Image.Image:
    svg = Path(source).with_suffix(".svg").read_text("utf-8")
    return rasterised(svg.replace("currentColor", tint), width)


@lru_cache(maxsize=640)
def _sprite(source: Art | Path, width: int, tint: str) -> Layer:
    return Layer(partial(drawing, source, width, tint))


def _box(width: int, height: int, radius: int, fill: str, edge: str, line: int) -> Image.Image:
    # Pillow's own rounded rectangles have jagged corners.
    return rasterised(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{line}"/></svg>',
        width,
    )


@lru_cache(maxsize=256)
def _corner(right: int, low: int, size: int, radius: int, fill: str, edge: str, line: int) -> Layer:
    quarter = right * size, low * size, (right + 1) * size, (low + 1) * size
    return Layer(lambda: _box(2 * size, 2 * size, radius, fill, edge, line).crop(quarter))


@lru_cache(maxsize=640)
def _text(text: str, face: Face, size: float, room: float | None) -> tuple[Layer, int]:
    """With how far down the middle of its capitals is."""
    face = face_with(text, face)
    size = fitted_size(text, face, round(size), room) if room else round(size)
    return Layer(partial(_letters, text, face, size)), lettering(text, face, size).middle


def _letters(text: str, face: Face, size: int) -> Image.Image:
    return lettering(text, face, size).mask


@lru_cache(maxsize=512)
def _box_steps(
    width: float, height: float, radius: float, fill: str, edge: str, line: int
) -> list[Step]:
    """For a box whose top left corner is at 0, 0."""
    line = 0 if edge == "none" else line
    width, height, radius = map(round, (width, height, radius))
    corner = max(radius + line, 1)
    if width * height < SMALL_BOX or 2 * corner >= min(width, height):
        whole = Layer(partial(_box, width, height, radius, fill, edge, line))
        return [(0, 0, width, height, whole, "")]
    # A large box is four small corners and plain fills, which is quicker and takes less memory.
    steps: list[Step] = []
    across, down = width - 2 * corner, height - 2 * corner
    if fill != "none":
        steps += [(corner, 0, across, height, None, fill), (0, corner, width, down, None, fill)]
    for far in (0, 1) if line else ():
        steps.append((corner, far * (height - line), across, line, None, edge))
        steps.append((far * (width - line), corner, line, down, None, edge))
    for right, low in product((0, 1), repeat=2):
        layer = _corner(right, low, corner, radius, fill, edge, line)
        steps.append((right * (width - corner), low * (height - corner), corner, corner, layer, ""))
    return steps


class Canvas:
    """Sprites and discs are placed by their centre, boxes by their top left corner."""

    def __init__(self, height: int, width: int = WIDTH, ground: str = colours.PAPER) -> None:
        self.image: Image.Image = Sheet(width, height, ground)

    @classmethod
    def of(cls, image: Image.Image) -> "Canvas":
        """A copy, to draw on."""
        canvas = cls(image.height, image.width)
        canvas.inset(image, 0, 0, *image.size)
        return canvas

    def _add(self, step: Step) -> None:
        if isinstance(self.image, Sheet):
            self.image.add(step)
        else:
            self.image = Canvas.of(self.image).image
            self._add(step)

    def layer(self, layer: Layer, x: int, y: int, colour: str = "") -> None:
        """By its top left corner. A mask needs a colour."""
        self._add((x, y, *layer.size, layer, colour))

    def inset(self, image: Image.Image, x: int, y: int, width: int, height: int) -> None:
        """So much of an image, from its top left corner. Another canvas's is quickest."""
        self._add((x, y, width, height, as_it_is(image, width, height), ""))

    def backdrop(self, source: Art) -> None:
        """A drawing that has the shape of the canvas. Unlike a sprite, it is not kept."""
        self._add((0, 0, *self.image.size, partial(drawing, source, self.image.width), ""))

    def paste(self, image: Image.Image, x: float, y: float) -> None:
        width, height = image.size
        self.inset(image, round(x - width / 2), round(y - height / 2), width, height)

    def sprite(
        self, source: Art | Path, x: float, y: float, width: float, tint: str = "none"
    ) -> None:
        layer = _sprite(source, round(width), tint)
        wide, tall = layer.size
        self._add((round(x - wide / 2), round(y - tall / 2), wide, tall, layer, ""))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        *,
        radius: float = 16,
        edge: str = "none",
        line: int = 3,
    ) -> None:
        x, y = round(x), round(y)
        steps = _box_steps(width, height, radius, fill, edge, line)
        for across, down, wide, tall, what, colour in steps:
            self._add((x + across, y + down, wide, tall, what, colour))

    def disc(
        self, x: float, y: float, size: float, fill: str, edge: str = "none", line: int = 3
    ) -> None:
        self.box(x - size / 2, y - size / 2, size, size, fill, radius=size, edge=edge, line=line)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = colours.INK,
        *,
        face: Face = "bold",
        align: Align = "centre",
        room: float | None = None,
    ) -> int:
        """Write one line whose capitals are centred on `y`, and return its width."""
        layer, middle = _text(text, face, size, room)
        wide, tall = layer.size
        self._add((round(x - wide * _ALIGNED[align]), round(y - middle), wide, tall, layer, colour))
        return wide

    def paragraph(
        self, text: str, x: float, y: float, size: int, room: int, lines: int | None = None
    ) -> None:
        """It is made smaller until it has no more than so many `lines`."""
        face = face_with(text, "plain")
        while len(rows := wrapped(text, face, size, room)) > (lines or len(rows)) and size > 8:
            size -= 1
        for number, line in enumerate(rows):
            self.text(line, x, y + number * size * 1.2, size, face=face, align="left", room=room)

    def name(
        self,
        name: str,
        x: float,
        y: float,
        size: int,
        room: float,
        among: Sequence[str] = (),
        align: Align = "left",
    ) -> None:
        """`among` are the names of the same picture, from which it has to be told apart."""
        if isinstance(name, Computer):
            self._computer(name, x, y, size, room, align)
        else:
            text, face = fitted_name(name, size, round(room), among)
            self.text(text, x, y, size, colours.DEEP_GREEN, face=face, align=align, room=room)

    def _computer(
        self, name: Computer, x: float, y: float, size: int, room: float, align: Align
    ) -> None:
        """A portrait in a robot's head, whose lights show its level where words would not fit."""
        portrait, face = round(min(size * 1.65, room * 0.3)), face_with(name.called)
        small = max(round(size * 0.62), SMALLEST_CAPTION)
        indent = portrait * 1.08
        # The name gives up a quarter of its size to make room for a caption.
        least = indent + width_of(name.called, face, size) * 0.75
        wide = {
            each: width_of(each, face_with(each, "plain"), small) + 14 for each in name.captions
        }
        caption = next((each for each in wide if least + wide[each] <= room), "")
        size = fitted_size(name.called, face, size, room - indent - wide.get(caption, 0))
        used = indent + width_of(name.called, face, size)
        x -= (used + wide.get(caption, 0)) * _ALIGNED[align]
        middle, art = x + portrait / 2, ART / "computers"
        self.sprite(art / name.level, middle, y - portrait * 0.04, portrait)
        self.sprite(art / name.creature, middle, y - portrait * 0.06, portrait * 0.68)
        self.text(
            name.called, x + indent, y, size, colours.DEEP_GREEN, face=face, align="left", room=room
        )
        if caption:
            self.text(caption, x + used + 10, y + 3, small, face="plain", align="left", room=room)

    def score(self, score: int | None, y: float, margin: int = 14) -> None:
        """A score, at the right of a header. None is one that is not told."""
        right = self.image.width + 14 - margin
        self.box(right - 186, y - 32, 172, 64, colours.HEDGE, radius=32)
        text = "?" if score is None else str(score).replace("-", "−")
        self.text(text, right - 84, y, 44, colours.CREAM, face="title", align="right")
        unit = say_plural("pts", "pts", 2 if score is None else score, context="after a score")
        self.text(unit, right - 80, y + 6, 26, colours.CREAM, align="left", room=54)

    def heading(self, text: str, y: float = 50) -> None:
        """A centred title between two sprigs."""
        middle = self.image.width / 2
        reach = (
            self.text(
                text, middle, y, 48, colours.DEEP_GREEN, face="title", room=self.image.width - 300
            )
            / 2
            + 84
        )
        self.sprite(ART / "sprig", middle + reach, y, 130)
        self.sprite(ART / "sprig-left", middle - reach, y, 130)
