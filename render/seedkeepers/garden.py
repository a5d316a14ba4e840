"""One garden, large, and what every picture of a single garden shares."""

from dataclasses import dataclass

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.plants import NUMBERS
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Line, Plot, column, row
from engine.seedkeepers.tending import Tending
from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.language import listed, say, translated
from render.picture import Picture
from render.pointing import draw_frames
from render.seedkeepers import flower, portrait
from render.seedkeepers.beds import Grid, Marks, draw_garden
from render.seedkeepers.friends import HABITATS, draw_habitats
from render.seedkeepers.words import garden_words, goal_progress, habitat_words, score_words, spoken

HEADER = 84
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
    # Whether the seeds that are left have been given up.
    discarding: bool = False
    # Whether the tend is made out of turn.
    plan: bool = False
    # Whether the empty plots show their names, which only somebody who plants needs.
    named: bool = True
    # The plots that a reason is about.
    pointed: tuple[Plot, ...] = ()
    # Whether the score is left out of the picture.
    blind: bool = False

    @property
    def in_hand(self) -> Tending | None:
        return self.tending if self.tending and not self.tending.watered else None

    @property
    def seeds_in_hand(self) -> int:
        return self.in_hand.seeds_left if self.in_hand and not self.discarding else 0

    @property
    def marks(self) -> Marks:
        spent = self.player.spent_dragonflies
        if self.tending is None:
            return Marks(names=self.named, spent=spent)
        perches = self.tending.garden.perches if self.landing else ()
        return Marks(self.tending.planted, self.tending.blooms, self.named, perches, spent)


def garden_picture(scene: Scene) -> Picture:
    return Picture("garden", scene_words(scene), lambda: composed(scene).image)


def pointed_words(scene: Scene) -> list[str]:
    places = "; ".join(map(spoken, scene.pointed))
    return [say("Framed in blue: {places}.", places=places)] if places else []


def scene_words(scene: Scene) -> str:
    player = scene.player
    lines = [say("Garden of {name}: {score}.", name=scene.name, score=score_words(player))]
    lines += [say("This is only a plan.")] if scene.plan else []
    # Early, since alt text is cut short.
    lines += pointed_words(scene)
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
        seeds = tending.haul.plant.counted(scene.seeds_in_hand)
        lines += [say("In hand: {seeds}.", seeds=seeds)] if scene.seeds_in_hand else []
        numbers = listed(tending.haul.numbers, "or")
        lines.append(say("You may water row or column {numbers}.", numbers=numbers))
    return "\n".join(lines)


def composed(scene: Scene) -> Canvas:
    canvas = Canvas(HEADER + WIDTH + FOOTER + (HABITATS if scene.player.with_friends else 0))
    _draw_header(canvas, scene)
    draw_with_lines(canvas, GRID, scene)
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
        canvas.text(
            words, 96, y, 36, colours.DEEP_GREEN, face="title", align="left", room=WIDTH - 426
        )
    elif tending and scene.seeds_in_hand:
        canvas.sprite(flower(tending.haul.plant), 52, y, 76)
        words = say("{seeds} in hand", seeds=tending.haul.plant.counted(tending.seeds_left))
        canvas.text(
            words, 96, y, 36, colours.DEEP_GREEN, face="title", align="left", room=WIDTH - 426
        )
    else:
        canvas.name(scene.name, 18, y, 44, WIDTH - 350)


def draw_with_lines(canvas: Canvas, grid: Grid, scene: Scene) -> None:
    draw_garden(canvas, grid, scene.player.garden, scene.marks)
    draw_frames(canvas, (grid.centre(*plot) for plot in scene.pointed), grid.cell)
    ringed = scene.player.garden.ringed
    for number in NUMBERS:
        for line in (row(number), column(number)):
            _draw_line(canvas, grid, scene, line, len(ringed.intersection(line.plots)))


def _draw_line(canvas: Canvas, grid: Grid, scene: Scene, line: Line, count: int) -> None:
    """A line's number, in a droplet if it can be watered or just was, and its orange count."""

    def on_the_hedge(along: float) -> tuple[float, float]:
        return grid.centre(*((line.number, along) if line.axis == "row" else (along, line.number)))

    (x, y), tending = on_the_hedge(0.25), scene.tending
    size, drop = max(grid.cell * 0.27, 26), grid.cell * 0.6
    # The tip of a column's stays within the hedge, which may be the picture's edge.
    middle = max(y - drop / 14, grid.y + drop / 2)
    if tending and line in tending.watered:
        canvas.sprite(ART / "droplet-full", x, middle, drop)
        canvas.text(str(line.number), x, middle + drop / 8, size, colours.CREAM)
    elif tending and scene.in_hand and line in tending.lines:
        canvas.sprite(ART / "droplet", x, middle, drop)
        canvas.text(str(line.number), x, middle + drop / 8, size)
    else:
        canvas.text(str(line.number), x, y + 2, size + 2, colours.CREAM)
    if count:
        x, y = on_the_hedge(6.75)
        canvas.disc(x, y, max(grid.cell * 0.4, 33), colours.ORANGE, colours.CREAM)
        canvas.text(str(count), x, y, size)


def draw_steps(canvas: Canvas, x: float, y: float, goal: Goal, player: Player, step: int) -> None:
    """How near a player is to a goal, or what it paid them."""
    if goal in player.goals:
        canvas.sprite(ART / "tick", x - 30, y, 38)
        canvas.text(f"+{player.goals[goal]}", x - 8, y, 30, align="left")
        return
    progress = goal.progress(player.garden, player.stars)
    for each in range(goal.target):
        fill = colours.HEDGE if each < progress else colours.CREAM
        canvas.disc(x + (each - (goal.target - 1) / 2) * step, y, step * 0.84, fill, colours.HEDGE)


def _draw_goal(canvas: Canvas, x: int, y: int, goal: Goal, player: Player) -> None:
    middle = y + 30
    canvas.box(x, y, 406, 60, colours.CREAM, radius=30, edge=colours.WOOD)
    label = translated(goal.label)
    canvas.text(label, x + 20, middle, 28, colours.DEEP_GREEN, face="title", align="left", room=200)
    draw_steps(canvas, x + 306, middle, goal, player, 29)
