"""Each step fits a phone's screen, as measured in a browser."""

import os
from functools import partial

import pytest
from PIL import Image

from bot.games import GAMES
from bot.screens.parts import Row
from render.picture import Picture
from scripts.demo_page import BROWSER
from scripts.phone import heights
from scripts.samples import every_option
from tests.bot import steps

TALLEST = 700


def letters_in(screen):
    labels = [each.label for part in screen if isinstance(part, Row) for each in part.buttons]
    return sum(len(each) for each in (*screen, *labels) if isinstance(each, str))


@pytest.mark.long
@pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="needs Chromium")
@pytest.mark.parametrize("game", GAMES)
async def test_every_step_has_one_picture_and_fits_700_pixels_at_400(game):
    """In the language in which it is wordiest. `ONLY_LANGUAGE` has them all measured in one."""
    every = steps.tallest(game, 4, 1, **every_option(game, 4))
    assert len(every) > (12 if game in steps.LARGE else 1)
    every |= {f"lesson {n}": each for n, each in enumerate(steps.lessons(game), 1)}
    every |= steps.hints(game)
    screens = {}
    for name, each in every.items():
        language, screen = max(each.items(), key=lambda pair: letters_in(pair[1]))
        screens[f"{name} in {language.code}"] = screen
    for name, screen in screens.items():
        (picture,) = (part for part in screen if isinstance(part, Picture))
        width, height = picture.compose().size
        assert height <= 1.1 * width, name
        # A blank of the same shape is as tall on the page, and far quicker to get there.
        blank = partial(Image.new, "RGB", (width // 2, (height + 1) // 2))
        screen[screen.index(picture)] = Picture(picture.name, name, blank)
    measured = await heights(screens)
    assert {name: each.step for name, each in measured.items() if each.step > TALLEST} == {}
    print(f"{len(measured)} steps, {min(measured.values())} to {max(measured.values())}")
