"""One garden, large: the picture that a player tends by."""

from dataclasses import dataclass

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.plants import NUMBERS
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Line, column, row
from engine.seedkeepers.tending import Tending
from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.language import listed, say, translated
from render.picture import Picture
from render.seedkeepers import flower, portrait
from render.seedkeepers.beds import Grid, Marks, draw_garden
from render.seedkeepers.friends import HABITATS, draw_habitats
from render.seedkeepers.words import garden_words, goal_progress, habitat_words, score_words, spoken

HEADER = 88
FOOTER = 76
GRID = Grid(0, HEADER, WIDTH // 7)


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    # With the tend counted, if there is one.
    player: Player
    goals: tuple[Goal, ...]
    # The tend in hand, or the last one, whose changes are pointed out.
    tending: Tending | None = None
    # The friend that is looking for a perch.
    landing: Friend | None = None

    @property
    def in_hand(self) -> Tending | None:
        return self.tending if self.tending and not self.tending.watered else None

    @property
    def marks(self) -> Marks:
        if self.tending is None:
            return Marks(names=True)
        perches = self.tending.garden.perches if self.landing else ()
        return Marks(self.tending.planted, self.tending.blooms, names=True, named=perches)


def garden_picture(scene: Scene) -> Picture:
    return Picture("garden", scene_words(scene), lambda: composed(scene).image)


def scene_words(scene: Scene) -> str:
    player = scene.player
    lines = [say("Garden of {name}: {score}.", name=scene.name, score=score_words(player))]
    lines += garden_words(player.garden)
    lines += (
        say("Goal {goal}: {progress}.", goal=goal.label, progress=goal_progress(goal, player))
        for goal in scene.goals
    )
    lines += habitat_words(player) if player.with_friends else []
    if scene.tending and scene.tending.blooms:
        plots = "; ".join(map(spoken, scene.tending.blooms))
        lines.append(say("Just bloomed: {plots}.", plots=plots))
    if tending := scene.in_hand:
        seeds = tending.haul.plant.counted(tending.seeds_left)
        lines += [say("In hand: {seeds}.", seeds=seeds)] if tending.seeds_left else []
        numbers = listed(tending.haul.numbers, "or")
        lines.append(say("You may water row or column {numbers}.", numbers=numbers))
    return "\n".join(lines)


def composed(scene: Scene, marks: Marks | None = None) -> Canvas:
    canvas = Canvas(HEADER + WIDTH + FOOTER + (HABITATS if scene.player.with_friends else 0))
    _draw_header(canvas, scene)
    draw_garden(canvas, GRID, scene.player.garden, marks or scene.marks)
    for number in NUMBERS:
        _draw_line(canvas, scene, row(number), (number, 0.25), (number, 6.75))
        _draw_line(canvas, scene, column(number), (0.25, number), (6.75, number))
    for index, goal in enumerate(scene.goals):
        _draw_goal(canvas, 10 + index * 414, HEADER + WIDTH + 6, goal, scene.player)
    if scene.player.with_friends:
        draw_habitats(canvas, HEADER + WIDTH + FOOTER, scene.player)
    return canvas


def _draw_header(canvas: Canvas, scene: Scene) -> None:
    y = HEADER / 2 + 2
    canvas.score(scene.player.score, y)
    canvas.sprite(ART / "star", WIDTH - 290, y - 2, 56)
    canvas.text(str(scene.player.stars), WIDTH - 260, y, 40, face="title", align="left")
    tending = scene.in_hand
    if scene.landing:
        canvas.sprite(portrait(scene.landing), 52, y, 72)
        words = say("{friend} to land", friend=scene.landing.label)
        canvas.text(words, 96, y, 36, colours.DEEP_GREEN, face="title", align="left")
    elif tending and tending.seeds_left:
        canvas.sprite(flower(tending.haul.plant), 52, y, 76)
        words = say("{seeds} in hand", seeds=tending.haul.plant.counted(tending.seeds_left))
        canvas.text(words, 96, y, 36, colours.DEEP_GREEN, face="title", align="left")
    else:
        canvas.name(scene.name, 18, y, 44, WIDTH - 350)


def _draw_line(
    canvas: Canvas, scene: Scene, line: Line, head: tuple[float, float], foot: tuple[float, float]
) -> None:
    """A line's number, in a droplet if it can be watered or just was, and its orange count."""
    x, y = GRID.centre(*head)
    tending = scene.tending
    if tending and line in tending.watered:
        canvas.sprite(ART / "droplet-full", x, y - 5, 72)
        canvas.text(str(line.number), x, y + 4, 32, colours.CREAM)
    elif tending and scene.in_hand and line in tending.lines:
        canvas.sprite(ART / "droplet", x, y - 5, 72)
        canvas.text(str(line.number), x, y + 4, 32)
    else:
        canvas.text(str(line.number), x, y + 2, 34, colours.CREAM)
    if count := scene.player.garden.ringed_in(line):
        x, y = GRID.centre(*foot)
        canvas.disc(x, y, 48, colours.ORANGE, colours.CREAM)
        canvas.text(str(count), x, y, 32)


def _draw_goal(canvas: Canvas, x: int, y: int, goal: Goal, player: Player) -> None:
    middle = y + 30
    canvas.box(x, y, 406, 60, colours.CREAM, radius=30, edge=colours.WOOD)
    label = translated(goal.label)
    canvas.text(label, x + 20, middle, 28, colours.DEEP_GREEN, face="title", align="left")
    if goal in player.goals:
        canvas.sprite(ART / "tick", x + 374, middle, 44)
        canvas.text(f"+{player.goals[goal]}", x + 346, middle, 30, align="right")
        return
    progress = goal.progress(player.garden, player.stars)
    for step in range(goal.target):
        fill = colours.HEDGE if step < progress else colours.CREAM
        canvas.disc(x + 376 - (goal.target - 1 - step) * 29, middle, 24, fill, colours.HEDGE)
