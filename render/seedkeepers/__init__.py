"""Pictures of Seedkeepers."""

from pathlib import Path

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plants import Plant

ART = Path(__file__).parent / "art"


def flower(plant: Plant) -> Path:
    return ART / f"{plant}-flower"


def portrait(friend: Friend) -> Path:
    return ART / friend
