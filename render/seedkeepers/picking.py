"""The picture that a player picks by: their garden, the hauls, and the race."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_uppercase

from PIL import Image

from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.tending import Tending
from render import colours
from render.canvas import ART as SHARED
from render.canvas import WIDTH, Canvas
from render.language import say, translated
from render.picture import Picture
from render.seedkeepers import ART, flower, portrait
from render.seedkeepers.beds import Grid
from render.seedkeepers.friends import draw_progress
from render.seedkeepers.garden import HEADER, Scene, draw_with_lines, scene_words
from render.seedkeepers.market import TINTS, compost_note
from render.seedkeepers.race import draw_race, race_height
from render.seedkeepers.words import market_words, race_words

_HEADER = 68
_GRID = Grid(0, _HEADER, 68)
_GARDEN = 7 * _GRID.cell
# A nursery's place, and a card in it.
_SHELF, _CRATE, _CARD = WIDTH - _GARDEN, _GARDEN // 4, 77
_PACKET = 104
_MEADOW = 66
# Four rows of buttons and a menu are all that a DM holds. Under a taller picture, two rows fit.
_MARKS, _MARKS_IN_A_CROWD = 20, 10


@dataclass(frozen=True, slots=True)
class Planning:
    # The number of the plan that wants each haul.
    numbers: Mapping[Haul, int] = field(default_factory=dict)
    # The tend of the best plan that stands.
    first: Tending | None = None


def marks_of(board: Board) -> dict[Haul, str]:
    """The letter on each haul and on its button. There are none if buttons do not fit."""
    hauls = board.market.hauls
    most = _MARKS if len(board.market.nurseries) <= 4 else _MARKS_IN_A_CROWD
    return dict(zip(hauls, ascii_uppercase, strict=False)) if len(hauls) <= most else {}


def picking_picture(
    board: Board, names: Sequence[str], seat: int, planning: Planning | None = None
) -> Picture:
    scene = Scene(names[seat], board.players[seat], board.goals, board.last_tend(seat))
    words = [scene_words(scene), *market_words(board), *race_words(board, names, seat)]
    return Picture(
        "garden",
        "\n".join(words),
        lambda: _drawn(board, names, seat, scene, planning or Planning()),
    )


def _drawn(
    board: Board, names: Sequence[str], seat: int, scene: Scene, planning: Planning
) -> Image.Image:
    # Beyond four, the nurseries go on under the garden, two to a row.
    compost_top = _HEADER + _GARDEN + -(-max(len(board.market.nurseries) - 4, 0) // 2) * _CRATE + 4
    meadow_top = compost_top + _PACKET + (16 if board.friends else 62)
    race_top = meadow_top + (_MEADOW * -(-max(len(board.meadow), 1) // 3) if board.friends else 4)
    # A chain may be played in it first, in the large garden.
    canvas = Canvas(max(race_top + race_height(board), HEADER + WIDTH))
    _draw_header(canvas, board, scene)
    draw_with_lines(canvas, _GRID, scene)
    if planning.first:
        _draw_plan(canvas, planning.first, planning.numbers[planning.first.haul])
    _draw_nurseries(canvas, board, planning)
    _draw_compost(canvas, compost_top, board, planning)
    if board.friends:
        _draw_meadow(canvas, meadow_top, board, seat)
    draw_race(canvas, race_top, board, names, seat)
    return canvas.image


def _draw_header(canvas: Canvas, board: Board, scene: Scene) -> None:
    player, y = scene.player, _HEADER / 2
    title = say("Round {round} of {rounds}", round=board.round, rounds=ROUNDS)
    canvas.text(title, 14, y, 40, colours.DEEP_GREEN, face="title", align="left", room=400)
    canvas.score(player.score, y, margin=5)
    canvas.sprite(SHARED / "star", 572, y - 2, 50)
    canvas.text(str(player.stars), 600, y, 38, face="title", align="left")
    if player.with_friends:
        canvas.sprite(ART / "nectar", 462, y, 50)
        canvas.text(str(player.nectar), 488, y, 38, face="title", align="left")


def _draw_plan(canvas: Canvas, tending: Tending, number: int) -> None:
    cell = _GRID.cell
    for plot in tending.planted:
        x, y = _GRID.centre(*plot)
        canvas.box(
            x - cell / 2, y - cell / 2, cell, cell, colours.CREAM, edge=colours.ORANGE, line=5
        )
        canvas.sprite(flower(tending.haul.plant), x, y, cell * 0.7)
    x, y = _GRID.centre(3.5, 3.5)
    canvas.box(x - 58, y - 21, 116, 42, colours.ORANGE, radius=21, edge=colours.CREAM)
    canvas.text(say("Plan {number}", number=number), x, y, 27, room=100)


def _draw_nurseries(canvas: Canvas, board: Board, planning: Planning) -> None:
    count, every_haul = len(board.market.nurseries), board.market.hauls
    titled, marks = count <= 3, marks_of(board)
    step = _GARDEN / min(count, 4)
    for index in range(count):
        if index < 4:
            x, y = _GARDEN + 4, _HEADER + index * step
        else:
            x = 56 + index % 2 * (_GARDEN - 52)
            y = _HEADER + _GARDEN + (index - 4) // 2 * _CRATE + 4
        # With few nurseries there is room for their names, and with two for larger cards.
        tall = {2: 164, 3: _PACKET}.get(count, _PACKET)
        canvas.box(x, y, _SHELF - 8, step - 5, colours.WOOD, edge=colours.BARK, line=2)
        if titled:
            name = say("Nursery {number}", number=index + 1)
            middle = y + (step + tall) / 2
            canvas.text(name, x + _SHELF / 2, middle, 30, face="title", room=_SHELF - 30)
        else:
            canvas.text(str(index + 1), x + 21, y + step / 2 - 2, 38, face="title", room=34)
        card = 86 if titled else _CARD
        hauls = [haul for haul in every_haul if haul.source == index + 1]
        left = x + (8 if titled else 44)
        for haul in hauls:
            size = card * len(haul.cards) - 4, tall
            _draw_packet(canvas, left, y + 5, size, haul, planning)
            _draw_mark(canvas, left, y + 5, marks.get(haul))
            left += card * len(haul.cards)
        if not hauls:
            taken = say("Taken", context="a nursery's cards")
            canvas.text(
                taken,
                x + _SHELF / 2,
                y + 5 + tall / 2,
                30,
                colours.BARK,
                face="plain",
                room=_SHELF - 90,
            )


def _draw_compost(canvas: Canvas, y: int, board: Board, planning: Planning) -> None:
    """With Garden Friends it has no room for a title line."""
    hauls = [haul for haul in board.market.hauls if haul.source == COMPOST]
    canvas.box(4, y, WIDTH - 8, _PACKET + (12 if board.friends else 60), colours.BARK)
    if board.friends:
        canvas.sprite(ART / "compost", 66, y + 34, 60)
        canvas.text(say("Compost"), 66, y + 78, 25, colours.CREAM, room=112)
        if hauls and board.compost_cost:
            canvas.text(f"−{board.compost_cost}", 66, y + 102, 25, colours.GOLD)
        x, y = 130, y + 6
    else:
        canvas.sprite(ART / "compost", 42, y + 26, 48)
        canvas.text(
            say("Compost"), 74, y + 27, 30, colours.CREAM, face="title", align="left", room=190
        )
        note = compost_note(board)
        canvas.text(note, 822, y + 29, 27, colours.SAND, face="plain", align="right", room=540)
        x, y = 12, y + 52
    room, cards, marks = WIDTH - 8 - x, len(board.market.compost), marks_of(board)
    for haul in hauls:
        width = _CARD * len(haul.cards) if _CARD * cards <= room else min(room // len(hauls), 170)
        _draw_packet(canvas, x, y, (width - 4, _PACKET), haul, planning)
        _draw_mark(canvas, x, y, marks.get(haul))
        x += width


def _draw_packet(
    canvas: Canvas, x: float, y: float, size: tuple[int, int], haul: Haul, planning: Planning
) -> None:
    number, numbers = planning.numbers.get(haul), tuple(sorted(c.number for c in haul.cards))
    ground = colours.BARK if haul.source == COMPOST else colours.WOOD
    # Those of several cards seldom come twice.
    drawn = _packet if len(numbers) > 1 else _usual_packet
    image = drawn(*size, haul.plant, numbers, ground, planned=bool(number))
    canvas.inset(image, round(x), round(y), *size)
    if number:
        canvas.disc(x + size[0] - 14, y + 14, 34, colours.ORANGE, colours.INK, 2)
        canvas.text(str(number), x + size[0] - 14, y + 14, 26)


def _packet(
    width: int, tall: int, plant: Plant, numbers: tuple[int, ...], ground: str, *, planned: bool
) -> Image.Image:
    """A flower for each card where there is room, and else one with their count."""
    canvas, count = Canvas(tall, width, ground), len(numbers)
    edge, line = (colours.ORANGE, 6) if planned else (colours.INK, 2)
    canvas.box(0, 0, width, tall, TINTS[plant], radius=12, edge=edge, line=line)
    high, low = tall * 0.36, tall * 0.8
    if width / count >= _CARD - 4:
        for index, number in enumerate(numbers):
            middle = (index + 0.5) * width / count
            canvas.sprite(flower(plant), middle, high, 78 if tall > _PACKET else 66)
            canvas.sprite(SHARED / "droplet-full", middle, low - 6, 50)
            canvas.text(str(number), middle, low + 1, 27, colours.CREAM)
    else:
        canvas.sprite(flower(plant), width / 2 - 22, high, 62)
        canvas.text(f"×{count}", width / 2 + 8, high, 30, align="left", room=width / 2 - 12)
        canvas.box(6, low - 17, width - 12, 34, colours.WATER, radius=17)
        spelled = " ".join(map(str, dict.fromkeys(numbers)))
        canvas.text(spelled, width / 2, low, 28, colours.CREAM, room=width - 22)
    return canvas.image


_usual_packet = lru_cache(maxsize=96)(_packet)


def _draw_mark(canvas: Canvas, x: float, y: float, mark: str | None) -> None:
    if mark:
        canvas.box(x - 2, y - 4, 34, 36, colours.INK, radius=9)
        canvas.text(mark, x + 15, y + 14, 30, colours.CREAM)


def _draw_meadow(canvas: Canvas, top: int, board: Board, seat: int) -> None:
    """Each friend with its price, and how near the player is to its habitat."""
    for index, friend in enumerate(board.meadow):
        x, y = 4 + index % 3 * 279, top + index // 3 * _MEADOW
        canvas.box(x, y, 274, _MEADOW - 4, colours.LAWN)
        canvas.sprite(portrait(friend), x + 30, y + 31, 52)
        canvas.text(translated(friend.label), x + 57, y + 17, 26, align="left", room=146)
        for coin in range(friend.cost):
            canvas.sprite(ART / "nectar", x + 74 + coin * 27, y + 45, 28)
        canvas.box(x + 205, y + 11, 66, 40, colours.CREAM, radius=20)
        draw_progress(canvas, x + 238, y + 31, friend, board.players[seat], room=58)
    if not board.meadow:
        empty = say("The friends meadow is empty")
        canvas.text(
            empty,
            WIDTH / 2,
            top + _MEADOW / 2,
            27,
            colours.DEEP_GREEN,
            face="plain",
            room=WIDTH - 40,
        )
