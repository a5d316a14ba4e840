"""The shared pieces: nurseries, compost, meadow and goals."""

from math import ceil

from engine.seedkeepers.board import Board
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import COMPOST
from engine.seedkeepers.plants import Plant
from render import canvas as shared
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import points, say, translated
from render.seedkeepers import ART, flower, portrait

_CRATE, _COMPOST, _GOALS = 90, 72, 76
TINTS = {
    Plant.CLOVER: "#e9f5d3",
    Plant.FERN: "#d5efe0",
    Plant.SUNFLOWER: "#fff2bd",
    Plant.LAVENDER: "#e9defa",
    Plant.MUSHROOM: "#fbe3cf",
    Plant.ROSE: "#fde0e9",
}


def _crate_rows(board: Board) -> int:
    return ceil(len(board.market.nurseries) / 6)


def offer_height(board: Board) -> int:
    return _crate_rows(board) * _CRATE + _COMPOST + _GOALS


def draw_offer(canvas: Canvas, y: int, board: Board) -> None:
    """All that is there to be picked or won, small enough to leave room for the gardens."""
    count, rows = len(board.market.nurseries), _crate_rows(board)
    across = ceil(count / rows)
    wide = (WIDTH - 8) // across
    for index in range(count):
        row, along = divmod(index, across)
        x = WIDTH // 2 + (along - min(across, count - row * across) / 2) * wide + 3
        _draw_nursery(canvas, x, y + row * _CRATE, wide - 6, board, index + 1)
    y += rows * _CRATE
    _draw_compost(canvas, y, board)
    y += _COMPOST
    for index, goal in enumerate(board.goals):
        _draw_goal(canvas, 7 + index * 416, y, goal, board)


def _draw_nursery(canvas: Canvas, x: float, y: int, wide: int, board: Board, number: int) -> None:
    """A haul is one packet, since its cards are taken together."""
    canvas.box(x, y, wide, _CRATE - 6, colours.WOOD, radius=10, edge="#8a6040", line=2)
    slot = min((wide - 8) // 4, 84)
    left = x + wide / 2 - 2 * slot
    hauls = [haul for haul in board.market.hauls if haul.source == number]
    for haul in hauls:
        width = slot * len(haul.cards)
        canvas.box(left + 1, y + 5, width - 2, _CRATE - 16, TINTS[haul.plant], radius=8)
        for index, card in enumerate(sorted(haul.cards)):
            middle = left + (index + 0.5) * slot
            canvas.sprite(flower(haul.plant), middle, y + 30, min(slot, 48))
            canvas.text(str(card.number), middle, y + 65, 25, colours.WATER)
        left += width
    if not hauls:
        taken = say("Taken", context="a nursery's cards")
        canvas.text(taken, x + wide / 2, y + 42, 26, colours.BARK, face="plain", room=wide - 16)


def compost_note(board: Board) -> str:
    if not board.market.compost:
        return say("Empty", context="compost")
    if not board.compost_cost:
        return say("Free for the rest of this round")
    if board.solo:
        return points(-board.compost_cost)
    return say("{points}, and first pick next round", points=points(-board.compost_cost))


def _draw_compost(canvas: Canvas, y: int, board: Board) -> None:
    """With the friends meadow beside it. Each haul is a flower and how many there are."""
    meadow = 20 + 52 * max(len(board.meadow), 1) if board.friends else 0
    wide, tall, middle = WIDTH - 14 - meadow, _COMPOST - 6, y + _COMPOST / 2 - 3
    canvas.box(7, y, wide, tall, colours.BARK, radius=10)
    canvas.sprite(ART / "compost", 42, middle, 54)
    hauls = [haul for haul in board.market.hauls if haul.source == COMPOST]
    step = min((wide - 74) // max(len(hauls), 1), 104)
    for index, haul in enumerate(hauls):
        x = 76 + index * step
        canvas.box(x, y + 6, step - 4, tall - 12, TINTS[haul.plant], radius=8)
        canvas.sprite(flower(haul.plant), x + step * 0.27, middle, min(step * 0.54, 48))
        count = f"×{len(haul.cards)}"
        canvas.text(count, x + step * 0.73, middle, 26, room=step * 0.44)
    if not hauls:
        canvas.text(compost_note(board), 84, middle, 26, colours.SAND, align="left", room=300)
    if board.friends:
        canvas.box(wide + 13, y, meadow - 6, tall, colours.LAWN, radius=10)
    for index, friend in enumerate(board.meadow):
        canvas.disc(wide + 46 + index * 52, middle, 50, colours.CREAM)
        canvas.sprite(portrait(friend), wide + 46 + index * 52, middle, 44)


def draw_prize(canvas: Canvas, x: float, y: float, size: int, goal: Goal, board: Board) -> None:
    if board.still_offered(goal):
        canvas.sprite(shared.ART / "rosette-gold", x, y + 2, size)
        canvas.text(str(board.prize(goal)), x, y - size / 20, max(size / 3, 24), face="title")
    else:
        canvas.sprite(shared.ART / "tick", x, y, size * 0.7)


def _draw_goal(canvas: Canvas, x: int, y: int, goal: Goal, board: Board) -> None:
    canvas.box(x, y, 410, _GOALS - 6, colours.CREAM, radius=10, edge=colours.WOOD, line=2)
    draw_prize(canvas, x + 36, y + 34, 62, goal, board)
    label, wording = translated(goal.label), translated(goal.wording)
    canvas.text(label, x + 70, y + 21, 26, colours.DEEP_GREEN, face="title", align="left", room=330)
    canvas.text(wording, x + 70, y + 49, 24, face="plain", align="left", room=332)
