import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games import GAMES
from engine.seedkeepers.garden import Chain, Garden, Planting, Wave
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS, row
from render.picture import ALT_LIMIT
from render.seedkeepers.blooming import chain_picture
from render.seedkeepers.garden import Scene
from scripts import samples
from tests.engine.seedkeepers.sketches import haul

BLOOM = Planting(Plant.MUSHROOM, 3, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_has_words_and_loses_nothing_visible_to_the_palette(game):
    pictures = list(samples.pictures(game))
    assert len({picture.name for picture in pictures}) >= 5
    for picture in pictures:
        assert 0 < len(picture.alt) <= ALT_LIMIT
        saved = Image.open(io.BytesIO(picture.still().draw())).convert("RGB")
        error = ImageStat.Stat(ImageChops.difference(saved, picture.compose())).mean
        assert max(error) < 1.5, f"{picture.name}: run `python -m scripts.palette`"


def test_the_slowest_chain_of_a_whole_garden_stays_under_a_megabyte():
    garden = Garden(dict.fromkeys(PLOTS, Planting(Plant.MUSHROOM, 2, False)), {})
    before = Player(garden, nectar_gathered=0)
    tending = before.begin_tend(haul("M1")).water(row(1))
    waves = [
        Wave((plot,), (plot,), Garden(garden.plantings | dict.fromkeys(PLOTS[: n + 1], BLOOM)))
        for n, plot in enumerate(PLOTS)
    ]
    tending = replace(tending, chains=(Chain(tuple(waves)),))
    picture = chain_picture(Scene("Wren", before.after(tending), (), tending), before)
    drawn = picture.draw()
    assert len(drawn) < 1_000_000
    animation = Image.open(io.BytesIO(drawn))
    assert 20 < animation.n_frames < len(list(picture.frames()))
