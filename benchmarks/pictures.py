"""Drawing a late-game garden, against Pillow's default PNG save of the same pixels."""

import io
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from PIL import Image, ImageChops, ImageStat

from bot.games import GAMES
from engine.rules import Json
from render.picture import Picture
from scripts import samples

GAMES_PLAYED = 20


def late_gardens(name: str, seed: int) -> list[Picture]:
    game, states = GAMES[name], samples.played(name, 1, seed)
    views = (game.rules.view(state, None) for state in states[len(states) * 3 // 4 : -1 : 2])
    return [game.garden(view, samples.NAMES, 0) for view in views]


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure() -> Json:
    """Each picture is drawn once, and is timed before anything else composes it."""
    figures = {}
    for name in GAMES:
        for picture in late_gardens(name, 0):
            picture.draw()
        ours, default, sizes, errors = [], [], [], []
        for picture in (p for seed in range(GAMES_PLAYED) for p in late_gardens(name, seed + 1)):
            ours.append(_seconds(picture.draw))
            pixels, file = picture.compose(), picture.draw()
            pixels.load()
            default.append(_seconds(partial(pixels.save, io.BytesIO(), "PNG")))
            saved = Image.open(io.BytesIO(file)).convert("RGB")
            errors.append(max(ImageStat.Stat(ImageChops.difference(saved, pixels)).mean))
            sizes.append(len(file))
        figures[name] = {
            "ms": 1000 * median(ours),
            "default save ms": 1000 * median(default),
            "ratio": median(ours) / median(default),
            "largest KB": max(sizes) / 1000,
            "worst mean error of 255": max(errors),
        }
    return figures
