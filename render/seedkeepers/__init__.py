"""Pictures of Seedkeepers."""

from engine.seedkeepers.friends import Friend
from engine.seedkeepers.plants import Plant
from render.canvas import Art

ART = Art.beside(__file__)


def flower(plant: Plant) -> Art:
    return ART / f"{plant}-flower"


def portrait(friend: Friend) -> Art:
    return ART / friend
