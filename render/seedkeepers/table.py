"""The table's picture: every revealed garden, who leads, who is awaited and what is on offer."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from PIL import Image

from engine.seedkeepers.board import Board
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plots import PLOTS, ROCKS
from engine.seedkeepers.ready import ready
from render import colours, race
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas
from render.language import points, say
from render.picture import Picture
from render.seedkeepers import ART, flower, portrait
from render.seedkeepers.beds import Grid
from render.seedkeepers.market import draw_offer, offer_height
from render.seedkeepers.words import market_words, ready_words

_HEDGE = 4


def table_picture(board: Board, names: Sequence[str]) -> Picture:
    scores = [player.score for player in board.players]
    stores = [ready(board, seat) for seat in range(len(scores))]
    # The offer comes first, since alt text is cut short and the message has the scores too.
    words = [*race.lead_words(names, scores), *market_words(board)]
    for seat in race.best_first(names, scores):
        facts = ", ".join(filter(None, (points(scores[seat]), ready_words(stores[seat]))))
        words.append(say("{name}: {score}.", name=names[seat], score=facts))
    return Picture("table", "\n".join(words), lambda: _drawn(board, names, stores))


def _drawn(board: Board, names: Sequence[str], stores: list[int]) -> Image.Image:
    scores, count = [player.score for player in board.players], len(board.players)
    across = count if count <= 3 else ceil(count / 2)
    down, wide = ceil(count / across), (WIDTH - 8) // across
    tall = min((WIDTH - race.HEADER - offer_height(board)) // down, wide + 110)
    canvas = Canvas(race.HEADER + down * tall + offer_height(board))
    legend = say("ready: what one watering could add") if any(stores) else ""
    race.draw_header(canvas, say("Round {round}", round=board.round), legend, "droplet-full")
    ahead = race.leaders(names, scores)
    for index, seat in enumerate(race.best_first(names, scores)):
        row, along = divmod(index, across)
        x = WIDTH // 2 + (along - min(across, count - row * across) / 2) * wide + 3
        y = race.HEADER + row * tall
        awaited = seat == board.picker or seat in board.tenders
        race.draw_card(canvas, x, y, wide - 6, tall - 6, awaited=awaited)
        draw = _draw_beside if wide > tall * 1.5 else _draw_stacked
        card = x, y, wide - 6, tall - 6
        draw(canvas, card, board, names, seat, stores[seat], leads=seat in ahead)
    draw_offer(canvas, race.HEADER + down * tall, board)
    return canvas.image


Card = tuple[float, float, int, int]


def _doing(board: Board, seat: int) -> str:
    if seat == board.picker:
        return say("to pick", context="a player's state, in at most 10 letters")
    if seat in board.tenders:
        return say("tending", context="a player's state, in at most 10 letters")
    return ""


def _draw_beside(
    canvas: Canvas,
    card: Card,
    board: Board,
    names: Sequence[str],
    seat: int,
    store: int,
    *,
    leads: bool,
) -> None:
    (x, y, wide, tall), player = card, board.players[seat]
    side = tall - 16
    _draw_garden(canvas, x + 8, y + 8, side, player.garden)
    middle, room = x + (side + 6 + wide) / 2, wide - side - 24
    canvas.name(names[seat], middle, y + tall * 0.14, 27, room + 8, names, "centre")
    race.draw_score(canvas, middle, y + tall * 0.44, 50, player.score, leads=leads)
    if store:
        _draw_ready(canvas, middle, y + tall * 0.7, 34, store)
    canvas.text(_doing(board, seat), middle, y + tall * 0.87, 26, colours.BARK, room=room)


def _draw_stacked(
    canvas: Canvas,
    card: Card,
    board: Board,
    names: Sequence[str],
    seat: int,
    store: int,
    *,
    leads: bool,
) -> None:
    (x, y, wide, tall), player = card, board.players[seat]
    line, size = (50, 42) if tall > 300 else (38, 30)
    middle, side = x + wide / 2, min(wide - 14, tall - 2 * line - 6)
    room = wide - 20
    if tall > 300 and (doing := _doing(board, seat)):
        y_doing = y + line / 2 + 4
        room -= 10 + canvas.text(
            doing, x + wide - 14, y_doing, 24, colours.BARK, align="right", room=wide * 0.45
        )
    if tall > 300:
        canvas.name(names[seat], x + 14, y + line / 2 + 2, 32, room - 8, names)
    else:
        canvas.name(names[seat], middle, y + line / 2 + 2, 25, room + 6, names, "centre")
    _draw_garden(canvas, middle - side / 2, y + line, side, player.garden)
    low, apart = y + tall - line / 2 - 6, size * 1.25 if store else 0
    race.draw_score(canvas, middle - apart, low, size, player.score, leads=leads)
    if store:
        _draw_ready(canvas, middle + apart, low, round(size * 0.82), store)


def _draw_ready(canvas: Canvas, x: float, y: float, size: int, store: int) -> None:
    canvas.sprite(SHARED / "droplet-full", x - size * 0.9, y - 1, size * 1.1)
    canvas.text(f"+{store}", x - size * 0.42, y, size, colours.WATER, align="left", room=size * 1.9)


def _draw_garden(canvas: Canvas, x: float, y: float, room: int, garden: Garden) -> None:
    """Too small for pips and a whole hedge. It is centred in a square of side `room`."""
    cell = (room - 2 * _HEDGE) // 6
    x, y = round(x + room / 2), round(y + room / 2)
    canvas.paste(_grounds(cell), x, y)
    grid = Grid(x - 3.5 * cell, y - 3.5 * cell, cell)
    ringed = garden.ringed
    for plot, planting in garden.plantings.items():
        left, top = grid.centre(plot.row - 0.5, plot.column - 0.5)
        canvas.inset(_tile(cell, planting, plot in ringed), round(left), round(top), cell, cell)
    for plot, friend in garden.friends.items():
        at = grid.centre(plot.row + 0.2, plot.column + 0.2)
        canvas.disc(*at, cell * 0.6, colours.CREAM)
        canvas.sprite(portrait(friend), *at, cell * 0.54)


@cache
def _grounds(cell: int) -> Image.Image:
    side = 6 * cell + 2 * _HEDGE
    canvas = Canvas(side, side, colours.HEDGE)
    canvas.box(_HEDGE, _HEDGE, 6 * cell, 6 * cell, colours.LAWN, radius=0)
    grid = Grid(_HEDGE - cell / 2, _HEDGE - cell / 2, cell)
    canvas.sprite(ART / "pond", *grid.centre(3.5, 3.5), 2 * cell)
    for plot in (*ROCKS, *PLOTS):
        canvas.sprite(ART / ("rock" if plot in ROCKS else "bed-empty"), *grid.centre(*plot), cell)
    return canvas.image


@cache
def _tile(cell: int, planting: Planting, ringed: bool) -> Image.Image:
    canvas, middle = Canvas(cell, cell, colours.LAWN), cell / 2
    plant, growth, bloomed = planting
    canvas.sprite(ART / ("bed-blooming" if bloomed else "bed-sown"), middle, middle, cell)
    if ringed:
        canvas.sprite(ART / "ring", middle, middle, cell)
    art = flower(plant) if bloomed else ART / f"{plant}-{'bud' if growth else 'seedling'}"
    canvas.sprite(art, middle, middle, cell * 0.94)
    return canvas.image
