"""What a table can choose about a game before the deal, declared as data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.phrases import phrase
from engine.rules import Json

# As it is in the database and in records.
Value = bool | str

_SWITCH: Mapping[Value, str] = {
    False: phrase("off", context="a game's option"),
    True: phrase("on", context="a game's option"),
}


@dataclass(frozen=True, slots=True)
class GameOption:
    """With only a key and a label it is a switch, which is off unless it is chosen."""

    key: str
    label: str
    # Each with its label.
    values: Mapping[Value, str] = field(default_factory=lambda: _SWITCH)
    default: Value = False
    # The numbers of players with which it can be other than its default. With none, any.
    players: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.default not in self.values:
            raise ValueError(f"the default of the option {self.key} is not among its values")

    def value_in(self, options: Json) -> Value:
        value: Value | None = options.get(self.key)
        return self.default if value is None else value

    def holds_for(self, players: int) -> bool:
        return not self.players or players in self.players

    def words(self, value: Value) -> str:
        if value is True:
            return self.label
        return phrase("{option} ({value})", option=self.label, value=self.values.get(value, value))


def with_defaults(declared: Sequence[GameOption], options: Json) -> Json:
    return {each.key: each.value_in(options) for each in declared}


def _chosen(declared: Sequence[GameOption], options: Json) -> list[GameOption]:
    return [each for each in declared if each.value_in(options) != each.default]


def choice_words(declared: Sequence[GameOption], options: Json) -> list[str]:
    """A phrase for each that is not at its default."""
    return [each.words(each.value_in(options)) for each in _chosen(declared, options)]


def objection(declared: Sequence[GameOption], options: Json, *counts: int) -> str | None:
    """Why these options cannot be played with one of these numbers of players, if they cannot."""
    for each in _chosen(declared, options):
        if not all(map(each.holds_for, counts)):
            return phrase(
                "{choice} is only for these numbers of players: {counts}.",
                choice=each.words(each.value_in(options)),
                counts=each.players,
            )
    return None
