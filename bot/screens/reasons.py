"""Why one turn is better than another, for a game that can say."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from bot.screens.game import View_contra
from engine.rules import Json
from render.language import say
from render.picture import Picture

# The two kinds that every game has. Neither is a clear reason.
SAME, UNCLEAR = "same", "unclear"


@dataclass(frozen=True, slots=True)
class Reason:
    kind: str
    # One sentence, in which "it" is the better turn.
    words: str
    # What the sentence is about, as the game's `Scene.pointed` takes it. It may be empty.
    mark: Sequence[Hashable]
    # The garden after the better turn, with the mark drawn and in its words.
    picture: Picture


@runtime_checkable
class Reasoner(Protocol[View_contra]):
    """An `Advisor` that has these too gives a reason with its advice."""

    def reason(
        self, view: View_contra, better: Sequence[Json], other: Sequence[Json], now: bool = False
    ) -> Reason:
        """What one whole turn from this view gains over another, by the rules alone.

        With `now`, as in a puzzle, only what the turn itself scores counts.
        """

    def turns_picture(
        self, view: View_contra, turns: Mapping[str, Sequence[Json]], name: str, mark: Any = ()
    ) -> Picture:
        """The `Advisor`'s, with a reason's mark on the last turn."""

    def drafted_turn(self, view: View_contra, draft: Json) -> Sequence[Json] | None:
        """The moves of an awaited seat's draft, if that is a whole turn."""

    def greedy_turn(self, view: View_contra) -> Sequence[Json]:
        """A whole turn that takes no thought for the next. It is run in a worker."""


def same_words() -> str:
    return say("It leaves your garden just the same.", context="reason")


def unclear_words() -> str:
    return say("I see no clear reason to prefer it.", context="reason")
