"""What one player has, and what it scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.seedkeepers.garden import Garden
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.tending import DISCARD_PENALTY, Tending

STAR_POINTS = 4
COMPOST_PENALTY = 1


@dataclass(frozen=True, slots=True)
class Player:
    garden: Garden = field(default_factory=Garden)
    stars: int = 0
    # The goals won, with what each paid.
    goals: Mapping[Goal, int] = field(default_factory=dict)
    discards: int = 0
    # The rounds in which this player was first to the compost.
    compost_firsts: int = 0

    @property
    def breakdown(self) -> dict[str, int]:
        """Where the score comes from."""
        return {
            "blooms": self.garden.points,
            "stars": self.stars * STAR_POINTS,
            "goals": sum(self.goals.values()),
            "discards": -self.discards * DISCARD_PENALTY,
            "compost": -self.compost_firsts * COMPOST_PENALTY,
        }

    @property
    def score(self) -> int:
        return sum(self.breakdown.values())

    def after(self, tending: Tending) -> "Player":
        """The player with a tend counted. Seeds in hand cost nothing until it has watered."""
        return replace(
            self,
            garden=tending.garden,
            stars=self.stars + tending.stars,
            discards=self.discards + (tending.seeds_left if tending.watered else 0),
        )
