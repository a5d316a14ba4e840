"""A tend's chain, blooming wave by wave."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import cos, sin, tau
from typing import NamedTuple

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
from render.seedkeepers import tending as low
from render.seedkeepers.beds import Grid
from render.seedkeepers.garden import GRID, HEADER, Scene, composed, garden_picture
from render.seedkeepers.words import bloom_count

# A chain this long ends in a shower of stars.
BLOOMS_FOR_A_SHOWER = 8


class _Layout(NamedTuple):
    grid: Grid
    composed: Callable[[Scene], Canvas]
    # The same with a running count of blooms.
    counting: Callable[[Scene], Canvas]


def chain_picture(scene: Scene, before: Player) -> Picture:
    """`scene` has a finished tend, which `before` began."""
    large = _Layout(GRID, composed, _counting)
    return replace(garden_picture(scene), frames=lambda: _frames(scene, before, large))


def tending_chain_picture(scene: Scene, before: Player) -> Picture:
    """The same in the picture that a player tends by."""
    return with_chain(low.tending_picture(scene), scene, before, low.GRID, low.composed)


def with_chain(
    picture: Picture, scene: Scene, before: Player, grid: Grid, compose: Callable[[Scene], Canvas]
) -> Picture:
    """The same in any picture that `compose` makes of a moment, with its garden on `grid`."""
    return replace(picture, frames=lambda: _frames(scene, before, _Layout(grid, compose, compose)))


def after_a_chain(picture: Picture, scene: Scene, before: Player) -> Picture:
    """A picture that opens with a chain in the large garden."""

    def frames() -> Iterator[Frame]:
        last = picture.compose()
        for image, time in _frames(scene, before, _Layout(GRID, composed, _counting)):
            canvas = Canvas(last.height)
            canvas.inset(image, 0, 0, WIDTH, HEADER + WIDTH)
            yield Frame(canvas.image, time or 900)
        yield Frame(last, 0)

    return replace(picture, frames=frames)


def _frames(scene: Scene, before: Player, layout: _Layout) -> Iterator[Frame]:
    whole, grid = scene.tending, layout.grid
    assert whole is not None

    def drawn(chains: tuple[Chain, ...], lines: tuple[Line, ...]) -> tuple[Canvas, Tending]:
        tending = replace(whole, chains=chains, watered=lines)
        # Seeds that were never planted are not shown in hand.
        discarding = bool(whole.seeds_left)
        moment = replace(
            scene, player=before.after(tending), tending=tending, discarding=discarding
        )
        return layout.counting(moment), tending

    watering = len(whole.chains) - len(whole.watered)
    # A Clover or an Earthworm may have set the chain off before the watering.
    first = next(i for i, chain in enumerate(whole.chains) if chain.blooms or i == watering)
    yield Frame(drawn(whole.chains[:first], ())[0].image, 350)
    for index, chain in enumerate(whole.chains[first:], first):
        earlier, lines = whole.chains[:index], whole.watered[: max(index + 1 - watering, 0)]
        if lines:
            canvas, tending = drawn(earlier, lines)
            for plot in dict.fromkeys((*lines[-1].plots, *chain.waves[0].grew)):
                _rain(canvas, grid, plot)
            yield Frame(canvas.image, 450)
        # The longer a chain runs, the quicker it gets.
        for count, wave in enumerate(chain.waves, 1):
            canvas, tending = drawn((*earlier, Chain(chain.waves[:count])), lines)
            time = max(420 - 30 * count, 200)
            if wave.bloomed:
                popping = Canvas.of(canvas.image)
                for plot in wave.bloomed:
                    _pop(popping, grid, tending, plot)
                yield Frame(popping.image, time)
            yield Frame(canvas.image, time // 2)
    if len(whole.blooms) >= BLOOMS_FOR_A_SHOWER:
        for step in range(4):
            canvas = layout.composed(scene)
            _shower(canvas, grid, whole, step)
            yield Frame(canvas.image, 1100 if step == 3 else 130)
    yield Frame(layout.composed(scene).image, 0)


def _rain(canvas: Canvas, grid: Grid, plot: Plot) -> None:
    (x, y), scale = grid.centre(*plot), grid.cell / GRID.cell
    for across, down, size in ((-28, -30, 34), (26, -18, 42), (-6, 20, 30)):
        canvas.sprite(ART / "droplet", x + across * scale, y + down * scale, size * scale)


def _pop(canvas: Canvas, grid: Grid, tending: Tending, plot: Plot) -> None:
    (x, y), cell = grid.centre(*plot), grid.cell
    canvas.sprite(flower(tending.garden.plantings[plot].plant), x, y - cell / 10, cell * 1.4)
    for ray in range(5):
        angle, reach = tau * (ray + 0.4) / 5, cell * 0.63
        canvas.sprite(ART / "sparkle", x + reach * sin(angle), y - reach * cos(angle), cell / 4)


def _counting(scene: Scene) -> Canvas:
    """The running count, where the name usually is."""
    canvas, tending = composed(scene), scene.tending
    if tending and tending.blooms:
        canvas.box(0, 0, WIDTH - 324, HEADER, colours.PAPER, radius=0)
        count = len(tending.blooms)
        words = (
            say_plural("{count} bloom!", "{count} blooms!", count)
            if tending.stars
            else bloom_count(count)
        )
        canvas.text(
            words,
            18,
            HEADER / 2 + 2,
            50,
            colours.DEEP_GREEN,
            face="title",
            align="left",
            room=WIDTH - 350,
        )
    return canvas


def _shower(canvas: Canvas, grid: Grid, tending: Tending, step: int) -> None:
    """One star flies out of the pond for each that was earned."""
    x, y = grid.centre(3.5, 3.5)
    for star in range(tending.stars):
        angle = tau * star / tending.stars
        reach = (150 + 0.46 * grid.cell * step) * (1 - star % 2 * 0.22)
        canvas.sprite(ART / "star", x + reach * sin(angle), y - reach * cos(angle), 48 + 10 * step)
    canvas.disc(x, y, 236, colours.CREAM, colours.GOLD, 10)
    canvas.text(str(len(tending.blooms)), x, y - 22, 110, colours.DEEP_GREEN, face="title")
    unit = say_plural("bloom!", "blooms!", len(tending.blooms), context="under a number")
    canvas.text(unit, x, y + 54, 40, colours.DEEP_GREEN, face="title", room=180)
