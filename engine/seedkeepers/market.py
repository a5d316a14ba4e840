"""The shared cards: nurseries and the compost, and the hauls that can be taken from them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from engine.phrases import phrase
from engine.rules import IllegalMove
from engine.seedkeepers.plants import Card, Plant
from engine.values import replace

NURSERY_SIZE = 4
COMPOST_KEPT = 8
COMPOST: Final = "compost"

# A nursery's number, or the compost.
Source = int | Literal["compost"]
Cards = tuple[Card, ...]


def nurseries_for(players: int) -> int:
    return max(players, 2)


def source_name(source: Source) -> str:
    return phrase("Compost") if source == COMPOST else phrase("Nursery {number}", number=source)


def from_source(source: Source) -> str:
    """Marked with its preposition, which in other languages depends on the noun."""
    if source == COMPOST:
        return phrase("from Compost")
    return phrase("from Nursery {number}", number=source)


@dataclass(frozen=True, slots=True)
class Haul:
    """All the cards of one plant in one nursery, or in the compost."""

    source: Source
    cards: Cards

    @property
    def plant(self) -> Plant:
        return self.cards[0].plant

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers that it lets its taker water, each once."""
        return tuple(sorted({card.number for card in self.cards}))

    @property
    def seeds(self) -> str:
        return self.plant.counted(len(self.cards))

    @property
    def label(self) -> str:
        source = source_name(self.source)
        return phrase(
            "{source} · {seeds} · {numbers}", source=source, seeds=self.seeds, numbers=self.numbers
        )

    def __str__(self) -> str:
        return str(self.label)


@dataclass(frozen=True, slots=True)
class Market:
    nurseries: tuple[Cards, ...]
    # Oldest first.
    compost: Cards = ()

    @property
    def piles(self) -> dict[Source, Cards]:
        piles: dict[Source, Cards] = dict(enumerate(self.nurseries, 1))
        piles[COMPOST] = self.compost
        return piles

    @property
    def hauls(self) -> tuple[Haul, ...]:
        """Every haul, by source and then by where its first card lies."""
        return _hauls(self)

    @property
    def gardeners_haul(self) -> Haul:
        """The largest group in a nursery, and of equal groups the first."""
        return max(Market(self.nurseries).hauls, key=lambda haul: len(haul.cards))

    def haul(self, source: Source, plant: Plant) -> Haul:
        """Raises IllegalMove if there is no such haul."""
        pile = self.piles.get(source)
        if pile is None:
            raise IllegalMove(phrase("There is no nursery {number}.", number=source))
        cards = tuple(card for card in pile if card.plant is plant)
        if not cards:
            raise IllegalMove(
                phrase("{source} has no {plant}.", source=source_name(source), plant=plant.label)
            )
        return Haul(source, cards)

    def without(self, haul: Haul) -> "Market":
        rest = tuple(card for card in self.piles[haul.source] if card.plant is not haul.plant)
        if haul.source == COMPOST:
            return replace(self, compost=rest)
        nurseries = tuple(
            () if number == haul.source else cards for number, cards in enumerate(self.nurseries, 1)
        )
        return Market(nurseries, self.compost + rest)

    def restocked(self, deck: Cards) -> tuple["Market", Cards]:
        """The market with full nurseries, and what is left of the deck."""
        nurseries = []
        for cards in self.nurseries:
            missing = NURSERY_SIZE - len(cards)
            nurseries.append(cards + deck[:missing])
            deck = deck[missing:]
        return replace(self, nurseries=tuple(nurseries)), deck

    def cut(self) -> "Market":
        return replace(self, compost=self.compost[-COMPOST_KEPT:])


# One screen asks for them many times.
@lru_cache(maxsize=64)
def _hauls(market: Market) -> tuple[Haul, ...]:
    return tuple(
        Haul(source, tuple(card for card in cards if card.plant is plant))
        for source, cards in market.piles.items()
        for plant in dict.fromkeys(card.plant for card in cards)
    )
