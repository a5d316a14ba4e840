"""The pictures of the help pages and the lobby."""

from PIL import Image

from engine.phrases import phrase
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import Plot, row
from render import canvas as shared
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import once_a_language, points, say, translated
from render.picture import Picture
from render.seedkeepers import flower
from render.seedkeepers.beds import Grid, Marks, draw_planting, draw_plot
from render.seedkeepers.words import plant_facts

_BEFORE = Garden(
    {
        Plot(2, 2): Planting(Plant.SUNFLOWER, 1, False),
        Plot(2, 3): Planting(Plant.LAVENDER, 0, False),
        Plot(2, 4): Planting(Plant.MUSHROOM, 0, False),
        Plot(2, 5): Planting(Plant.ROSE, 0, False),
    }
)
_CAPTIONS = (
    phrase("An orange ring: one pip short of blooming."),
    phrase("Water the row. All grow 1, and the Sunflower blooms."),
    phrase("It lifts its row, so the Lavender blooms too."),
    phrase("That sets off the Mushroom. 3 blooms earn a star!"),
)


def banner() -> Picture:
    return Picture("seedkeepers", say("Seedkeepers: a border of six plants in bloom."), _banner)


def chain_guide() -> Picture:
    lines = (say("How a chain runs."), *map(translated, _CAPTIONS))
    return Picture("chain", "\n".join(lines), _chain)


def plants_guide() -> Picture:
    lines = (
        say(
            "{plant}: {facts}. {effect}",
            plant=plant.label,
            facts=plant_facts(plant),
            effect=plant.wording,
        )
        for plant in Plant
    )
    return Picture("plants", "\n".join(lines), _plants)


@once_a_language
def _banner() -> Image.Image:
    canvas = Canvas(290)
    canvas.heading(say("Seedkeepers"), 58)
    canvas.box(14, 232, WIDTH - 28, 46, colours.LEAF, radius=23)
    for index, plant in enumerate(Plant):
        canvas.sprite(flower(plant), 88 + index * 133, 190, 156)
    return canvas.image


@once_a_language
def _chain() -> Image.Image:
    waves = _BEFORE.water(row(2)).waves
    steps = [(_BEFORE, Marks()), *((wave.garden, Marks(bloomed=wave.bloomed)) for wave in waves)]
    canvas = Canvas(96 + 4 * 184)
    canvas.heading(say("How a chain runs"))
    for index, ((garden, marks), caption) in enumerate(zip(steps, _CAPTIONS, strict=False)):
        y = 96 + index * 184
        canvas.text(translated(caption), WIDTH / 2, y + 18, 30, face="plain", room=WIDTH - 24)
        canvas.box(112, y + 42, 616, 132, colours.LAWN, radius=24)
        canvas.sprite(shared.ART / ("droplet-full" if index else "droplet"), 64, y + 100, 84)
        canvas.text("2", 64, y + 111, 36, colours.CREAM if index else colours.INK)
        for number in range(1, 6):
            draw_plot(canvas, Grid(60, y - 132, 120), garden, Plot(2, number), marks)
    canvas.sprite(shared.ART / "star", 780, 96 + 3 * 184 + 106, 84)
    return canvas.image


@once_a_language
def _plants() -> Image.Image:
    canvas = Canvas(96 + 6 * 144)
    canvas.heading(say("Plants"))
    for index, plant in enumerate(Plant):
        y = 96 + index * 144
        canvas.box(12, y, WIDTH - 24, 134, colours.CREAM, edge=colours.WOOD)
        for growth in sorted({0, plant.pips - 1}):
            x = 184 if growth == plant.pips - 1 else 76
            draw_planting(canvas, x, y + 67, 108, Planting(plant, growth, False), plant.pips)
        draw_planting(canvas, 292, y + 67, 108, Planting(plant, plant.pips, True), plant.pips)
        label = translated(plant.label)
        canvas.text(
            label, 360, y + 32, 34, colours.DEEP_GREEN, face="title", align="left", room=310
        )
        canvas.text(points(plant.points), WIDTH - 30, y + 34, 29, align="right", room=130)
        canvas.paragraph(translated(plant.wording), 360, y + 74, 28, 456, lines=2)
    return canvas.image
