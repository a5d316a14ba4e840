"""What the tables need of a game beyond its rules: turns made a press at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from engine.rules import Json, Rules

View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Step:
    """What one press comes to."""

    draft: Json
    queue: Sequence[str] = ()
    moves: Sequence[Json] = field(default_factory=tuple)
    # A choice that the panel shows and nothing stores, such as a haul that awaits Confirm.
    page: str = ""


class Play(Protocol[View]):
    """Every method gets one seat's view, and so can use nothing that the seat may not see."""

    @property
    def rules(self) -> Rules[Any, View]: ...

    def step(self, view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
        """Take the action of a control. Raises IllegalMove."""

    def from_queue(self, view: View, queue: Sequence[str]) -> Sequence[Json]:
        """The moves of the first queued choice that still stands, if any does."""

    def stand_in(self, view: View, draft: Json) -> Sequence[Json]:
        """The computer's next moves for this seat, keeping what the draft holds."""
