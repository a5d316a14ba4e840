"""Casting and counting votes on any question. A vote lasts for a round."""

from typing import NamedTuple

from bot.tables import calls, outbox
from bot.tables.notices import News, subject
from bot.tables.seat_states import SeatState, state_of
from bot.tables.table import Refusal, Table, Visitor
from data.rows import Seat
from engine.phrases import phrase


class Tally(NamedTuple):
    votes: int
    needed: int

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


class Ballot(NamedTuple):
    table: Table
    # Its key, as the seats store it.
    question: str
    # The seat that it is about, which has no vote.
    about: Seat | None = None

    @property
    def voters(self) -> list[Seat]:
        return [
            seat
            for seat in self.table.players
            if seat is not self.about and (self.question in seat.votes or self._counts(seat))
        ]

    def _counts(self, seat: Seat) -> bool:
        """Whether its vote is against until it is cast. One that a stand-in plays for is not."""
        table, state = self.table, state_of(self.table, seat)
        if table.absent(seat):
            return False
        # Going on without somebody who is away must not be a way to end their game.
        waits = state is SeatState.AWAY or (table.away(seat) and table.person(seat).games_wait)
        return state is SeatState.PLAYING or (waits and self.about is None)

    @property
    def tally(self) -> Tally:
        voters = self.voters
        return Tally(sum(self.question in seat.votes for seat in voters), len(voters) // 2 + 1)

    def lacks(self, user_id: int) -> bool:
        """Whether it is under way, and this person could add their vote."""
        undecided = [seat.user_id for seat in self.voters if self.question not in seat.votes]
        return user_id in undecided and self.tally.votes > 0

    def cast(self, seat: Seat, call: "VoteCall") -> Tally:
        """It calls the others who are not on a break, each once a round."""
        table = self.table
        if self.question not in seat.votes:
            seat.votes.append(self.question)
            self.note_asked(seat)
            for other in self.voters:
                owed = map(subject, outbox.find(table, VoteCall, user_id=other.user_id))
                if self.question not in other.asked and call not in owed and not table.away(other):
                    calls.tell(table, other, call)
            outbox.refresh_table(table)
        return self.tally

    def note_asked(self, seat: Seat) -> None:
        seat.asked = sorted({*seat.asked, self.question})

    def forget(self) -> None:
        for seat in self.table.seats:
            seat.votes = [each for each in seat.votes if each != self.question]


class VoteCall(News):
    """A vote lacks this player's."""

    def ballot(self, table: Table) -> Ballot:
        raise NotImplementedError

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and self.ballot(table).lacks(user_id)

    def sent(self, table: Table, user_id: int) -> None:
        if seat := table.seat_of(user_id):
            self.ballot(table).note_asked(seat)


def withdraw(table: Table, visitor: Visitor, question: str) -> None:
    table.require_playing()
    seat = table.require_seat(visitor.id)
    if question not in seat.votes:
        raise Refusal(phrase("You have no vote standing on that."))
    seat.votes.remove(question)
    outbox.refresh_table(table)
