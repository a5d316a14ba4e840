"""What the tables need of a game beyond its rules: turns made a press at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NewType, Protocol, TypeVar

from engine.options import GameOption
from engine.rules import Json, Rules

View = TypeVar("View")
# Shared code can only hand these back to their game, and cannot pass one for the other.
GameState = NewType("GameState", object)
SeatView = NewType("SeatView", object)

# Weakest first. They are stored, and so never respelled.
LEVELS = ("beginner", "casual", "regular", "skilled", "expert")


@dataclass(frozen=True, slots=True)
class Step:
    """What one press comes to."""

    draft: Json
    queue: Sequence[str] = ()
    moves: Sequence[Json] = field(default_factory=tuple)
    # A choice that the panel shows and nothing stores, such as one that awaits Confirm.
    page: str = ""


@dataclass(frozen=True, slots=True)
class Planned:
    """What a seat's plans come to when its turn arrives."""

    moves: Sequence[Json] = ()
    # The rest of the turn as far as it is made, if the moves leave its player something to do.
    draft: Json = field(default_factory=dict)
    # What was played and what fell through, as keys that the game later puts into words.
    news: Sequence[str] = ()


class SeatResult(NamedTuple):
    score: int
    place: int
    won: bool
    # The solo tier reached, in a game that has them. Its English is its stored key.
    tier: str | None
    # The game's own record to beat, such as the longest chain.
    best: int


class Play(Protocol[View]):
    """Every method gets one seat's view, and so can use nothing that the seat may not see."""

    # A round's scores mean nothing until it is over, so a game that is ended early leaves it out.
    counts_whole_rounds: bool = False
    options: Sequence[GameOption] = ()
    # Those of `LEVELS` at which `computer` can play, in that order. These three are the least.
    computer_levels: Sequence[str] = ("beginner", "regular", "expert")

    @property
    def rules(self) -> Rules[Any, View]: ...

    def step(self, view: View, draft: Json, queue: Sequence[str], action: str) -> Step:
        """Take the action of a control. Raises IllegalMove."""

    def stand_in(self, view: View, draft: Json) -> Sequence[Json]:
        """A beginner's next moves for this seat, keeping what the draft holds. It is quick."""

    def computer(self, view: View, level: str, seed: int) -> Sequence[Json]:
        """The next moves, and the expert's all the rest of its turn. It is run in a worker."""

    def results(self, view: View) -> Sequence[SeatResult]: ...

    def from_plans(self, view: View, queue: Sequence[str]) -> Planned:
        """As its turn begins, what the first of a seat's plans that still stands comes to."""
        return Planned()

    def could_plan(self, view: View, queue: Sequence[str]) -> bool:
        """Whether a seat that is not awaited could plan its turn, and has no plan that stands."""
        return False

    def kept_draft(self, view: View, draft: Json) -> Json:
        """What is left, as its turn begins, of a draft that a seat made while it waited."""
        return {}

    def without_trial(self, draft: Json) -> Json:
        """The part of a draft that belongs to the real turn."""
        return draft


def rules_of(play: Play[SeatView]) -> Rules[GameState, SeatView]:
    return play.rules


def played_on(
    play: Play[SeatView], state: GameState, levels: Sequence[str], seed: int
) -> Iterator[Json]:
    """The moves of computers in every seat, to the end of the game."""
    rules = rules_of(play)
    while awaited := rules.progress(state).awaited:
        seat = next(iter(awaited))
        for move in play.computer(rules.view(state, seat), levels[seat], seed):
            state = rules.play(state, move)
            yield move


def solo_score(play: Play[SeatView], setup: Json, level: str) -> int:
    """What a computer scores on a deal."""
    rules = rules_of(play)
    state = rules.start(1, {}, setup)
    for move in played_on(play, state, [level], 0):
        state = rules.play(state, move)
    score: int = rules.result(state)["players"][0]["score"]
    return score
