"""What one player has, and what it scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.phrases import phrase
from engine.seedkeepers.friends import HOTEL, LADYBUG_POINTS, NECTAR_FOR_A_POINT, Friend
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Haul
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import BESIDE, Plot
from engine.seedkeepers.tending import DISCARD_PENALTY, Tending
from engine.values import replace

STAR_POINTS = 4
COMPOST_PENALTY = 1
BREAKDOWN_LABELS: dict[str, str] = {
    "blooms": phrase("blooms", context="source of points"),
    "stars": phrase("stars", context="source of points"),
    "goals": phrase("goals", context="source of points"),
    "friends": phrase("friends", context="source of points"),
    "hotel": phrase("hotel", context="source of points"),
    "nectar": phrase("nectar", context="source of points"),
    "discards": phrase("discards", context="source of points"),
    "compost": phrase("compost", context="source of points"),
}


@dataclass(frozen=True, slots=True)
class Player:
    garden: Garden = field(default_factory=Garden)
    stars: int = 0
    # The goals won, with what each paid.
    goals: Mapping[Goal, int] = field(default_factory=dict)
    discards: int = 0
    # The rounds in which this player was first to the compost.
    compost_firsts: int = 0
    # The most blooms of any one tend.
    most_blooms: int = 0
    # None at a table without Garden Friends.
    nectar_gathered: int | None = None
    nectar_spent: int = 0
    waiting: tuple[Friend, ...] = ()
    # Those of the stars that a Firefly makes worth a point more.
    bright_stars: int = 0
    second_lines: int = 0

    @property
    def with_friends(self) -> bool:
        return self.nectar_gathered is not None

    @property
    def nectar(self) -> int:
        return (self.nectar_gathered or 0) - self.nectar_spent

    @property
    def friends(self) -> tuple[Friend, ...]:
        """Landed or waiting."""
        return (*self.garden.friends.values(), *self.waiting)

    @property
    def perch_free(self) -> bool:
        return len(self.garden.blooms) > len(self.friends)

    @property
    def points_by_friend(self) -> dict[Friend, int]:
        garden = self.garden
        blooms = garden.blooms if garden.friends else {}
        beside = [blooms.get(p) for bug in garden.plots_of(Friend.LADYBUG) for p in BESIDE[bug]]
        return {
            Friend.LADYBUG: LADYBUG_POINTS * beside.count(Plant.ROSE),
            Friend.BUTTERFLY: len(garden.plots_of(Friend.BUTTERFLY)) * len(set(blooms.values())),
        }

    @property
    def friend_points(self) -> int:
        return sum(self.points_by_friend.values())

    @property
    def spent_dragonflies(self) -> tuple[Plot, ...]:
        """Where those sit whose second line has been watered."""
        return tuple(self.garden.plots_of(Friend.DRAGONFLY)[: self.second_lines])

    def begin_tend(self, haul: Haul) -> Tending:
        return Tending(self.garden, haul, self.waiting, self.second_lines)

    def welcoming(self, friend: Friend, cost: int = 0) -> "Player":
        return replace(self, waiting=(*self.waiting, friend), nectar_spent=self.nectar_spent + cost)

    @property
    def breakdown(self) -> dict[str, int]:
        """Where the score comes from."""
        return {
            "blooms": self.garden.points,
            "stars": self.stars * STAR_POINTS + self.bright_stars,
            "goals": sum(self.goals.values()),
            "friends": self.friend_points,
            "hotel": HOTEL[len(set(self.garden.friends.values()))],
            "nectar": self.nectar // NECTAR_FOR_A_POINT,
            "discards": -self.discards * DISCARD_PENALTY,
            "compost": -self.compost_firsts * COMPOST_PENALTY,
        }

    @property
    def score(self) -> int:
        return sum(self.breakdown.values())

    def after(self, tending: Tending) -> "Player":
        """The player with a tend counted. Seeds in hand cost nothing until it has watered."""
        garden, blooms, stars = tending.garden, tending.blooms, tending.stars
        gathered = self.nectar_gathered
        if gathered is not None:
            gathered += sum(garden.plantings[plot].plant.gives_nectar for plot in blooms)
        lit = bool(garden.plots_of(Friend.FIREFLY))
        return replace(
            self,
            garden=garden,
            most_blooms=max(self.most_blooms, len(blooms)),
            nectar_gathered=gathered,
            waiting=tending.waiting,
            bright_stars=self.bright_stars + (stars if lit else 0),
            second_lines=self.second_lines + (len(tending.watered) > 1),
            stars=self.stars + stars,
            discards=self.discards + (tending.seeds_left if tending.watered else 0),
        )
