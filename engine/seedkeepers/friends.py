"""The six Garden Friends: what each costs, does, and needs of a garden."""

from enum import StrEnum
from typing import NamedTuple

from engine.phrases import phrase

NECTAR_FOR_A_POINT = 3
# What the friends hotel pays, by the number of kinds.
HOTEL = (0, 1, 3, 5, 5, 5, 5)
LADYBUG_POINTS = 2


class Friend(StrEnum):
    BEE = "bee"
    LADYBUG = "ladybug"
    EARTHWORM = "earthworm"
    FIREFLY = "firefly"
    BUTTERFLY = "butterfly"
    DRAGONFLY = "dragonfly"

    @property
    def label(self) -> str:
        return _NAMES[self].label

    @property
    def with_article(self) -> str:
        return _NAMES[self].with_article

    @property
    def as_subject(self) -> str:
        """With "The", to begin a sentence."""
        return _NAMES[self].as_subject

    @property
    def as_object(self) -> str:
        return _NAMES[self].as_object

    @property
    def as_yours(self) -> str:
        return _NAMES[self].as_yours

    @property
    def cost(self) -> int:
        return _FACTS[self].cost

    @property
    def target(self) -> int:
        """The progress at which a garden has its habitat."""
        return _FACTS[self].target

    @property
    def habitat(self) -> str:
        return _FACTS[self].habitat

    @property
    def wording(self) -> str:
        """What the friend does, as a sentence."""
        return _FACTS[self].wording


class _Names(NamedTuple):
    """Each form is marked whole, since other languages have genders and cases."""

    label: str
    with_article: str
    as_subject: str
    as_object: str
    as_yours: str


_NAMES = {
    Friend.BEE: _Names(
        phrase("Bee"), phrase("a Bee"), phrase("The Bee"), phrase("the Bee"), phrase("your Bee")
    ),
    Friend.LADYBUG: _Names(
        phrase("Ladybug"),
        phrase("a Ladybug"),
        phrase("The Ladybug"),
        phrase("the Ladybug"),
        phrase("your Ladybug"),
    ),
    Friend.EARTHWORM: _Names(
        phrase("Earthworm"),
        phrase("an Earthworm"),
        phrase("The Earthworm"),
        phrase("the Earthworm"),
        phrase("your Earthworm"),
    ),
    Friend.FIREFLY: _Names(
        phrase("Firefly"),
        phrase("a Firefly"),
        phrase("The Firefly"),
        phrase("the Firefly"),
        phrase("your Firefly"),
    ),
    Friend.BUTTERFLY: _Names(
        phrase("Butterfly"),
        phrase("a Butterfly"),
        phrase("The Butterfly"),
        phrase("the Butterfly"),
        phrase("your Butterfly"),
    ),
    Friend.DRAGONFLY: _Names(
        phrase("Dragonfly"),
        phrase("a Dragonfly"),
        phrase("The Dragonfly"),
        phrase("the Dragonfly"),
        phrase("your Dragonfly"),
    ),
}


class _Facts(NamedTuple):
    cost: int
    target: int
    habitat: str
    wording: str


_FACTS = {
    Friend.BEE: _Facts(
        3,
        3,
        phrase("3 Lavenders in bloom"),
        phrase("Every watering also reaches the plants beside it."),
    ),
    Friend.LADYBUG: _Facts(
        2,
        2,
        phrase("2 Roses in bloom side by side"),
        phrase("Scores 2 for each Rose in bloom beside it."),
    ),
    Friend.EARTHWORM: _Facts(
        3, 3, phrase("3 Ferns in bloom by the pond"), phrase("Plants beside it need 1 pip fewer.")
    ),
    Friend.FIREFLY: _Facts(
        3, 6, phrase("6 blooms in one turn"), phrase("Your stars from now on are worth 5.")
    ),
    Friend.BUTTERFLY: _Facts(
        4,
        4,
        phrase("4 kinds in bloom in one line"),
        phrase("Scores 1 for each kind of plant in bloom."),
    ),
    Friend.DRAGONFLY: _Facts(
        4, 6, phrase("6 blooms by the pond"), phrase("Once, water a second line after the first.")
    ),
}


def without(friends: tuple[Friend, ...], friend: Friend) -> tuple[Friend, ...]:
    """Of two alike, the older goes."""
    index = friends.index(friend)
    return friends[:index] + friends[index + 1 :]


def meadow_size(players: int) -> int:
    return 3 if players <= 4 else 4 if players <= 7 else 5
