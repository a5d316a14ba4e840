"""What has happened in the open. Summaries read these, and never work a rule out again."""

from dataclasses import dataclass

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Haul
from engine.seedkeepers.player import Player
from engine.seedkeepers.tending import Tending


@dataclass(frozen=True, slots=True)
class Event:
    round: int
    # The move that caused it, counting from 1.
    move: int


@dataclass(frozen=True, slots=True)
class Picked(Event):
    seat: int
    haul: Haul
    first_to_compost: bool
    bought: Friend | None


@dataclass(frozen=True, slots=True)
class GardenerTook(Event):
    haul: Haul


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    seat: int
    tending: Tending
    # The player as the tend began.
    before: Player


@dataclass(frozen=True, slots=True)
class GoalWon(Event):
    seat: int
    goal: Goal
    points: int


@dataclass(frozen=True, slots=True)
class Attracted(Event):
    seat: int
    friend: Friend


@dataclass(frozen=True, slots=True)
class FriendLeft(Event):
    friend: Friend
