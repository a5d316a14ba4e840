import io

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games import GAMES
from render.picture import ALT_LIMIT
from scripts import samples


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_has_words_and_loses_nothing_visible_to_the_palette(game):
    pictures = list(samples.pictures(game))
    assert len({picture.name for picture in pictures}) >= 5
    for picture in pictures:
        assert 0 < len(picture.alt) <= ALT_LIMIT
        saved = Image.open(io.BytesIO(picture.still().draw())).convert("RGB")
        error = ImageStat.Stat(ImageChops.difference(saved, picture.compose())).mean
        assert max(error) < 1.5, f"{picture.name}: run `python -m scripts.palette`"
