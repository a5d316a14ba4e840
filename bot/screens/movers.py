"""Who made a past move, for any sentence that credits one.

The `names` that a game is given carry this. With a plain list, each seat made its own moves.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from bot.tables.model import seats
from bot.tables.model.table import Table
from data.rows import Move
from render.language import capitalised, say
from render.podium import Names

# Puts a name into Markdown: `names.named` or `names.bold`.
Mark = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Mover:
    seat: int
    # Plain text: who held the seat then, or that it was free.
    name: str
    stand_in: bool = False
    free: bool = False
    # What tells a free seat from others, such as " (2)".
    apart: str = ""
    # Whether they hold the seat now.
    seated: bool = True
    # The move's number, from 1.
    move: int = field(default=0, compare=False)

    def is_you(self, reader: int | None) -> bool:
        """Whether the player in that seat made the move, in person or by a plan."""
        return self.seat == reader and self.seated and not self.stand_in

    def midway(self, mark: Mark, reader: int | None = None) -> str:
        """The subject of a verb in the third person, for the middle of a line."""
        if not self.stand_in:
            return mark(self.name)
        if self.seat == reader and self.seated:
            return say("your stand-in", context="who moved")
        if self.free:
            return say("a stand-in for a free seat", context="who moved") + self.apart
        return say("a stand-in for {name}", context="who moved", name=mark(self.name))

    def opening(self, mark: Mark, reader: int | None = None) -> str:
        """The same for the start of a sentence."""
        subject = self.midway(mark, reader)
        return capitalised(subject) if self.stand_in else subject


class Dated(str):
    """A line of a log, with the number of the move that it tells of."""

    move: int

    def __new__(cls, line: str, move: int) -> Self:
        dated = super().__new__(cls, line)
        dated.move = move
        return dated


class NamesWithMovers(Names):
    """Most screens credit no move, so nothing is worked out until it is asked for."""

    def __init__(
        self, names: Names, table: Table, holder_name: Callable[[Table, seats.Holder], str]
    ) -> None:
        super().__init__(names, names.unplaced)
        self._table, self._holder_name = table, holder_name

    def __reduce__(self) -> tuple[type[Names], tuple[list[str], frozenset[int]]]:
        # A worker that draws a picture has no use for the table.
        return Names, ([*self], self.unplaced)

    @cached_property
    def _stays(self) -> list[tuple[seats.Stay, str]]:
        table = self._table
        return [(each, self._holder_name(table, each.holder)) for each in seats.stays(table)]

    @cached_property
    def turns(self) -> dict[tuple[int, int], list[Move]]:
        """The moves by seat and turn."""
        turns: dict[tuple[int, int], list[Move]] = {}
        for move in self._table.moves:
            turns.setdefault((move.seat, move.turn), []).append(move)
        return turns

    def at(self, seat: int, move: int, *, stand_in: bool = False) -> Mover:
        table = self._table
        if table.seats[seat].level:
            return Mover(seat, self[seat], stand_in, move=move)
        for stay, name in self._stays:
            if stay.covers(seat, move):
                seated = stay.holder.user_id == table.seats[seat].user_id
                return Mover(seat, name, stand_in, seated=seated, move=move)
        made = table.moves[move - 1]
        # Release 0.1.0 kept no departure of somebody who erased their data.
        if made.seat == seat and made.made_by != "stand-in":
            return Mover(seat, say("Anonymous"), seated=False, move=move)
        several = len({each.seat for each in table.stored.departures}) > 1
        apart = f" ({seat + 1})" if several else ""
        name = say("Free seat") + apart
        return Mover(seat, name, stand_in, free=True, apart=apart, seated=False, move=move)


def mover_of(names: Sequence[str], move: Move) -> Mover:
    if isinstance(names, NamesWithMovers):
        return names.at(move.seat, move.number, stand_in=move.made_by == "stand-in")
    return Mover(move.seat, names[move.seat])


def mover(names: Sequence[str], seat: int, turn: int, index: int = 0) -> Mover:
    """Who made one of a turn's moves. Turns have the numbers that `Progress.awaited` gave them."""
    moves = names.turns.get((seat, turn)) if isinstance(names, NamesWithMovers) else None
    return mover_of(names, moves[index]) if moves else Mover(seat, names[seat])


def holder(names: Sequence[str], seat: int, move: int) -> Mover:
    """Who held a seat as anybody's move was made, for what befell that seat then."""
    if isinstance(names, NamesWithMovers):
        return names.at(seat, move)
    return Mover(seat, names[seat])
