"""The deal: all that is random in a game."""

import re
from collections import Counter
from random import Random

from pydantic import BaseModel

from engine.cottage.moves import Shape
from engine.cottage.pieces import BEDS, TILES
from engine.cottage.shapes import orientations
from engine.record import checked
from engine.rules import BadRecord, Json

_FACE = re.compile(r"[PC.]{5}(/[PC.]{5}){4}")
_AS_PRINTED = {way: tile for tile in TILES for way in orientations(tile)}


class Deal(BaseModel):
    tiles: tuple[Shape, ...]
    beds: tuple[tuple[Shape, Shape], ...]


def shuffle(rng: Random) -> Deal:
    return Deal(tiles=tuple(rng.sample(TILES, len(TILES))), beds=tuple(rng.sample(BEDS, len(BEDS))))


def read_deal(setup: Json) -> Deal:
    """Raises BadRecord. The beds may have other layouts than ours."""
    deal = checked(Deal, setup, BadRecord, "not a Cottage Garden setup")
    if Counter(map(_AS_PRINTED.get, deal.tiles)) != Counter(TILES):
        raise BadRecord(f"the setup's tiles are not the game's {len(TILES)} flower tiles")
    faces = [face for bed in deal.beds for face in bed]
    if len(deal.beds) != len(BEDS) or not all(_FACE.fullmatch(f) and "." in f for f in faces):
        raise BadRecord(f"the setup needs {len(BEDS)} beds, each with two faces of 5×5 cells")
    return deal
