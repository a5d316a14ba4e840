"""A tend's chain, blooming wave by wave."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, sin, tau

from engine.seedkeepers.garden import Chain
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Line, Plot
from engine.seedkeepers.tending import Tending
from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.encoding import Frame
from render.language import say_plural
from render.picture import Picture
from render.seedkeepers import flower
from render.seedkeepers.garden import GRID, HEADER, Scene, composed, garden_picture
from render.seedkeepers.words import bloom_count

# A chain this long ends in a shower of stars.
BLOOMS_FOR_A_SHOWER = 8
GLORIOUS = BLOOMS_FOR_A_SHOWER  # Its name in 0.1.0.


def chain_picture(scene: Scene, before: Player) -> Picture:
    """`scene` has a finished tend, which `before` began."""
    return replace(garden_picture(scene), frames=lambda: _frames(scene, before))


def _frames(scene: Scene, before: Player) -> Iterator[Frame]:
    whole = scene.tending
    assert whole is not None

    def drawn(chains: tuple[Chain, ...], lines: tuple[Line, ...]) -> tuple[Canvas, Tending]:
        tending = replace(whole, chains=chains, watered=lines)
        canvas = composed(replace(scene, player=before.after(tending), tending=tending))
        return canvas, tending

    watering = len(whole.chains) - len(whole.watered)
    # A Clover or an Earthworm may have set the chain off before the watering.
    first = next(i for i, chain in enumerate(whole.chains) if chain.blooms or i == watering)
    yield Frame(drawn(whole.chains[:first], ())[0].image, 350)
    for index, chain in enumerate(whole.chains[first:], first):
        earlier, lines = whole.chains[:index], whole.watered[: max(index + 1 - watering, 0)]
        if lines:
            canvas, tending = drawn(earlier, lines)
            _count(canvas, tending)
            for plot in dict.fromkeys((*lines[-1].plots, *chain.waves[0].grew)):
                _rain(canvas, plot)
            yield Frame(canvas.image, 450)
        # The longer a chain runs, the quicker it gets.
        for count, wave in enumerate(chain.waves, 1):
            canvas, tending = drawn((*earlier, Chain(chain.waves[:count])), lines)
            _count(canvas, tending)
            time = max(420 - 30 * count, 200)
            if wave.bloomed:
                popping = Canvas.of(canvas.image)
                for plot in wave.bloomed:
                    _pop(popping, tending, plot)
                yield Frame(popping.image, time)
            yield Frame(canvas.image, time // 2)
    if len(whole.blooms) >= BLOOMS_FOR_A_SHOWER:
        for step in range(4):
            canvas = composed(scene)
            _shower(canvas, whole, step)
            yield Frame(canvas.image, 1100 if step == 3 else 130)
    yield Frame(composed(scene).image, 0)


def _rain(canvas: Canvas, plot: Plot) -> None:
    x, y = GRID.centre(*plot)
    for across, down, size in ((-28, -30, 34), (26, -18, 42), (-6, 20, 30)):
        canvas.sprite(ART / "droplet", x + across, y + down, size)


def _pop(canvas: Canvas, tending: Tending, plot: Plot) -> None:
    x, y = GRID.centre(*plot)
    canvas.sprite(flower(tending.garden.plantings[plot].plant), x, y - 12, GRID.cell * 1.4)
    for ray in range(5):
        angle = tau * (ray + 0.4) / 5
        canvas.sprite(ART / "sparkle", x + 76 * sin(angle), y - 76 * cos(angle), 30)


def _count(canvas: Canvas, tending: Tending) -> None:
    """The running count, where the name usually is."""
    if tending.blooms:
        canvas.box(0, 0, WIDTH - 324, HEADER, colours.PAPER, radius=0)
        count = len(tending.blooms)
        words = (
            say_plural("{count} bloom!", "{count} blooms!", count)
            if tending.stars
            else bloom_count(count)
        )
        canvas.text(words, 18, HEADER / 2 + 2, 50, colours.DEEP_GREEN, face="title", align="left")


def _shower(canvas: Canvas, tending: Tending, step: int) -> None:
    """One star flies out of the pond for each that was earned."""
    x, y = GRID.centre(3.5, 3.5)
    for star in range(tending.stars):
        angle, reach = tau * star / tending.stars, (150 + 55 * step) * (1 - star % 2 * 0.22)
        canvas.sprite(ART / "star", x + reach * sin(angle), y - reach * cos(angle), 48 + 10 * step)
    canvas.disc(x, y, 236, colours.CREAM, colours.GOLD, 10)
    canvas.text(str(len(tending.blooms)), x, y - 22, 110, colours.DEEP_GREEN, face="title")
    unit = say_plural("bloom!", "blooms!", len(tending.blooms), context="under a number")
    canvas.text(unit, x, y + 54, 40, colours.DEEP_GREEN, face="title")
