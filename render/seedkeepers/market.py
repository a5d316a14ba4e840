"""The shared pieces: nurseries, compost, meadow and goals."""

from PIL import Image

from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import COMPOST, Haul, source_name
from engine.seedkeepers.plants import Plant
from render import canvas as shared
from render import colours
from render.canvas import WIDTH, Canvas
from render.language import points, say, translated
from render.picture import Picture
from render.seedkeepers import ART, flower
from render.seedkeepers.friends import draw_meadow, meadow_height
from render.seedkeepers.words import market_words

HEADER = 84
CRATE = 182
PACKET = 124
SLOT = 93
GOALS = 138
TINTS = {
    Plant.CLOVER: "#e9f5d3",
    Plant.FERN: "#d5efe0",
    Plant.SUNFLOWER: "#fff2bd",
    Plant.LAVENDER: "#e9defa",
    Plant.MUSHROOM: "#fbe3cf",
    Plant.ROSE: "#fde0e9",
}


def market_picture(board: Board) -> Picture:
    return Picture("table", "\n".join(market_words(board)), lambda: _drawn(board))


def _drawn(board: Board) -> Image.Image:
    nurseries = len(board.market.nurseries)
    heap = _heaped([haul for haul in board.market.hauls if haul.source == COMPOST])
    compost_top = HEADER + (nurseries + 1) // 2 * CRATE
    meadow_top = compost_top + 72 + len(heap) * (PACKET + 8) + 12
    goals_top = meadow_top + meadow_height(board)
    canvas = Canvas(goals_top + GOALS + 12)
    _draw_round(canvas, board.round)
    for index in range(nurseries):
        alone = index == nurseries - 1 and index % 2 == 0
        x = 222 if alone else 16 + index % 2 * 412
        _draw_nursery(canvas, x, HEADER + index // 2 * CRATE, board, index + 1)
    _draw_compost(canvas, compost_top, board, heap)
    if board.friends:
        draw_meadow(canvas, meadow_top, board)
    for index, goal in enumerate(board.goals):
        _draw_goal(canvas, 16 + index * 412, goals_top, goal, board)
    return canvas.image


def _draw_round(canvas: Canvas, number: int) -> None:
    title = say("Round {round}", round=number)
    canvas.text(title, 18, 44, 46, colours.DEEP_GREEN, face="title", align="left", room=250)
    for each in range(1, ROUNDS + 1):
        x = WIDTH - 40 - (ROUNDS - each) * 46
        if each < number:
            canvas.sprite(ART / "clover-seedling", x, 34, 66)
        elif each == number:
            canvas.sprite(flower(Plant.SUNFLOWER), x, 40, 60)
        else:
            canvas.sprite(ART / "seed", x, 50, 26)


def _draw_nursery(canvas: Canvas, x: int, y: int, board: Board, number: int) -> None:
    canvas.sprite(ART / "crate", x + 198, y + 88, 396)
    left = x + 14
    for haul in board.market.hauls:
        if haul.source == number:
            _draw_packet(canvas, left, y + 4, haul, SLOT)
            left += SLOT * len(haul.cards)
    if left == x + 14:
        canvas.text(
            say("Taken", context="a nursery's cards"),
            x + 198,
            y + 78,
            30,
            colours.WOOD,
            face="plain",
            room=340,
        )
    canvas.text(translated(source_name(number)), x + 198, y + 149, 29, face="title", room=340)


def _step(hauls: list[Haul]) -> int:
    """From card to card in the compost: they overlap once it outgrows a row."""
    return SLOT if sum(len(haul.cards) for haul in hauls) <= 8 else 42


def _packet_width(haul: Haul, step: int) -> int:
    return SLOT + (len(haul.cards) - 1) * step


def _heaped(hauls: list[Haul]) -> list[list[tuple[Haul, int]]]:
    """The compost's hauls in rows, each with the step between its cards."""
    rows: list[list[tuple[Haul, int]]] = []
    room = 0
    for haul in hauls:
        step = min(_step(hauls), 680 // len(haul.cards))
        if _packet_width(haul, step) > room:
            rows.append([])
            room = 784
        rows[-1].append((haul, step))
        room -= _packet_width(haul, step)
    return rows


def compost_note(board: Board) -> str:
    if not board.market.compost:
        return say("Empty", context="compost")
    if not board.compost_cost:
        return say("Free for the rest of this round")
    if board.solo:
        return points(-board.compost_cost)
    return say("{points}, and first pick next round", points=points(-board.compost_cost))


def _draw_compost(canvas: Canvas, y: int, board: Board, heap: list[list[tuple[Haul, int]]]) -> None:
    canvas.box(18, y, 804, 72 + len(heap) * (PACKET + 8), colours.BARK)
    canvas.sprite(ART / "compost", 60, y + 34, 62)
    title = canvas.text(
        say("Compost"), 98, y + 36, 32, colours.CREAM, face="title", align="left", room=200
    )
    canvas.text(
        compost_note(board),
        802,
        y + 38,
        27,
        colours.SAND,
        face="plain",
        align="right",
        room=690 - title,
    )
    for index, hauls in enumerate(heap):
        x = 30
        for haul, step in hauls:
            _draw_packet(canvas, x, y + 68 + index * (PACKET + 8), haul, step)
            x += _packet_width(haul, step)


def _draw_packet(canvas: Canvas, x: int, y: int, haul: Haul, step: int) -> None:
    """A haul is one packet, since its cards are taken together."""
    width = _packet_width(haul, step) - 5
    canvas.box(x, y, width, PACKET, TINTS[haul.plant], radius=12, edge=colours.INK, line=2)
    for index, card in enumerate(sorted(haul.cards)):
        middle = x + (SLOT - 5) / 2 + index * step
        canvas.sprite(flower(haul.plant), middle, y + 46, 80)
        canvas.disc(middle, y + 100, 40, colours.WATER, colours.CREAM, 2)
        canvas.text(str(card.number), middle, y + 100, 30, colours.CREAM)


def draw_prize(canvas: Canvas, x: float, y: float, size: int, goal: Goal, board: Board) -> None:
    if board.still_offered(goal):
        canvas.sprite(shared.ART / "rosette-gold", x, y + 2, size)
        canvas.text(str(board.prize(goal)), x, y - size / 20, max(size / 3, 24), face="title")
    else:
        canvas.sprite(shared.ART / "tick", x, y, size * 0.7)


def _draw_goal(canvas: Canvas, x: int, y: int, goal: Goal, board: Board) -> None:
    canvas.box(x + 2, y, 392, GOALS, colours.CREAM, edge=colours.WOOD)
    draw_prize(canvas, x + 54, y + GOALS / 2, 104, goal, board)
    label = translated(goal.label)
    canvas.text(
        label, x + 108, y + 34, 32, colours.DEEP_GREEN, face="title", align="left", room=274
    )
    canvas.paragraph(translated(goal.wording), x + 108, y + 74, 27, 266, lines=2)
