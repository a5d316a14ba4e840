"""Composing in the palette's colours gives what Pillow would."""

import io
from random import Random

import numpy as np
import pytest
from PIL import Image

from render import colours, encoding, palette
from render.canvas import ART, Canvas, _box

INKS = (colours.GOLD, colours.HEDGE, colours.CREAM, colours.WATER)


def scribbled(seed):
    """Boxes, sprites, words and other canvases, some of them over the edges."""
    rng, canvas, stamp = Random(seed), Canvas(200, 300), Canvas(40, 60, colours.LAWN)
    stamp.sprite(ART / "tick", 30, 20, 30)
    for _ in range(8):
        x, y, size = rng.randint(-60, 330), rng.randint(-60, 230), rng.randint(20, 160)
        canvas.box(x, y, size, 110, rng.choice(INKS), edge=rng.choice(INKS))
        canvas.sprite(ART / "star", y, x, size)
        canvas.text("Wren", x, y, 30)
        canvas.paste(stamp.image, rng.randint(-40, 330), y)
    return canvas


def saved(canvas):
    return Image.open(io.BytesIO(encoding.png(canvas.image)))


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_canvas_looks_as_it_does_in_full_colour(seed):
    difference = np.asarray(saved(scribbled(seed)).convert("RGB"), int) - scribbled(seed).image
    assert np.abs(difference).mean() < 1.5


@pytest.mark.parametrize("fill", ["none", colours.GOLD])
def test_a_large_box_of_corners_and_fills_is_the_box_drawn_whole(fill):
    pieces, whole = Canvas(120, 200), Canvas(120, 200)
    pieces.box(10, 10, 180, 100, fill, edge=colours.INK, line=4)
    whole.inset(_box(180, 100, 16, fill, colours.INK, 4), 10, 10, 180, 100)
    assert np.abs(np.asarray(pieces.image, int) - whole.image).mean() < 0.1


def test_drawing_on_a_canvas_leaves_its_earlier_copies_alone():
    canvas = scribbled(1)
    before, copy = saved(canvas).tobytes(), Canvas.of(canvas.image)
    canvas.box(0, 0, 300, 200, colours.INK)
    assert saved(copy).tobytes() == before != saved(canvas).tobytes()


def test_what_pillow_draws_on_a_canvas_is_saved_too():
    canvas = scribbled(1)
    canvas.image.paste(colours.INK, (0, 0, 10, 10))
    canvas.box(20, 0, 10, 10, colours.GOLD, radius=0)
    pixels = [saved(canvas).getpixel(at) for at in ((5, 5), (25, 5))]
    assert pixels == [palette.index_of(colours.INK), palette.index_of(colours.GOLD)]
