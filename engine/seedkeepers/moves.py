"""The two moves, as records spell them."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
    StrictInt,
)

from engine.record import checked, coordinates, tidy
from engine.rules import IllegalMove, Json
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, Source
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import LINES, Line, Plot

_LINES = {str(line): line for line in LINES}


def _line(value: Any) -> Line:
    if isinstance(value, Line):
        return value
    if isinstance(value, str) and (line := _LINES.get(tidy(value))):
        return line
    raise ValueError('expected a line from 1 to 6, such as "row 3" or "column 5"')


def _source(value: Any) -> Any:
    if type(value) is int or tidy(value) == COMPOST:
        return tidy(value)
    raise ValueError('expected the number of a nursery, or "compost"')


NamedFriend = Annotated[Friend, BeforeValidator(tidy)]
Coordinates = Annotated[Plot, BeforeValidator(coordinates)]
NamedLine = Annotated[Line, PlainValidator(_line), PlainSerializer(str)]


class Move(BaseModel):
    model_config = ConfigDict(frozen=True)

    seat: StrictInt

    def spelled(self) -> Json:
        """The move as a record holds it."""
        spelled = self.model_dump(mode="json")
        return {key: value for key, value in spelled.items() if value or key not in ("buy", "land")}


class Pick(Move):
    do: Literal["pick"] = "pick"
    source: Annotated[Source, BeforeValidator(_source)]
    plant: Annotated[Plant, BeforeValidator(tidy)]
    buy: NamedFriend | None = None


class Tend(Move):
    do: Literal["tend"] = "tend"
    land: Annotated[
        tuple[tuple[NamedFriend, Coordinates], ...], BeforeValidator(lambda v: v or ())
    ] = ()
    plant: tuple[Coordinates, ...] = ()
    water: tuple[NamedLine, ...] = ()


def read_move(move: object) -> Pick | Tend:
    """Raises IllegalMove for anything that is not a well-formed move."""
    match move:
        case {"do": str(do), **rest} if tidy(do) == "pick":
            return checked(Pick, rest, IllegalMove, "Not a pick")
        case {"do": str(do), **rest} if tidy(do) == "tend":
            return checked(Tend, rest, IllegalMove, "Not a tend")
    raise IllegalMove('A move is an object whose "do" is "pick" or "tend".')
