"""A rosette, as a game declares it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from bot.tables.play import View


@dataclass(frozen=True, slots=True)
class Rosette(Generic[View]):
    # It is stored, and names the art in `render/art/rosettes`.
    key: str
    title: str
    # How to win it, as a sentence.
    how: str
    # Whether a seat has done that, from a spectator's view. The game need not be over.
    earned: Callable[[View, int], bool]

    @property
    def sprite(self) -> str:
        return f"rosettes/{self.key}"
