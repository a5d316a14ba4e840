"""The tables at which the Seedkeepers network practises. Only its own garden is kept."""

from math import exp
from random import Random

from engine.seedkeepers.computer.features import leftovers
from engine.seedkeepers.deal import shuffle
from engine.seedkeepers.goals import FIRST_PRIZE, LAST_SOLO_ROUND_FOR_FIRST_PRIZE, LATER_PRIZE, Goal
from engine.seedkeepers.market import COMPOST, Haul, Market, nurseries_for
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import COMPOST_PENALTY

# How much a rival wants a seed of each plant, fitted to the picks of `regular`.
_APPETITE = dict(zip(Plant, (2.2, 2.5, 3.2, 2.9, 3.0, 2.7), strict=True))


class Solo:
    def __init__(self, rng: Random, seats: int = 1) -> None:
        deal = shuffle(seats, rng)
        self.deck, self.goals = deal.deck, deal.goals
        self.market = Market(((),) * nurseries_for(seats))
        self.first_prize_until = dict.fromkeys(Goal, LAST_SOLO_ROUND_FOR_FIRST_PRIZE)

    def prize(self, goal: Goal, round_: int) -> int:
        return FIRST_PRIZE if round_ <= self.first_prize_until[goal] else LATER_PRIZE

    def hauls(self) -> tuple[Haul, ...]:
        """Begin a round, and play it as far as our pick."""
        self.market, self.deck = self.market.restocked(self.deck)
        return self.market.hauls

    def cost(self, haul: Haul) -> int:
        return COMPOST_PENALTY * (haul.source == COMPOST)

    def compost_after(self, haul: Haul) -> list[int]:
        return leftovers(self._after(haul), solo=True)

    def take(self, haul: Haul) -> None:
        """Pick, and end the round."""
        self.market = self._after(haul)

    def _after(self, haul: Haul) -> Market:
        rest = self.market.without(haul)
        return rest.without(rest.gardeners_haul).cut()


class Company(Solo):
    """Two to six seats, of which ours is 0. Rivals take hauls, and win goals sooner or later."""

    def __init__(self, rng: Random) -> None:
        self.rng, self.seats = rng, rng.randint(2, 6)
        super().__init__(rng, self.seats)
        self.first_prize_until = {goal: rng.randint(3, 10) for goal in Goal}
        self.first = rng.randrange(self.seats)
        self.composter: int | None = None

    def hauls(self) -> tuple[Haul, ...]:
        super().hauls()
        self._rivals_pick(range(self.first or self.seats, self.seats))
        return self.market.hauls

    def cost(self, haul: Haul) -> int:
        return super().cost(haul) * (self.composter is None)

    def compost_after(self, haul: Haul) -> list[int]:
        return leftovers(self.market, solo=False)

    def take(self, haul: Haul) -> None:
        self._pick(0, haul)
        self._rivals_pick(range(1, self.first or self.seats))
        self.first = (self.first + 1) % self.seats if self.composter is None else self.composter
        self.market, self.composter = self.market.cut(), None

    def _rivals_pick(self, seats: range) -> None:
        for seat in seats:
            hauls = self.market.hauls
            wishes = [exp(len(haul.cards) * _APPETITE[haul.plant]) for haul in hauls]
            self._pick(seat, self.rng.choices(hauls, wishes)[0])

    def _pick(self, seat: int, haul: Haul) -> None:
        self.market = self.market.without(haul)
        if haul.source == COMPOST and self.composter is None:
            self.composter = seat
