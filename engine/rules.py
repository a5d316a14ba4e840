"""The one small protocol behind which every game's rules sit."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

Json = dict[str, Any]
State = TypeVar("State")
View_co = TypeVar("View_co", covariant=True)


class IllegalMove(ValueError):
    """The rules refuse a move. The message is a sentence: a `Phrase`, if a player can cause it."""


class BadRecord(ValueError):
    """A record cannot be read or replayed. The message is one line that names the cause."""


@dataclass(frozen=True, slots=True)
class Progress:
    """Where a game stands, in terms that hold for any game."""

    round: int
    over: bool
    # Each seat that has something to do, with a number that is new for each of its turns.
    awaited: Mapping[int, int]


class Rules(Protocol[State, View_co]):
    """A game. States are immutable, and moves are objects of the record format."""

    name: str
    version: int
    max_players: int

    def deal(self, players: int, options: Json, rng: Random) -> Json:
        """Shuffle a record's `setup`. Nothing random happens after this."""

    def start(self, players: int, options: Json, setup: Json) -> State:
        """The state before the first move. Raises BadRecord."""

    def play(self, state: State, move: Json) -> State:
        """The state after a move. Raises IllegalMove."""

    def progress(self, state: State) -> Progress: ...

    def view(self, state: State, seat: int | None) -> View_co:
        """What a seat, or a spectator, may see. Nothing secret is in it."""

    def result(self, state: State) -> Json:
        """The result of the record format: what the whole table can see."""
