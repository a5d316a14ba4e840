"""Game records: a whole game as one JSON object, holding the deal and the moves."""

import json
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StrictStr, ValidationError

from engine.rules import BadRecord, IllegalMove, Json, Rules, State

# A record of ten players is about 25 KB.
MAX_RECORD_BYTES = 1_000_000
# And six deep.
MAX_NESTING = 32

Model = TypeVar("Model", bound=BaseModel)


class Record(BaseModel):
    model_config = ConfigDict(extra="allow")

    format: StrictInt
    game: StrictStr
    players: list[StrictStr] = Field(min_length=1)
    options: Json = Field(default_factory=dict)
    setup: Json
    # Checked one by one as they are played, so that a fault can name its move.
    moves: list[Any]


def read_record(raw: bytes) -> Record:
    """Read JSON in UTF-8, -16 or -32, with or without a byte-order mark. Raises BadRecord."""
    if len(raw) > MAX_RECORD_BYTES:
        raise BadRecord(f"not a record: it is larger than {MAX_RECORD_BYTES:,} bytes")
    if not raw.strip():
        raise BadRecord("not a record: the file is empty")
    try:
        parsed = json.loads(raw, object_pairs_hook=lambda pairs: {tidy(k): v for k, v in pairs})
        _require_shallow(parsed, MAX_NESTING)
    except UnicodeDecodeError:
        raise BadRecord("not a record: it is not UTF-8 or UTF-16 text") from None
    except RecursionError:
        raise BadRecord(f"not a record: its JSON is nested more than {MAX_NESTING} deep") from None
    except ValueError as error:
        raise BadRecord(f"not a record: it is not JSON ({error})") from None
    record = checked(Record, parsed, BadRecord, "not a record")
    if record.format != 1:
        raise BadRecord(f"this record has format {record.format}, and only format 1 is known")
    return record


def _require_shallow(value: Any, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise RecursionError
        for each in value.values() if isinstance(value, dict) else value:
            _require_shallow(each, levels - 1)


def replay(rules: Rules[State, Any], record: Record) -> State:
    """Play every move. Raises BadRecord, which names an illegal move counting from 1."""
    players = len(record.players)
    if players > rules.max_players:
        raise BadRecord(f"{rules.name} seats at most {rules.max_players} players, not {players}")
    version = (record.model_extra or {}).get("rules_version", rules.version)
    if version != rules.version:
        raise BadRecord(
            f"this record has rules_version {str(version)[:20]}, and this release plays "
            f"{rules.name} by version {rules.version}"
        )
    state = rules.start(players, record.options, record.setup)
    for number, move in enumerate(record.moves, 1):
        try:
            state = rules.play(state, move)
        except IllegalMove as error:
            raise BadRecord(f"move {number}: {error}") from None
    return state


def checked(model: type[Model], value: object, fault: type[Exception], what: str) -> Model:
    """Validate outside data, raising `fault` with one line on the first thing wrong."""
    if not isinstance(value, dict):
        raise fault(f"{what}: expected a JSON object")
    try:
        return model.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(str(part) for part in first["loc"])
        reason = first["msg"].removeprefix("Value error, ")
        raise fault(f"{what}: {where}: {reason}") from None


def tidy(word: Any) -> Any:
    """Forgive letter case and stray spaces in a record's words."""
    return " ".join(word.lower().split()) if isinstance(word, str) else word


def coordinates(value: Any) -> tuple[int, int]:
    if isinstance(value, list | tuple) and [type(part) for part in value] == [int, int]:
        return value[0], value[1]
    raise ValueError("expected a place as [row, column]")
