"""What the bot needs of a game, beyond playing it, in order to show it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, Protocol, TypeVar, cast, runtime_checkable

from bot.screens.parts import Button, Control, Screen
from bot.screens.rosettes import Rosette
from bot.tables.model.table import Table
from bot.tables.play import Play, SeatView, View
from engine.phrases import phrase
from engine.rules import Json
from render.language import say
from render.picture import Picture

View_contra = TypeVar("View_contra", contravariant=True)


@dataclass(frozen=True, slots=True)
class PanelState(Generic[View]):
    """All that a player's panel is made from."""

    view: View
    names: Sequence[str]
    draft: Json
    queue: Sequence[str]
    page: str
    # The number of the last move that the player made in person, or 0.
    since: int
    # The control for one of the game's actions.
    control: Callable[[str], Control]
    # Lines about the table, for above and below the game's own instruction.
    lead: str
    foot: str
    # Buttons that every panel has, for the game to place.
    extras: Sequence[Button]
    # Of lines that explain this step, by their keys, it gives the one to show, or none. Each is
    # shown to a person twice. Call it at most once for a panel.
    tip: Callable[[Mapping[str, str]], str] = lambda lines: ""
    # Whether to tell of the moves before this turn. A lesson's were made by nobody.
    recaps: bool = True
    # Whether the draft must show only where things lie, and not what would come of it.
    blind: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """A deal and some of its moves. The learner has the first seat."""

    setup: Json
    moves: Sequence[Json] = ()
    options: Json = field(default_factory=dict)
    # With these there is a second seat. It is awaited, and makes them once a plan is saved.
    reply: Sequence[Json] = ()


@dataclass(frozen=True, slots=True)
class Lesson(Generic[View]):
    """One turn, made for one idea. Its words are phrases."""

    # One word, which is stored and sits in posted buttons.
    key: str
    title: str
    # At most 25 words.
    task: str
    # What is told once the task is done.
    moral: str
    position: Callable[[], Position]
    # Whether the task is done, from the learner's views before and after the turn.
    passed: Callable[[View, View], bool]
    # One way to do it, told after a go that did not.
    clue: str = ""


