"""The six Garden Friends: what each costs, does, and needs of a garden."""

from enum import StrEnum
from typing import NamedTuple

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
        return self.capitalize()

    @property
    def with_article(self) -> str:
        return f"{'an' if self is Friend.EARTHWORM else 'a'} {self.label}"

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


class _Facts(NamedTuple):
    cost: int
    target: int
    habitat: str
    wording: str


_FACTS = {
    Friend.BEE: _Facts(
        3, 3, "3 Lavenders in bloom", "Every watering also reaches the plants beside it."
    ),
    Friend.LADYBUG: _Facts(
        2, 2, "2 Roses in bloom side by side", "Scores 2 for each Rose in bloom beside it."
    ),
    Friend.EARTHWORM: _Facts(
        3, 3, "3 Ferns in bloom by the pond", "Plants beside it need 1 pip fewer."
    ),
    Friend.FIREFLY: _Facts(3, 6, "6 blooms in one turn", "Your stars from now on are worth 5."),
    Friend.BUTTERFLY: _Facts(
        4, 4, "4 kinds in bloom in one line", "Scores 1 for each kind of plant in bloom."
    ),
    Friend.DRAGONFLY: _Facts(
        4, 6, "6 blooms by the pond", "Once, water a second line after the first."
    ),
}


def without(friends: tuple[Friend, ...], friend: Friend) -> tuple[Friend, ...]:
    """Of two alike, the older goes."""
    index = friends.index(friend)
    return friends[:index] + friends[index + 1 :]


def meadow_size(players: int) -> int:
    return 3 if players <= 4 else 4 if players <= 7 else 5
