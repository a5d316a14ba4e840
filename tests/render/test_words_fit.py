"""In every language, the words in pictures have their glyphs, fit their room and can be read."""

import pytest

from bot.games import GAMES
from render.language import Language, available, reading_in
from render.picture import Picture
from scripts import samples
from tests.bot import steps
from tests.render.fit import Watcher


def every_picture(game):
    options = dict.fromkeys(GAMES[game].options, True)
    screens = [*steps.tallest(game, 2, 1, **options).values(), *steps.lessons(game)]
    yield from samples.pictures(game)
    yield from (part for screen in screens for part in screen if isinstance(part, Picture))


@pytest.mark.parametrize("code", available())
@pytest.mark.parametrize("game", GAMES)
def test_words_fit(game, code, monkeypatch):
    watcher = Watcher(monkeypatch, (*samples.NAMES, *steps.NAMES))
    # Under another name, so that no picture is remembered from an earlier test.
    with reading_in(Language(code.upper(), available()[code].catalogue)):
        for picture in every_picture(game):
            picture.compose()
    assert len(watcher.written) > 50
    assert not watcher.faults, "\n".join(watcher.faults)