class Game(Play[View], Protocol[View]):
    """Its attributes hold phrases, and its methods answer in the reader's language.

    `wanted`, `log`, `plan_news`, `offers`, `shows_revealed`, lessons and a `PanelState` get a
    seat's view, and the others a spectator's. What has a value or a body here need not be
    supplied. `names` are the seats' as they are now, and `bot.screens.movers` finds in them who
    made a past move.
    """

    title: str
    blurb: str
    # What a `SeatResult.best` is called.
    best: str
    # In order. There is at least one.
    lessons: Sequence[Lesson[View]]
    # All that a `SeatResult.tier` can be.
    tiers: Sequence[str] = ()
    # In the order in which stats show them.
    rosettes: Sequence[Rosette[View]] = ()
    # The sentence that says what a tie on points went to.
    tie_break: str = ""
    # About how many turns a game of four has in all, from which a league's length follows.
    turns_at_four: int = 60
    # The help pages' titles, by the keys that buttons of earlier releases have for them.
    renamed_pages: Mapping[str, str] = MappingProxyType({})
    # The name of the option of `/pick`, if this is the first game.
    pick_option: str = "choice"
    # A review lists no turn that cost fewer points, since it could not be trusted.
    least_cost: float = 1
    # What the expert blames for a fall in the forecast, besides the player's choices.
    luck: str = phrase("It puts the rest down to luck.")

    def banner(self) -> Picture: ...

    def stage(self, view: View) -> str:
        """How far the game has come, such as "Round 3 of 12"."""

    def turn_name(self, view: View) -> str:
        """What tells the turn that this seat is about to make from its others."""
        return self.stage(view)

    def table_picture(self, view: View) -> Picture:
        """What is on offer, for a game that has no `race_picture`."""
        return self.banner()

    def race_picture(self, view: View, names: Sequence[str]) -> Picture:
        """The table message's: the gardens, who leads, whose turn it is and what is on offer."""
        return self.table_picture(view)

    def roll(self, view: View) -> Mapping[int, str]:
        """Each seat's score and what it is doing, in order of play."""

    def panel(self, seen: PanelState[View], /) -> Screen: ...

    def garden(self, view: View, names: Sequence[str], seat: int | None) -> Picture:
        """One seat's garden, or with None everybody's."""

    def showpiece(self, view: View, names: Sequence[str], seat: int) -> Picture:
        """A seat's garden as its player has it posted, which may play its last turn first."""
        return self.garden(view, names, seat)

    def shows_revealed(self, view: View) -> bool:
        """Whether the garden on a seat's panel, with no draft, is the one that all can see."""
        return True

    def summary(self, view: View, names: Sequence[str]) -> Screen:
        """The round that has just ended, for a game that has no `story`."""
        return [self.garden(view, names, None)]

    def story(self, views: Sequence[View], names: Sequence[str]) -> Screen:
        """The summary of the latest round, from the view at the deal and after each round."""
        return self.summary(views[-1], names)

    def standings(self, view: View, names: Sequence[str], page: str = "") -> Screen:
        """The breakdown of the scores: for a spectator, or with a seat's view for its panel."""

    def feat(self, view: View, seat: int, round_: int) -> str:
        """The best that a seat did in the round just over, for the end of "pulled ahead with …"."""
        return ""

    def next_tier(self, view: View) -> str:
        """A sentence on the score that a finished solo game would have needed for its next tier."""
        return ""

    def lesson_outcome(self, before: View, after: View, names: Sequence[str]) -> Screen:
        """One picture of what a lesson's turn came to, and a line or two."""
        return [self.garden(after, names, 0)]

    def wanted(self, view: View) -> str:
        """What an awaited seat has to do, for the end of "It is your turn to …"."""
        return say("play", context="it is your turn to")

    def unfinished(self, view: View, draft: Json) -> str:
        """What a reminder adds if a draft was left, such as "the seeds are not yours yet"."""
        return ""

    def log(self, view: View, names: Sequence[str]) -> Sequence[tuple[int, str]] | None:
        """All that has happened, oldest first: a line of Markdown for each, with its round.

        Changes of seat are put among the lines that are `movers.Dated`, and else after the round's.
        With None the log says only who has taken each turn.
        """
        return None

    def plan_news(self, view: View, news: Sequence[str], names: Sequence[str]) -> str:
        """A `Planned.news` as Markdown. More may have happened since, and the view has that."""
        return ""

    def help_pages(self) -> Mapping[str, Screen]:
        """Each page by its title, whose English is its key in posted buttons."""
        return {}

    def offers(self, view: View, draft: Json) -> Mapping[str, str]:
        """For `/pick`: the action of each choice before this seat, with its label."""
        return {}

    def growth(self, views: Sequence[View], names: Sequence[str], seat: int) -> Sequence[Picture]:
        """A time-lapse of one garden, in pictures of one size, from the view after every move."""
        return [self.garden(view, names, seat) for view in views]

    def report(self, view: View, names: Sequence[str]) -> str:
        """The boards and scores, for a terminal."""
        return self.garden(view, names, None).words


@runtime_checkable
class Advisor(Protocol[View_contra]):
    """A game that has these too gives hints and reviews. The first two are run in a worker."""

    def second_opinion(
        self, view: View_contra, moves: Sequence[Json]
    ) -> tuple[Sequence[Json], float]:
        """The expert's turn in place of this one, and how many more points it expects."""

    def expected(self, view: View_contra) -> Sequence[float]:
        """Between rounds, each seat's final score if the expert were to play on."""

    def turn_words(self, view: View_contra, moves: Sequence[Json]) -> str:
        """One sentence that tells a player to make this turn, and what it does."""

    def turn_picture(self, view: View_contra, moves: Sequence[Json]) -> Picture:
        """The seat's garden with this turn drawn on it."""

    def turns_picture(
        self, view: View_contra, turns: Mapping[str, Sequence[Json]], name: str
    ) -> Picture:
        """One turn, or two side by side, each under its title. `name` is the file's."""


def game_of(table: Table) -> Game[SeatView]:
    # The tables are given whole games, and know only their `Play`.
    return cast(Game[SeatView], table.play)


@runtime_checkable
class QuickAdvisor(Protocol[View_contra]):
    """With this, a review asks for a second opinion only on the turns that seem costliest."""

    def rough_cost(self, view: View_contra, moves: Sequence[Json]) -> float:
        """A quick guess at the points of `second_opinion`. It is run in a worker."""


@runtime_checkable
class Puzzler(Protocol[View_contra]):
    """A game that has these too has a daily puzzle. Its panel heeds `PanelState.blind`."""

    # As `bot.features.puzzles.shipped` writes them.
    puzzles: Path

    def turn_words(self, view: View_contra, moves: Sequence[Json]) -> str:
        """As an `Advisor`'s."""

    def played_out(
        self, view: View_contra, moves: Sequence[Json], name: str, mark: Sequence[Any]
    ) -> Picture:
        """The seat's garden as this turn is made in it. `mark` is a `Reason`'s, or empty."""


def advisor_of(table: Table) -> Advisor[SeatView] | None:
    return table.play if isinstance(table.play, Advisor) else None
