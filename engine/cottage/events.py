"""What has happened. Screens read these, and never work a rule out again."""

from dataclasses import dataclass

from engine.cottage.bed import Bed
from engine.cottage.player import Advance
from engine.cottage.shapes import Cell, Laying, Tile
from engine.cottage.tracks import Track


@dataclass(frozen=True, slots=True)
class Event:
    # The table's turn, from 0.
    turn: int
    seat: int


@dataclass(frozen=True, slots=True)
class Paid(Event):
    track: Track
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    """For a cat."""


@dataclass(frozen=True, slots=True)
class Laid(Event):
    bed: int
    tile: Tile
    laying: Laying
    pots_hidden: int
    cloches_hidden: int


@dataclass(frozen=True, slots=True)
class TokenPlaced(Event):
    bed: int
    token: str
    cell: Cell


@dataclass(frozen=True, slots=True)
class Scored(Event):
    bed: int
    finished: Bed
    advances: tuple[Advance, ...]

    @property
    def gain(self) -> int:
        return sum(each.gain for each in self.advances)


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    bed: int
