"""The seven moves, as records spell them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, StrictInt, StrictStr

from engine.cottage.shapes import Cell
from engine.record import checked, coordinates, tidy
from engine.rules import IllegalMove, Json

Coordinates = Annotated[Cell, BeforeValidator(coordinates)]


def _in_capitals(shape: Any) -> Any:
    return "".join(shape.upper().split()) if isinstance(shape, str) else shape


Shape = Annotated[StrictStr, BeforeValidator(_in_capitals)]


class Move(BaseModel):
    model_config = ConfigDict(frozen=True)

    seat: StrictInt

    def spelled(self) -> Json:
        """The move as a record holds it."""
        return self.model_dump(mode="json", exclude_none=True)


class Pay(Move):
    do: Literal["pay"] = "pay"
    orange: StrictInt | None = None
    blue: StrictInt | None = None


class Refill(Move):
    do: Literal["refill"] = "refill"


class LayTile(Move):
    do: Literal["tile"] = "tile"
    space: Coordinates
    bed: StrictInt
    shape: Shape
    at: Coordinates


class PlacePot(Move):
    do: Literal["pot"] = "pot"
    bed: StrictInt
    at: Coordinates


class PlaceCat(Move):
    do: Literal["cat"] = "cat"
    bed: StrictInt
    at: Coordinates


class Score(Move):
    do: Literal["score"] = "score"
    bed: StrictInt
    orange: StrictInt | None = None
    blue: StrictInt | None = None
    order: tuple[StrictInt, ...] | None = None


class End(Move):
    do: Literal["end"] = "end"


_MOVES: dict[str, type[Move]] = {
    kind.model_fields["do"].default: kind
    for kind in (Pay, Refill, LayTile, PlacePot, PlaceCat, Score, End)
}


def read_move(move: object) -> Move:
    """Raises IllegalMove for anything that is not a well-formed move."""
    match move:
        case {"do": str(do), **rest} if tidy(do) in _MOVES:
            return checked(_MOVES[tidy(do)], rest, IllegalMove, f'Not a "{tidy(do)}" move')
    raise IllegalMove(f'A move is an object whose "do" is one of: {", ".join(_MOVES)}.')
