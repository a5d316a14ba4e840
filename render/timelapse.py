"""A garden growing."""

from collections.abc import Iterator, Sequence

from render.encoding import Frame
from render.picture import Picture

# Milliseconds for the whole of it.
LENGTH = 10_000


def timelapse(pictures: Sequence[Picture]) -> Picture:
    def frames() -> Iterator[Frame]:
        return (Frame(each.compose(), min(LENGTH // len(pictures), 800)) for each in pictures)

    last = pictures[-1]
    return Picture("timelapse", last.words, last.compose, frames, last.language)
