"""The two score tracks. A cube is named by the number on its space."""

from typing import Literal, NamedTuple

from engine.phrases import phrase

TOP = 20
Colour = Literal["orange", "blue"]


class Track(NamedTuple):
    colour: Colour
    # What moves its cubes.
    item: str
    spaces: tuple[int, ...]
    # The first space beyond the red line.
    red_line: int
    # How many spaces a cube goes back to pay for a turn.
    toll: int

    def __reduce__(self) -> str:
        """Tracks are told apart with `is`, so one that is unpickled has to be the same."""
        return self.colour.upper()

    def move_label(self, start: int, end: int) -> str:
        if self.colour == "orange":
            return phrase("Orange {start} → {end}", start=start, end=end)
        return phrase("Blue {start} → {end}", start=start, end=end)

    def forward(self, cube: int, steps: int) -> int:
        return self.spaces[min(self.spaces.index(cube) + steps, len(self.spaces) - 1)]

    def back(self, cube: int) -> int | None:
        """Where a cube goes when it pays, or None if it cannot."""
        index = self.spaces.index(cube) - (1 if cube == TOP else self.toll)
        return self.spaces[index] if index >= 0 else None


ORANGE = Track("orange", "pot", (*range(16), TOP), red_line=7, toll=2)
BLUE = Track("blue", "cloche", (*range(0, 15, 2), TOP), red_line=8, toll=1)
TRACKS = (ORANGE, BLUE)
