"""The picture of a round that is over: one garden, in which its chain plays, and the scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from PIL.Image import Image

from engine.seedkeepers.board import Board
from render import race
from render.canvas import Canvas
from render.language import say
from render.picture import Picture
from render.seedkeepers.beds import Grid
from render.seedkeepers.blooming import with_chain
from render.seedkeepers.garden import Scene, draw_with_lines
from render.seedkeepers.words import bloom_count, score_words

GRID = Grid(8, race.RECAP - race.SHOWPIECE - 8, race.SHOWPIECE // 7)


@dataclass
class _Scoreboard:
    """Drawn once for all frames. A cached function could not be sent to a worker."""

    names: Sequence[str]
    runners: Sequence[race.Runner]
    title: str

    @cached_property
    def image(self) -> Image:
        return race.scoreboard(self.names, self.runners, self.title).image


def recap_picture(
    board: Board, names: Sequence[str], runners: Sequence[race.Runner], seat: int, caption: str
) -> Picture:
    """Of the round that has just ended. `caption` names whoever the seat's garden is shown for."""
    reveal = board.last_reveal(seat)
    assert reveal is not None
    title = say("Round {round}", round=reveal.round)
    scene = Scene(caption, board.players[seat], board.goals, reveal.tending, named=False)
    words = [f"{title}.", *race.scoreboard_words(names, runners)]
    if blooms := len(reveal.tending.blooms):
        words.append(say("{name}: {score}.", name=caption, score=bloom_count(blooms)))
    else:
        words.append(
            say("Garden of {name}: {score}.", name=caption, score=score_words(scene.player))
        )
    scores = _Scoreboard(names, runners, title)

    def composed(moment: Scene) -> Canvas:
        canvas, count = Canvas.of(scores.image), len(moment.marks.bloomed)
        race.draw_caption(canvas, caption, bloom_count(count) if count else "")
        draw_with_lines(canvas, GRID, moment)
        return canvas

    picture = Picture("round", "\n".join(words), lambda: composed(scene).image)
    return with_chain(picture, scene, reveal.before, GRID, composed) if blooms > 1 else picture
