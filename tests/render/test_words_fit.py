"""In every language, the words in pictures have their glyphs, fit their room and can be read."""

import pytest

from bot.games import GAMES
from render.language import reading_in
from render.picture import Picture
from scripts import samples
from tests.bot import steps
from tests.render.fit import Watcher


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_words_fit(game, monkeypatch):
    watcher = Watcher(monkeypatch, (*samples.NAMES, *steps.NAMES))
    # Under other names, so that no picture is remembered from an earlier test.
    fresh = [each._replace(code=each.code.upper()) for each in steps.LANGUAGES]
    monkeypatch.setattr(steps, "LANGUAGES", fresh)
    options = samples.every_option(game, 2)
    for step in (
        steps.in_each_language(lambda: [*samples.pictures(game)]),
        *steps.tallest(game, 2, 1, **options).values(),
        *steps.lessons(game),
        *steps.puzzles(game),
    ):
        for language, screen in step.items():
            with reading_in(language):
                [part.compose() for part in screen if isinstance(part, Picture)]
    assert len(watcher.written) > 50
    assert not watcher.faults, "\n".join(watcher.faults)
