"""The picture of a round that is over: one bed, and the scores."""

from collections.abc import Sequence

from PIL import Image

from engine.cottage.bed import Bed
from render import race
from render.cottage.beds import draw_bed
from render.language import say
from render.picture import Picture


def recap_picture(
    round_: int,
    names: Sequence[str],
    runners: Sequence[race.Runner],
    bed: Bed,
    caption: str,
    note: str,
) -> Picture:
    """`caption` names whoever the bed is shown for, and `note` says why."""
    title = say("Round {round}", round=round_)

    def compose() -> Image.Image:
        canvas, half = race.scoreboard(names, runners, title), race.SHOWPIECE / 2
        race.draw_caption(canvas, caption, note)
        draw_bed(canvas, bed, 8 + half, race.RECAP - 8 - half, 100)
        return canvas.image

    shown = say("The bed in the picture: {name}, {fact}.", name=caption, fact=note)
    words = [f"{title}.", *race.scoreboard_words(names, runners), shown]
    return Picture("round", "\n".join(words), compose)
