"""Pictures of Seedkeepers."""

from functools import cache
from pathlib import Path

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plants import Plant

ART = Path(__file__).parent / "art"


@cache
def flower(plant: Plant) -> Path:
    return ART / f"{plant}-flower"


@cache
def portrait(friend: Friend) -> Path:
    return ART / friend
