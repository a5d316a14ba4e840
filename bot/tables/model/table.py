"""One table as it stands at one moment: what is stored, and the game that follows from it."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

from bot.runtime.refusal import Refusal
from bot.tables.model.kinds import Kind
from bot.tables.model.visitor import Visitor
from bot.tables.play import GameState, Play, SeatView, rules_of
from data.database import Statement
from data.rows import Ender, Move, Notice, Person, Seat, Stored, TableRow
from engine.phrases import phrase
from engine.rules import Progress, Rules

MISSES_BEFORE_THE_STAND_IN_STAYS = 2
SERVER_LOST = phrase("I was removed from this game's server, so it waits until I am invited back.")


class Declared(NamedTuple):
    """What the games and features declare, by the keys that are stored."""

    games: Mapping[str, Play[SeatView]]
    kinds: Mapping[str, Kind]
    # Each is a subclass of `mail.notices.Subject`.
    notices: Mapping[str, type[Any]]


@dataclass(slots=True)
class Table:
    stored: Stored
    play: Play[SeatView]
    # The rules' state after all moves, or None in the lobby.
    state: GameState | None
    people: dict[int, Person]
    now: int
    declared: Declared
    # Those of its players who pressed something in the last minute.
    present: frozenset[int] = frozenset()
    # What else is to be saved in the same transaction.
    also: list[Statement] = field(default_factory=list)
    # Why it is set aside, if it is. It then has no state, and is not being played.
    aside: str = ""
    # Whether that makes a job due.
    job_due: bool = False
    _after_whole_rounds: GameState | None = field(default=None, init=False)

    @property
    def row(self) -> TableRow:
        return self.stored.row

    @property
    def kind(self) -> Kind:
        return self.declared.kinds[self.row.kind]

    @property
    def rules(self) -> Rules[GameState, SeatView]:
        return rules_of(self.play)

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
        """As records have them. Screens use `names.names_of`."""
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
        return self.row.status == "playing" and not self.aside

    @property
    def finished(self) -> bool:
        """Played to its end, and not ended early."""
        return self.row.status == "finished"

    @property
    def sealed(self) -> bool:
        """Whether its deal is still a secret."""
        return self.open or self.secret

    @property
    def secret(self) -> bool:
        """Whether it is its players' alone for now."""
        return self.now < self.kind.secret_until(self.row)

    @property
    def asleep(self) -> bool:
        return self.row.asleep_since is not None

    @property
    def halted(self) -> bool:
        """Whether it sleeps whatever its players do: paused, or with the bot out of its server."""
        return self.row.paused or (self.stored.server_lost and not self.alone)

    @property
    def alone(self) -> bool:
        """Whether one person has it to themselves, with or without computers."""
        return sum(seat.level is None for seat in self.seats) == 1

    @property
    def gives_hints(self) -> bool:
        return self.kind.allows_hints and (self.row.hints_allowed or len(self.seats) == 1)

    @property
    def progress(self) -> Progress:
        assert self.state is not None
        return self.rules.progress(self.state)

    @property
    def uncounted(self) -> list[Move]:
        """The moves of the round in which it was ended, if its game counts whole rounds."""
        if self.row.status != "ended" or self.state is None or not self.play.counts_whole_rounds:
            return []
        return [move for move in self.moves if move.round == self.progress.round]

    def view(self, seat: Seat | None = None) -> SeatView:
        """After the moves that count."""
        assert self.state is not None
        if self._after_whole_rounds is None and (uncounted := self.uncounted):
            counted = self.moves[: -len(uncounted)]
            self._after_whole_rounds = replayed(self.play, self.stored, counted)
        state = self.state if self._after_whole_rounds is None else self._after_whole_rounds
        return self.rules.view(state, seat.number if seat else None)

    def view_after(self, moves: int) -> SeatView:
        """What a spectator saw after so many moves."""
        if moves == len(self.moves):
            return self.view()
        return self.rules.view(replayed(self.play, self.stored, self.moves[:moves]), None)

    def states(self) -> list[GameState]:
        """The state before each move, and the last."""
        start = replayed(self.play, self.stored, [])
        return [*accumulate((m.move for m in self.moves), self.rules.play, initial=start)]

    def rounds(self) -> dict[int, GameState]:
        """The state as each round left it."""
        return {m.round: state for m, state in zip(self.moves, self.states()[1:], strict=True)}

    @property
    def last_finished_round(self) -> int | None:
        going_on = None if self.finished or not self.moves else self.progress.round
        return next((move.round for move in reversed(self.moves) if move.round != going_on), None)

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((seat for seat in self.players if seat.user_id == user_id), None)

    def ender(self, visitor: Visitor) -> Ender:
        """By the name that the table knows them by."""
        seat = self.seat_of(visitor.id)
        return Ender(visitor.id, seat.name if seat else visitor.name)

    def require_seat(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal(phrase("You have no seat in this game."))
        return seat

    def require_unpaused(self) -> None:
        self.require_playing()
        if self.row.paused:
            raise Refusal(phrase("A moderator has paused this game."))
        if self.halted:
            raise Refusal(SERVER_LOST)

    def require_playing(self) -> None:
        self.require_open()
        if not self.playing:
            raise Refusal(phrase("This game has not started yet."))

    def require_open(self) -> None:
        if not self.open:
            raise Refusal(phrase("That game is over."))

    def note_activity(self, time: int | None = None) -> None:
        self.row.active_at = self.now if time is None else time

    def person(self, seat: Seat) -> Person:
        return Person(0) if seat.user_id is None else self.people[seat.user_id]

    def away(self, seat: Seat) -> bool:
        """A break changes nothing at a table where nobody else is waiting."""
        return self.person(seat).away_until > self.now and not self.alone

    def absent(self, seat: Seat) -> bool:
        return seat.missed >= MISSES_BEFORE_THE_STAND_IN_STAYS

    def moving(self, seat: Seat) -> bool:
        """Whether its moves are a person's to make. Screens ask `seat_states.state_of`."""
        waited_for = self.person(seat).games_wait and seat.waived_until <= self.now
        covered = self.away(seat) and not waited_for
        return seat.user_id is not None and not self.absent(seat) and not covered

    def decision(self, seat: Seat) -> str:
        """Names the choice before a seat. Only that seat's own moves and draft change it."""
        made = sum(move.seat == seat.number for move in self.moves)
        return f"{seat.number}.{made}.{zlib.crc32(repr(seat.draft).encode()):x}"


def replayed(play: Play[SeatView], stored: Stored, moves: Iterable[Move]) -> GameState:
    assert stored.row.setup is not None
    rules = rules_of(play)
    state = rules.start(len(stored.seats), stored.row.options, stored.row.setup)
    for move in moves:
        state = rules.play(state, move.move)
    return state
