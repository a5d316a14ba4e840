"""Who is ahead in a game that is running, and how any game's pictures show it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.words import signed
from render import colours
from render.canvas import ART, WIDTH, Canvas
from render.language import listed, say, say_plural
from render.podium import placed

HEADER = 58
# A round's picture has something to look at, and the scores to the right of it.
SHOWPIECE = 532
RECAP = HEADER + 54 + SHOWPIECE + 8


def best_first(names: Sequence[str], scores: Sequence[int]) -> dict[int, int | None]:
    """Each seat's place, by its score alone."""
    return placed(names, [1 + sum(other > score for other in scores) for score in scores])


def leaders(names: Sequence[str], scores: Sequence[int]) -> list[int]:
    """Nobody leads who plays alone, or has no points."""
    places = best_first(names, scores) if len(scores) > 1 else {}
    return [seat for seat, place in places.items() if place == 1 and scores[seat] > 0]


def lead_words(names: Sequence[str], scores: Sequence[int]) -> list[str]:
    ahead = [names[seat] for seat in leaders(names, scores)]
    words = say_plural("{names} leads.", "{names} lead.", len(ahead), names=listed(ahead))
    return [words] if ahead else []


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def draw_header(canvas: Canvas, title: str, note: str = "", art: str = "") -> None:
    """`art` is a sprite that the note explains."""
    y = HEADER / 2 + 1
    used = canvas.text(title, 14, y, 38, colours.DEEP_GREEN, face="title", align="left", room=290)
    wide = canvas.text(
        note, WIDTH - 14, y + 2, 26, face="plain", align="right", room=WIDTH - used - 84
    )
    if art and note:
        canvas.sprite(ART / art, WIDTH - wide - 34, y, 34)


def draw_card(
    canvas: Canvas, x: float, y: float, width: float, height: float, *, awaited: bool = False
) -> None:
    """What a player's things lie on. It glows while the table waits for them."""
    fill, edge, line = (
        ("#fff2bd", colours.ORANGE, 6) if awaited else (colours.CREAM, colours.WOOD, 2)
    )
    canvas.box(x, y, width, height, fill, edge=edge, line=line)


def draw_score(canvas: Canvas, x: float, y: float, size: int, score: int, *, leads: bool) -> None:
    """By its centre. It is twice as wide as `size`, and a leader's is gold and wears a crown."""
    fill, ink = (colours.GOLD, colours.INK) if leads else (colours.HEDGE, colours.CREAM)
    edge = colours.BARK if leads else "none"
    canvas.box(x - size, y - size * 0.6, size * 2, size * 1.2, fill, radius=size * 0.4, edge=edge)
    canvas.text(figure(score), x, y, size, ink, face="title", room=size * 1.75)
    if leads:
        canvas.sprite(ART / "crown", x - size * 1.04, y - size * 0.5, size * 0.9)


class Runner(NamedTuple):
    """One seat at the end of a round."""

    score: int
    gain: int
    # A few words on what it holds in store, such as "12 ready".
    store: str


def scoreboard(names: Sequence[str], runners: Sequence[Runner], title: str) -> Canvas:
    """A round's picture, all but its showpiece."""
    canvas, scores = Canvas(RECAP), [each.score for each in runners]
    draw_header(canvas, title)
    ahead, left = leaders(names, scores), SHOWPIECE + 16
    step = min((RECAP - 14) // len(runners), 128)
    top = RECAP - 4 - step * len(runners) - max(SHOWPIECE + 4 - step * len(runners), 0) // 2
    size, wide = min(round(step * 0.52), 42), WIDTH - left - 6
    for index, seat in enumerate(best_first(names, scores)):
        y, (score, gain, store) = top + index * step, runners[seat]
        draw_card(canvas, left, y, wide, step - 4)
        right, room = left + wide - size - 8, wide - 2 * size - 44
        gained = signed(gain) if gain else ""
        if step >= 100:
            canvas.name(names[seat], left + 12, y + step * 0.3, 29, room, names)
            draw_score(canvas, right, y + step * 0.34, size, score, leads=seat in ahead)
            canvas.text(gained, right, y + step * 0.76, 30, colours.HEDGE)
        else:
            canvas.name(
                names[seat], left + 12, y + step * 0.28, 24 if step < 80 else 28, room, names
            )
            draw_score(canvas, right, y + step / 2 - 1, size, score, leads=seat in ahead)
            room -= 8 + canvas.text(
                gained, right - size - 8, y + step * 0.7, 23, colours.HEDGE, align="right"
            )
        low, small = (0.76, 27) if step >= 100 else (0.7, 23)
        canvas.text(store, left + 12, y + step * low, small, colours.WATER, align="left", room=room)
    return canvas


def draw_caption(canvas: Canvas, name: str, note: str) -> None:
    """Whose the showpiece is, and what there is to see in it."""
    y = HEADER + 24
    wide = canvas.text(note, SHOWPIECE, y, 30, colours.BARK, align="right", room=220)
    canvas.name(name, 14, y, 32, SHOWPIECE - wide - 30)


def scoreboard_words(names: Sequence[str], runners: Sequence[Runner]) -> list[str]:
    scores, words = [each.score for each in runners], []
    for seat in best_first(names, scores):
        score, gain, store = runners[seat]
        told = say_plural(
            "{count} point, {gain} in this round",
            "{count} points, {gain} in this round",
            score,
            gain=signed(gain),
        )
        facts = ", ".join(filter(None, (told, store)))
        words.append(say("{name}: {score}.", name=names[seat], score=facts))
    return [*lead_words(names, scores), *words]
