"""The picture that a player tends by. It is low, to leave a phone room for the keypad."""

from engine.seedkeepers.friends import Friend
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas
from render.language import say, say_plural, translated
from render.picture import Picture
from render.seedkeepers import ART, flower, portrait
from render.seedkeepers.beds import Grid, draw_friend
from render.seedkeepers.friends import draw_progress
from render.seedkeepers.garden import Scene, draw_steps, draw_with_lines, scene_words
from render.seedkeepers.words import is_spent

GRID = Grid(0, 0, 94)
HEIGHT = 7 * GRID.cell
# The column beside the garden.
_LEFT, _WIDE = HEIGHT + 6, WIDTH - HEIGHT - 12
_MIDDLE = _LEFT + _WIDE / 2


def tending_picture(scene: Scene) -> Picture:
    return Picture("garden", scene_words(scene), lambda: composed(scene).image)


def composed(scene: Scene) -> Canvas:
    canvas, player = Canvas(HEIGHT), scene.player
    draw_with_lines(canvas, GRID, scene)
    if scene.plan:
        x, y = GRID.centre(3.5, 3.5)
        canvas.box(x - 86, y - 25, 172, 50, colours.CREAM, radius=25, edge=colours.ORANGE)
        canvas.text(
            say("Plan", context="a turn made ahead"), x, y, 27, colours.DEEP_GREEN, room=150
        )
    _draw_score(canvas, scene)
    _draw_hand(canvas, 124, scene)
    tall = 88 if player.with_friends else 188
    for index, goal in enumerate(scene.goals):
        top = 280 + index * tall
        canvas.box(_LEFT, top, _WIDE, tall - 6, colours.CREAM, edge=colours.WOOD)
        label = translated(goal.label)
        canvas.text(label, _MIDDLE, top + 23, 27, colours.DEEP_GREEN, face="title", room=_WIDE - 16)
        draw_steps(canvas, _MIDDLE, top + 56, goal, player, 25)
        if not player.with_friends:
            canvas.paragraph(translated(goal.wording), _LEFT + 9, top + 96, 25, _WIDE - 16, lines=3)
    if player.with_friends:
        canvas.box(_LEFT, 456, _WIDE, HEIGHT - 462, colours.CREAM, edge=colours.WOOD)
        for index, friend in enumerate(Friend):
            x, y = _LEFT + 31 + index % 3 * 54, 492 + index // 3 * 94
            draw_friend(canvas, x, y, 50, friend, spent=is_spent(friend, player))
            draw_progress(canvas, x, y + 44, friend, player, room=52)
    return canvas


def _draw_score(canvas: Canvas, scene: Scene) -> None:
    player = scene.player
    canvas.score(None if scene.blind else player.score, 36, margin=5)
    counts = {SHARED / "star": player.stars}
    if player.with_friends:
        counts[ART / "nectar"] = player.nectar
    for index, (art, count) in enumerate(counts.items()):
        x = _MIDDLE + (index - (len(counts) - 1) / 2) * 86
        canvas.sprite(art, x - 20, 94, 42)
        canvas.text(str(count), x + 2, 97, 32, face="title", align="left")


def _draw_hand(canvas: Canvas, top: int, scene: Scene) -> None:
    """What is to be placed next, or else what the tend has come to."""
    tending, y = scene.tending, top + 56
    canvas.box(_LEFT, top, _WIDE, 150, colours.CREAM, edge=colours.GOLD, line=5)
    if scene.landing:
        canvas.sprite(portrait(scene.landing), _MIDDLE, y, 92)
        caption = say("to land", context="under a friend")
    elif tending and (seeds := scene.seeds_in_hand):
        canvas.sprite(flower(tending.haul.plant), _MIDDLE, y, 96)
        caption = say_plural("{count} in hand", "{count} in hand", seeds, context="seeds")
    elif tending and (blooms := len(tending.blooms)):
        canvas.text(str(blooms), _MIDDLE, y + 2, 84, colours.DEEP_GREEN, face="title")
        caption = say_plural("bloom!", "blooms!", blooms, context="under a number")
        for side in (-62, 62) if tending.stars else ():
            canvas.sprite(SHARED / "sparkle", _MIDDLE + side, y - side / 3, 34)
    else:
        canvas.sprite(SHARED / "droplet", _MIDDLE, y, 92)
        caption = (
            say("to water", context="under a drop")
            if scene.in_hand
            else say("watered", context="under a drop")
        )
    canvas.text(caption, _MIDDLE, top + 122, 29, colours.DEEP_GREEN, face="title", room=_WIDE - 20)
