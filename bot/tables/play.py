"""What the tables need of a game beyond its rules: turns made a press at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.rules import Json, Rules

View = TypeVar("View")

LEVELS = ("beginner", "regular", "expert")


@dataclass(frozen=True, slots=True)
class Step:
    """What one press comes to."""

    draft: Json
    queue: Sequence[str] = ()
    moves: Sequence[Json] = field(default_factory=tuple)
    # A choice that the panel shows and nothing stores, such as a haul that awaits Confirm.
    page: str = ""


class Feat(NamedTuple):
    """What a seat came to."""

    score: int
    place: int
    won: bool
    # The solo tier reached, in a game that has them.
    tier: str | None
    # The game's own record to beat, such as the longest chain.
    best: int


class Play(Protocol[View]):
    """Every method gets one seat's view, and so can use nothing that the seat may not see."""

    @property
    def rules(self) -> Rules[Any, View]: ...

    def step(self, view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
        """Take the action of a control. Raises IllegalMove."""

    def from_queue(self, view: View, queue: Sequence[str]) -> Sequence[Json]:
        """The moves of the first queued choice that still stands, if any does."""

    def stand_in(self, view: View, draft: Json) -> Sequence[Json]:
        """A beginner's next moves for this seat, keeping what the draft holds. It is quick."""

    def feats(self, view: View) -> Sequence[Feat]: ...

    # Those below may think for a second, and so are run in the workshop.

    def computer(self, view: View, level: str, seed: int) -> Sequence[Json]:
        """The next moves for this seat. The expert's are all the rest of its turn."""

    def second_opinion(self, view: View, moves: Sequence[Json]) -> tuple[Sequence[Json], float]:
        """The expert's turn in place of this one, and how many more points it expects."""

    def expected(self, view: View) -> Sequence[float]:
        """Between rounds, each seat's final score if the expert were to play on."""


def played_on(play: Play[Any], state: Any, levels: Sequence[str], seed: int) -> Iterator[Json]:
    """The moves of computers in every seat, to the end of the game."""
    while awaited := play.rules.progress(state).awaited:
        seat = next(iter(awaited))
        for move in play.computer(play.rules.view(state, seat), levels[seat], seed):
            state = play.rules.play(state, move)
            yield move
