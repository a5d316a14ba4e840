"""One table as it stands at one moment: what is stored, and the game that follows from it."""

import zlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from bot.tables.play import Play
from data.database import Statement
from data.rows import Move, Notice, Person, Seat, Stored, TableRow
from engine.rules import Progress
from engine.words import listed

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MISSES_BEFORE_THE_STAND_IN_STAYS = 2


class Refusal(Exception):
    """Something cannot be done. The message is for the person who tried, and nothing changes."""


@dataclass(slots=True)
class Visitor:
    """Whoever made a press or gave a command, and where."""

    id: int
    name: str
    guild_id: int | None = None
    channel_id: int | None = None
    place: str = ""
    may_manage: bool = False
    # The permissions that the bot lacks for posting here.
    bot_lacks: Sequence[str] = ()
    # Set as the press is handled, so that even an error can be answered truthfully.
    table_id: int | None = None
    saved: bool = False
    # A slower answer, to take the place of the first unless they have pressed on.
    sequel: Callable[[], Awaitable[Any]] | None = None

    def require_postable(self) -> None:
        if self.bot_lacks:
            raise Refusal(
                f"I cannot post here without {listed(f'**{name}**' for name in self.bot_lacks)}. "
                "A moderator can mend that in this channel's settings."
            )


@dataclass(slots=True)
class Table:
    stored: Stored
    play: Play[Any]
    # The rules' state after all moves, or None in the lobby.
    state: Any
    people: dict[int, Person]
    now: int
    # Those of its players who pressed something in the last minute.
    present: frozenset[int] = frozenset()
    # What else is to be saved in the same transaction.
    also: list[Statement] = field(default_factory=list)

    @property
    def row(self) -> TableRow:
        return self.stored.row

    @property
    def seats(self) -> list[Seat]:
        return self.stored.seats

    @property
    def moves(self) -> list[Move]:
        return self.stored.moves

    @property
    def outbox(self) -> list[Notice]:
        return self.stored.outbox

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def players(self) -> list[Seat]:
        """The seats that people hold."""
        return [seat for seat in self.seats if seat.user_id is not None]

    @property
    def abandoned(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user_id is None and seat.level is None]

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.turn is not None]

    @property
    def open(self) -> bool:
        return self.row.status in ("lobby", "playing")

    @property
    def playing(self) -> bool:
        return self.row.status == "playing"

    @property
    def finished(self) -> bool:
        """Played to its end, and not ended early."""
        return self.row.status == "finished"

    @property
    def sealed(self) -> bool:
        """Whether its deal is still a secret."""
        return self.open or self.row.day == self.now // DAY

    @property
    def asleep(self) -> bool:
        return self.row.asleep_since is not None

    @property
    def alone(self) -> bool:
        """Whether one person has it to themselves, with or without computers."""
        return sum(seat.level is None for seat in self.seats) == 1

    @property
    def gives_hints(self) -> bool:
        return self.row.kind != "daily" and (self.row.hints_allowed or len(self.seats) == 1)

    @property
    def progress(self) -> Progress:
        return self.play.rules.progress(self.state)

    def view(self, seat: Seat | None = None) -> Any:
        return self.play.rules.view(self.state, seat.number if seat else None)

    def view_after(self, moves: int) -> Any:
        """What a spectator saw after so many moves."""
        if moves == len(self.moves):
            return self.view()
        return self.play.rules.view(replayed(self.play, self.stored, self.moves[:moves]), None)

    def states(self) -> list[Any]:
        """The state before each move, and the last."""
        start = replayed(self.play, self.stored, [])
        return [*accumulate((m.move for m in self.moves), self.play.rules.play, initial=start)]

    def rounds(self) -> dict[int, Any]:
        """The state as each round left it."""
        return {m.round: state for m, state in zip(self.moves, self.states()[1:], strict=True)}

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.players if seat.user_id == user_id), None)

    def require_seat(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("You have no seat in this game.")
        return seat

    def require_welcome(self, visitor: Visitor) -> None:
        """A private game is its player's, and a server's game is shown in no other server."""
        row = self.row
        here = visitor.guild_id == row.guild_id and (
            row.guild_id is not None or visitor.channel_id == row.channel_id
        )
        invited = row.status == "lobby" and visitor.guild_id is None and row.guild_id is not None
        shown = row.kind == "table" or (row.kind == "daily" and not self.sealed)
        if not self.seat_of(visitor.id) and not (shown and (here or invited)):
            raise Refusal("You have no seat in that game.")

    def require_playing(self) -> None:
        if not self.playing:
            raise Refusal("This game has not started yet." if self.open else "That game is over.")

    def person(self, seat: Seat) -> Person:
        return Person(0) if seat.user_id is None else self.people[seat.user_id]

    def away(self, seat: Seat) -> bool:
        return self.person(seat).away_until > self.now

    def absent(self, seat: Seat) -> bool:
        return seat.missed >= MISSES_BEFORE_THE_STAND_IN_STAYS

    def moving(self, seat: Seat) -> bool:
        """Whether a person makes this seat's moves at present."""
        waited_for = self.person(seat).games_wait and seat.waived_until <= self.now
        covered = self.away(seat) and not waited_for
        return seat.user_id is not None and not self.absent(seat) and not covered

    def decision(self, seat: Seat) -> str:
        """Names the choice before a seat. Only that seat's own moves and draft change it."""
        made = sum(move.seat == seat.number for move in self.moves)
        return f"{seat.number}.{made}.{zlib.crc32(repr(seat.draft).encode()):x}"


def replayed(play: Play[Any], stored: Stored, moves: Iterable[Move]) -> Any:
    assert stored.row.setup is not None
    state = play.rules.start(len(stored.seats), stored.row.options, stored.row.setup)
    for move in moves:
        state = play.rules.play(state, move.move)
    return state
