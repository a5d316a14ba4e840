import io

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games import GAMES
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS, row
from render import encoding, palette
from render.picture import ALT_LIMIT
from render.seedkeepers.blooming import chain_picture
from render.seedkeepers.garden import GRID, Scene
from render.seedkeepers.picking import picking_picture
from render.sheet import indices_of
from render.timelapse import timelapse
from scripts import samples
from tests.bot.steps import LARGE
from tests.engine.seedkeepers.sketches import haul


def paletted(image):
    return palette.as_image(indices_of(image))


@pytest.mark.parametrize("friends", [False, True])
def test_a_chain_before_the_next_pick_shows_the_whole_garden(friends):
    board = samples.played("seedkeepers", 2, friends=friends)[0].board
    assert picking_picture(board, ["Wren", "Robin"], 0).compose().height >= GRID.centre(7, 7)[1]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_picture_has_words_and_loses_nothing_visible_to_the_palette(game):
    pictures = list(samples.pictures(game))
    assert len({picture.name for picture in pictures}) >= (5 if game in LARGE else 4)
    for picture in pictures:
        assert 0 < len(picture.alt) <= ALT_LIMIT
        saved = Image.open(io.BytesIO(picture.still().draw())).convert("RGB")
        error = ImageStat.Stat(ImageChops.difference(saved, picture.compose())).mean
        assert max(error) < 1.5, f"{picture.name}: run `python -m scripts.palette`"


@pytest.mark.long
def test_an_animation_that_would_be_too_large_loses_frames_and_keeps_its_end(monkeypatch):
    before = Player(Garden(dict.fromkeys(PLOTS, Planting(Plant.MUSHROOM, 2, False))))
    tending = before.begin_tend(haul("M1")).water(row(1))
    picture = chain_picture(Scene("Wren", before.after(tending), (), tending), before)
    whole = picture.draw()
    assert len(whole) < 1_000_000
    monkeypatch.setattr(encoding, "LARGEST_GIF", len(whole) * 2 // 3)
    cut = picture.draw()
    assert len(cut) < len(whole) * 2 // 3
    animation = Image.open(io.BytesIO(cut))
    animation.seek(animation.n_frames - 1)
    end = paletted(picture.compose())
    assert animation.convert("RGB").tobytes() == end.convert("RGB").tobytes()


@pytest.mark.parametrize("kind", ["chain", *GAMES])
def test_an_animation_at_rest_shows_the_final_garden(kind):
    if kind == "chain":
        before = Player(Garden(dict.fromkeys(row(2).plots, Planting(Plant.SUNFLOWER, 1, False))))
        tending = before.begin_tend(haul("M2")).water(row(2))
        picture = chain_picture(Scene("Wren", before.after(tending), (), tending), before)
    else:
        views = [GAMES[kind].rules.view(state, None) for state in samples.played(kind, 1)]
        picture = timelapse(GAMES[kind].growth(views, ["Wren"], 0)[::4])
    animation = Image.open(io.BytesIO(picture.draw()))
    end = paletted(picture.compose()).convert("RGB").tobytes()
    assert animation.convert("RGB").tobytes() == end
    animation.seek(1)
    assert animation.convert("RGB").tobytes() != end
