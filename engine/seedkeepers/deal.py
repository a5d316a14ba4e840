"""The deal: all that is random in a game."""

from random import Random
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, PlainSerializer, PlainValidator

from engine.record import checked, tidy
from engine.rules import BadRecord, Json
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import nurseries_for
from engine.seedkeepers.moves import NamedFriend
from engine.seedkeepers.plants import CARDS, Card
from engine.seedkeepers.rulings import CARDS_PER_NURSERY, COPIES_IN_A_SET, FEWEST_OF_A_FRIEND

GOALS_DRAWN = 2
_CARDS = {str(card): card for card in CARDS}


def _card(value: Any) -> Card:
    if isinstance(value, Card):
        return value
    if isinstance(value, str) and (card := _CARDS.get(value) or _CARDS.get(tidy(value))):
        return card
    raise ValueError('expected a plant and a number from 1 to 6, such as "rose 3"')


class Deal(BaseModel):
    # Any other validator would make a copy of each card.
    deck: tuple[Annotated[Card, PlainValidator(_card), PlainSerializer(str)], ...]
    goals: tuple[Annotated[Goal, BeforeValidator(tidy)], ...]
    # The supply, at a table with Garden Friends.
    friends: tuple[NamedFriend, ...] | None = None


def deck_size(players: int) -> int:
    return nurseries_for(players) * CARDS_PER_NURSERY


def shuffle(players: int, rng: Random, *, friends: bool = False) -> Deal:
    """Join separately shuffled sets, and cut the deck to size."""
    one_set = CARDS * COPIES_IN_A_SET
    deck: list[Card] = []
    while len(deck) < deck_size(players):
        deck += rng.sample(one_set, len(one_set))
    goals = rng.sample(list(Goal), GOALS_DRAWN)
    supply = list(Friend) * max(players, FEWEST_OF_A_FRIEND)
    return Deal(
        deck=tuple(deck[: deck_size(players)]),
        goals=tuple(goals),
        friends=tuple(rng.sample(supply, len(supply))) if friends else None,
    )


def read_deal(players: int, setup: Json, *, friends: bool = False) -> Deal:
    """Raises BadRecord unless `setup` is a deal for this many players."""
    deal = checked(Deal, setup, BadRecord, "not a Seedkeepers setup")
    if len(deal.deck) < deck_size(players):
        raise BadRecord(
            f"the deck has {len(deal.deck)} cards, and this table needs {deck_size(players)}"
        )
    if len(deal.goals) != GOALS_DRAWN or len(set(deal.goals)) != GOALS_DRAWN:
        raise BadRecord("the setup needs two different goals")
    if friends and deal.friends is None:
        raise BadRecord('a game with Garden Friends needs "friends" in its setup')
    return deal if friends else deal.model_copy(update={"friends": None})
