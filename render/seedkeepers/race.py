"""Each player's score, and how near they are to each goal."""

from collections.abc import Sequence

from engine.seedkeepers.board import Board
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import say, translated
from render.seedkeepers.garden import draw_steps
from render.seedkeepers.market import draw_prize

_ACROSS = 4
_NAMES, _GOAL = 62, 60
_BLOCK = _NAMES + 2 * _GOAL + 8
_LABELS = 380
# Smaller dots than this could not be counted on a phone.
_LEAST_STEP = 22


def race_height(board: Board) -> int:
    return -(-len(board.players) // _ACROSS) * _BLOCK


def draw_race(canvas: Canvas, top: int, board: Board, names: Sequence[str], seat: int) -> None:
    """In order of picking."""
    for start in range(0, len(board.players), _ACROSS):
        y = top + start // _ACROSS * _BLOCK
        seats = board.pick_order[start : start + _ACROSS]
        wide = (WIDTH - 10 - _LABELS) // min(len(board.players), _ACROSS)
        canvas.box(4, y, WIDTH - 8, _BLOCK - 4, colours.CREAM, edge=colours.WOOD)
        _draw_goals(canvas, y, board)
        for index, each in enumerate(seats):
            x, player = _LABELS + (index + 0.5) * wide, board.players[each]
            if each == seat:
                canvas.box(x - wide / 2, y + 5, wide, _BLOCK - 14, colours.SAND, radius=12)
            own = say("You", context="in a list of names")
            canvas.name(
                own if each == seat else names[each], x, y + 20, 25, wide - 6, names, "centre"
            )
            canvas.text(str(player.score).replace("-", "−"), x, y + 50, 32, face="title")
            for row, goal in enumerate(board.goals):
                middle = y + _NAMES + (row + 0.5) * _GOAL
                step = min((wide - 24) // goal.target, 28)
                if step >= _LEAST_STEP or goal in player.goals:
                    draw_steps(canvas, x, middle, goal, player, step)
                else:
                    progress = goal.progress(player.garden, player.stars)
                    canvas.text(f"{progress}/{goal.target}", x, middle, 30, colours.HEDGE)


def _draw_goals(canvas: Canvas, top: int, board: Board) -> None:
    title = say("Goals") if board.solo else say("The race")
    canvas.text(
        title, 20, top + 32, 32, colours.DEEP_GREEN, face="title", align="left", room=_LABELS - 24
    )
    for row, goal in enumerate(board.goals):
        y, room = top + _NAMES + row * _GOAL, _LABELS - 76
        draw_prize(canvas, 38, y + 28, 62, goal, board)
        label, wording = translated(goal.label), translated(goal.wording)
        canvas.text(
            label, 72, y + 13, 27, colours.DEEP_GREEN, face="title", align="left", room=room
        )
        canvas.text(wording, 72, y + 41, 25, face="plain", align="left", room=room)
