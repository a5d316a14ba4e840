"""Casting and counting votes on any question. A vote lasts for a round."""

from typing import NamedTuple

from bot.tables import calls, outbox
from bot.tables.notices import News
from bot.tables.seat_states import SeatState, state_of
from bot.tables.table import Refusal, Table, Visitor
from data.rows import Seat
from engine.phrases import phrase

# It stays among a seat's votes, so that voting again calls nobody a second time.
_WITHDREW = "withdrew "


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
        """Nobody's vote is waited for who is away, or for whom a stand-in plays."""
        table = self.table
        return [
            seat
            for seat in table.players
            if seat is not self.about
            if self.question in seat.votes
            or (state_of(table, seat) is SeatState.PLAYING and not table.absent(seat))
        ]

    @property
    def tally(self) -> Tally:
        voters = self.voters
        return Tally(sum(self.question in seat.votes for seat in voters), len(voters) // 2 + 1)

    def lacks(self, user_id: int) -> bool:
        """Whether it is under way, and this person could add their vote."""
        undecided = [seat.user_id for seat in self.voters if self.question not in seat.votes]
        return user_id in undecided and self.tally.votes > 0

    def cast(self, seat: Seat, news: News) -> Tally:
        """The first vote calls for the others."""
        if self.question not in seat.votes:
            if not any(self._marks().intersection(each.votes) for each in self.table.seats):
                for other in self.voters:
                    if other is not seat:
                        calls.tell(self.table, other, news)
            seat.votes.append(self.question)
            outbox.refresh_table(self.table)
        return self.tally

    def forget(self) -> None:
        for seat in self.table.seats:
            seat.votes = [each for each in seat.votes if each not in self._marks()]

    def _marks(self) -> set[str]:
        return {self.question, _WITHDREW + self.question}


def withdraw(table: Table, visitor: Visitor, question: str) -> None:
    table.require_playing()
    seat = table.require_seat(visitor.id)
    if question not in seat.votes or question.startswith(_WITHDREW):
        raise Refusal(phrase("You have no vote standing on that."))
    seat.votes = sorted({*seat.votes, _WITHDREW + question} - {question})
    outbox.refresh_table(table)
