"""Cards about people: their stats, their place among others, and a day's result."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from render import colours, shelf
from render.canvas import ART, WIDTH, Canvas
from render.charts import Frame, draw_chart
from render.language import say, say_plural
from render.picture import Picture
from render.podium import ROSETTES

_ROW = 78
_FACT = 124


class Rank(NamedTuple):
    place: int
    name: str
    note: str
    figure: int
    # Whether it is the viewer's.
    own: bool


def _titled(height: int, title: str, subtitle: str) -> Canvas:
    canvas = Canvas(height)
    canvas.heading(title)
    canvas.text(subtitle, WIDTH / 2, 104, 30, face="plain", room=WIDTH - 40)
    return canvas


def _number(figure: int) -> str:
    return str(figure).replace("-", "−")


def _draw_facts(canvas: Canvas, facts: Mapping[str, str], y: int) -> None:
    """Three to a row."""
    width = (WIDTH - 14) / min(len(facts), 3)
    for index, (label, value) in enumerate(facts.items()):
        x, top = 12 + index % 3 * width, y + index // 3 * _FACT
        middle = x + width / 2 - 5
        canvas.box(x, top, width - 10, _FACT - 10, colours.CREAM, edge=colours.WOOD)
        canvas.text(value, middle, top + 42, 44, colours.DEEP_GREEN, face="title", room=width - 30)
        canvas.text(label, middle, top + 88, 27, face="plain", room=width - 26)


def _fact_lines(facts: Mapping[str, object]) -> list[str]:
    return [say("{label}: {value}.", label=label, value=value) for label, value in facts.items()]


def _rank_words(rank: Rank) -> str:
    facts = (rank.figure, rank.note) if rank.note else (rank.figure,)
    return say("Number {place}: {name}, {facts}.", place=rank.place, name=rank.name, facts=facts)


def ranking_card(title: str, subtitle: str, ranks: Sequence[Rank], empty: str) -> Picture:
    def drawn() -> Image.Image:
        canvas = _titled(148 + (len(ranks) * _ROW if ranks else 130), title, subtitle)
        if not ranks:
            canvas.box(12, 140, WIDTH - 24, 122, colours.CREAM, edge=colours.WOOD)
            canvas.text(empty, WIDTH / 2, 201, 30, room=WIDTH - 60)
        for index, rank in enumerate(ranks):
            _draw_rank(canvas, rank, 140 + index * _ROW, [each.name for each in ranks])
        return canvas.image

    words = [*_fact_lines({title: subtitle}), *(map(_rank_words, ranks) if ranks else [empty])]
    return Picture("board", "\n".join(words), drawn)


def _draw_rank(canvas: Canvas, rank: Rank, top: int, among: Sequence[str]) -> None:
    y, edge, line = top + 35, *((colours.HEDGE, 6) if rank.own else (colours.WOOD, 3))
    canvas.box(12, top, WIDTH - 24, _ROW - 8, colours.CREAM, edge=edge, line=line)
    if rank.place in ROSETTES:
        canvas.sprite(ART / ROSETTES[rank.place], 58, y + 3, 64)
    canvas.text(str(rank.place), 58, y - 2 if rank.place in ROSETTES else y, 27)
    note = canvas.text(rank.note, WIDTH - 166, y + 2, 26, face="plain", align="right", room=330)
    canvas.name(rank.name, 102, y, 34, WIDTH - 284 - note, among)
    canvas.box(WIDTH - 152, y - 25, 128, 50, colours.HEDGE, radius=25)
    canvas.text(_number(rank.figure), WIDTH - 88, y, 34, colours.CREAM, face="title")


def result_card(date: str, name: str, score: int, facts: Mapping[str, str]) -> Picture:
    def drawn() -> Image.Image:
        canvas = _titled(480, say("The daily garden"), date)
        canvas.box(12, 140, WIDTH - 24, 204, colours.LAWN, radius=28)
        canvas.name(name, 44, 242, 56, 480)
        canvas.disc(670, 242, 184, colours.CREAM, colours.GOLD, 10)
        canvas.text(_number(score), 670, 228, 76, colours.DEEP_GREEN, face="title")
        unit = say_plural("points", "points", score, context="under a score")
        canvas.text(unit, 670, 286, 28, face="plain", room=120)
        for x, y, size in ((556, 182, 44), (786, 192, 54), (780, 300, 36), (560, 302, 30)):
            canvas.sprite(ART / "star", x, y, size)
        _draw_facts(canvas, facts, 356)
        return canvas.image

    words = [say("The daily garden, {date}.", date=date), *_fact_lines({name: score, **facts})]
    return Picture("result", "\n".join(words), drawn)


def stats_card(
    name: str,
    game: str,
    facts: Mapping[str, str],
    tiers: Mapping[str, int],
    scores: Sequence[int],
    rosettes: Sequence[shelf.Shelved],
) -> Picture:
    def drawn() -> Image.Image:
        y = 92 + 2 * _FACT
        canvas = Canvas(
            y + (112 if tiers else 0) + shelf.height(rosettes) + (350 if scores else 0) + 2
        )
        title = canvas.text(game, WIDTH - 18, 50, 30, face="plain", align="right", room=420)
        canvas.name(name, 18, 46, 48, WIDTH - 56 - title)
        _draw_facts(canvas, facts, 92)
        if tiers:
            canvas.box(12, y, WIDTH - 24, 102, colours.LAWN)
            for index, (tier, count) in enumerate(tiers.items()):
                x = 12 + (index + 0.5) * (WIDTH - 24) / len(tiers)
                canvas.text(f"{count}×", x, y + 34, 36, colours.DEEP_GREEN, face="title")
                canvas.text(
                    tier, x, y + 76, 27, colours.DEEP_GREEN, room=(WIDTH - 24) / len(tiers) - 12
                )
            y += 112
        shelf.draw(canvas, rosettes, y)
        y += shelf.height(rosettes)
        if scores:
            canvas.box(12, y, WIDTH - 24, 340, colours.CREAM, edge=colours.WOOD)
            canvas.text(say("Scores, up to the latest"), WIDTH / 2, y + 34, 28, room=WIDTH - 60)
            draw_chart(canvas, Frame(90, y + 76, 710, 232), [scores])
        return canvas.image

    words = [f"{name}, {game}.", *_fact_lines(facts)]
    words += (say("Solo {tier}: {times}.", tier=tier, times=n) for tier, n in tiers.items())
    words += shelf.words(rosettes)
    if scores:
        words.append(say("Scores, up to the latest: {scores}.", scores=tuple(scores)))
    return Picture("stats", "\n".join(words), drawn)
