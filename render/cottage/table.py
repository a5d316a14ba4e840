"""The table's picture: everybody's beds, who leads, whose turn it is and the nursery."""

from collections.abc import Sequence

from PIL import Image

from engine.cottage.bed import Bed
from engine.cottage.shapes import SIDE
from engine.cottage.state import State
from engine.cottage.worth import worth
from render import colours, race
from render.canvas import WIDTH, Canvas
from render.cottage import ART
from render.cottage.beds import draw_bed, frame
from render.cottage.nursery import draw_nursery
from render.cottage.words import nursery_words, prospect_words, stage
from render.language import points, say, say_plural
from render.picture import Picture

_NAME, _FACTS = 52, 42


def table_picture(state: State, names: Sequence[str]) -> Picture:
    scores = [player.score for player in state.players]
    words = race.lead_words(names, scores)
    for seat in race.best_first(names, scores):
        words.append(say("{name}: {score}.", name=names[seat], score=points(scores[seat])))
        words += prospect_words(state, seat)
    return Picture(
        "table", "\n".join([*words, *nursery_words(state, None)]), lambda: _drawn(state, names)
    )


def _drawn(state: State, names: Sequence[str]) -> Image.Image:
    scores, count = [player.score for player in state.players], len(state.players)
    down, cell = (1, 36) if count <= 2 else (2, 27)
    tall = _NAME + SIDE * cell + 2 * frame(cell) + _FACTS + 6
    canvas = Canvas(WIDTH)
    if state.last_round:
        note = say("Each turn costs 2 points")
    else:
        note = say("Turns until the final round: {turns}", turns=state.turns_left(state.seat))
    race.draw_header(canvas, stage(state), note)
    ahead = race.leaders(names, scores)
    for index, seat in enumerate(race.best_first(names, scores)):
        alone = index == count - 1 and index % 2 == 0
        x, y = 215 if alone else 7 + index % 2 * 416, race.HEADER + index // 2 * tall
        race.draw_card(canvas, x, y, 410, tall - 6, awaited=seat == state.seat)
        room = 290
        if seat == state.seat:
            canvas.sprite(ART / "gardener", x + 32, y + 26, 44)
        indent = 46 if seat == state.seat else 0
        canvas.name(names[seat], x + 14 + indent, y + 28, 32, room - indent, names)
        race.draw_score(canvas, x + 364, y + 29, 36, scores[seat], leads=seat in ahead)
        for number, bed in enumerate(state.players[seat].beds):
            gain = worth(state, seat, bed) if bed else 0
            _draw_bed(canvas, x + 106 + number * 198, y + _NAME, cell, bed, gain)
    draw_nursery(canvas, race.HEADER + down * tall, state)
    return canvas.image


def _draw_bed(canvas: Canvas, x: int, top: int, cell: int, bed: Bed | None, gain: int) -> None:
    half = SIDE * cell / 2 + frame(cell)
    if bed is None:
        canvas.box(x - half, top, 2 * half, 2 * half, colours.LAWN)
        canvas.sprite(ART / "wheelbarrow", x, top + half, half)
        return
    draw_bed(canvas, bed, x, top + half, cell)
    y, empty = top + 2 * half + _FACTS / 2 - 3, bed.empty.bit_count()
    # A bar that fills as the bed does.
    canvas.box(x - 42, y - 15, 136, 30, colours.SAND, radius=10)
    bare = Bed.bare(bed.faces, dark=bed.dark).empty.bit_count()
    if empty < bare:
        canvas.box(x - 42, y - 15, 136 * (1 - empty / bare), 30, colours.LEAF, radius=10)
    words = say_plural("{count} empty", "{count} empty", empty, context="cells")
    canvas.text(words, x + 26, y, 24, room=128)
    canvas.text(f"+{gain}", x - 46, y, 28, colours.WATER, align="right", room=52)
