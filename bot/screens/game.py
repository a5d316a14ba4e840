"""What the bot needs of a game, beyond playing it, in order to show it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from bot.screens.parts import Button, Control, Screen
from bot.tables.play import Play, View
from engine.rules import Json
from render.picture import Picture


@dataclass(frozen=True, slots=True)
class Sitting(Generic[View]):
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


@dataclass(frozen=True, slots=True)
class Tutorial:
    """A solo deal, and the actions that the player is led through, each with its teaching."""

    setup: Json
    lessons: Sequence[tuple[str, str]]
    farewell: str


class Game(Play[View], Protocol[View]):
    """A spectator's view is given wherever a `Sitting` is not."""

    title: str
    blurb: str
    # What a `Feat.best` is called.
    best: str
    # The options that a table may switch on, each with its name.
    options: Mapping[str, str]
    tutorial: Tutorial

    def banner(self) -> Picture: ...

    def help_pages(self) -> Mapping[str, Screen]: ...

    def stage(self, view: View) -> str:
        """How far the game has come, such as "Round 3 of 12"."""

    def table_picture(self, view: View) -> Picture: ...

    def roll(self, view: View) -> Mapping[int, str]:
        """Each seat's score and what it is doing, in order of play."""

    def offers(self, view: View, draft: Json) -> Mapping[str, str]:
        """For `/pick`: the action of each choice before this seat, with its label."""

    def panel(self, sitting: Sitting[View]) -> Screen: ...

    def garden(self, view: View, names: Sequence[str], seat: int | None) -> Picture:
        """One seat's garden, or with None everybody's."""

    def growth(self, views: Sequence[View], names: Sequence[str], seat: int) -> Sequence[Picture]:
        """A time-lapse of one garden, in pictures of one size, from the view after every move."""

    def turn_words(self, view: View, moves: Sequence[Json]) -> str:
        """One sentence that tells a player to make this turn, and what it does."""

    def turn_picture(self, view: View, moves: Sequence[Json]) -> Picture:
        """The seat's garden with this turn drawn on it."""

    def turns_picture(self, view: View, turns: Mapping[str, Sequence[Json]], name: str) -> Picture:
        """Two turns side by side, each under its title. `name` is the file's."""

    def summary(self, view: View, names: Sequence[str]) -> Screen:
        """The round that has just ended."""

    def standings(self, view: View, names: Sequence[str], page: str = "") -> Screen:
        """For the channel; or with a seat's view, for its panel."""

    def report(self, view: View, names: Sequence[str]) -> str:
        """The boards and scores, for a terminal."""
