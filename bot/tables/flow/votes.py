"""What a table votes on, and casting and counting votes. A vote lasts for a round."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.runtime.refusal import Refusal
from bot.tables.flow import aside, ending, seating
from bot.tables.flow.seating import SeatOffered
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import Carried, News, StandInStays, subject
from bot.tables.model.clock import Clock
from bot.tables.model.seats import SeatState, may_be_offered, state_of
from bot.tables.model.table import MISSES_BEFORE_THE_STAND_IN_STAYS, Table
from bot.tables.model.visitor import Visitor
from data.rows import Ender, Seat
from engine.phrases import phrase

END = "end"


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
                owed = (
                    subject(table, e) for e in outbox.find(table, VoteCall, user_id=other.user_id)
                )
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

    pressing = True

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


class EndVote(VoteCall, key="end vote"):
    def ballot(self, table: Table) -> Ballot:
        return Ballot(table, END)


@dataclass(frozen=True)
class GoOnVote(VoteCall, key="go-on vote"):
    without: int

    def ballot(self, table: Table) -> Ballot:
        return go_on_ballot(table, table.seats[self.without])

    def still_concerns(self, table: Table, user_id: int) -> bool:
        holds_up = table.seats[self.without] in holding_up(table)
        return holds_up and super().still_concerns(table, user_id)


def count(table: Table) -> bool:
    """Carry out a vote that has its majority, also one that got it by losing a voter.

    Tell whether there was one.
    """
    if not table.playing or not any(seat.votes for seat in table.seats):
        return False
    if to_end(table).carried:
        ayes = [Ender(s.user_id, s.name) for s in table.seats if s.user_id and END in s.votes]
        ending.finish(table, "ended", ayes)
        return True
    held_up_by = holding_up(table)
    for seat in table.seats:
        # Its votes stand until that turn is over, even if its player comes back and goes again.
        if seat.turn is None:
            go_on_ballot(table, seat).forget()
        elif seat in held_up_by and to_go_on(table, seat).carried:
            _go_on_without(table, seat)
            return True
    return False


def to_end(table: Table) -> Tally:
    return Ballot(table, END).tally


def needed_to_end(table: Table, user_id: int) -> int:
    """Once this player has voted, which makes them a voter even if they are away."""
    return len({user_id, *(seat.user_id for seat in Ballot(table, END).voters)}) // 2 + 1


def may_end_at_once(table: Table, visitor: Visitor) -> bool:
    """Raises Refusal for somebody who has no say at all."""
    table.require_open()
    if table.kind.moderators_only and not visitor.may_manage_server:
        raise Refusal(table.kind.moderators_only)
    if table.aside:
        aside.require_a_say(table, visitor)
        return True
    host = visitor.id == table.row.host_id
    if visitor.may_manage or (host and not table.playing):
        return True
    voters = [seat.user_id for seat in Ballot(table, END).voters]
    hosts = table.seat_of(table.row.host_id)
    no_host = hosts is None or table.away(hosts) or hosts.user_id not in voters
    open_to_all = table.playing and (to_end(table).votes or no_host)
    if not host and not (table.seat_of(visitor.id) and open_to_all):
        raise Refusal(
            phrase(
                "Only the host, or somebody who may manage this channel, can end the game. "
                "A player can give up their own seat with `/garden leave`."
            )
        )
    table.require_unpaused()
    return set(voters) <= {visitor.id}


def end(table: Table, visitor: Visitor) -> None:
    if table.aside:
        aside.end(table, visitor)
    elif may_end_at_once(table, visitor):
        ending.finish(table, "ended", [table.ender(visitor)])
    else:
        Ballot(table, END).cast(table.require_seat(visitor.id), EndVote())
        count(table)


def holding_up(table: Table) -> list[Seat]:
    """Those whom the others may vote to go on without."""
    return [
        seat
        for seat in table.awaited
        if len(table.players) > 1
        and table.moving(seat)
        and not table.halted
        and (
            seat.paused_until is not None
            or (table.row.pace is None and Clock.of(seat).stalled(table.now))
        )
    ]


def go_on_ballot(table: Table, without: Seat) -> Ballot:
    return Ballot(table, f"go on without {without.number}", without)


def to_go_on(table: Table, without: Seat) -> Tally:
    return go_on_ballot(table, without).tally


def go_on(table: Table, visitor: Visitor, number: int) -> Tally:
    table.require_playing()
    voter = table.require_seat(visitor.id)
    without = next((seat for seat in holding_up(table) if seat.number == number), None)
    if without is None:
        raise Refusal(phrase("The game is not held up by that player any more."))
    if without is voter:
        raise Refusal(
            phrase("That vote is for the others. `/garden away` lets your stand-in play.")
        )
    tally = go_on_ballot(table, without).cast(voter, GoOnVote(number))
    count(table)
    return tally


def _go_on_without(table: Table, seat: Seat) -> None:
    if table.away(seat):
        seat.waived_until = table.person(seat).away_until
    else:
        seat.missed = MISSES_BEFORE_THE_STAND_IN_STAYS
    go_on_ballot(table, seat).forget()
    calls.tell(table, seat, StandInStays())
    outbox.announce(table, Carried(seat.number, len(table.stored.departures), offered=False))


@dataclass(frozen=True)
class OfferVote(VoteCall, key="offer vote"):
    seat: int

    def ballot(self, table: Table) -> Ballot:
        return offer_ballot(table, table.seats[self.seat])

    def still_concerns(self, table: Table, user_id: int) -> bool:
        offered = may_be_offered(table, table.seats[self.seat])
        return offered and super().still_concerns(table, user_id)


def offer_ballot(table: Table, seat: Seat) -> Ballot:
    return Ballot(table, f"offer {seat.number}", seat)


def offer(table: Table, visitor: Visitor, number: int) -> Tally:
    table.require_playing()
    voter = table.require_seat(visitor.id)
    seat = next((s for s in table.seats if s.number == number and may_be_offered(table, s)), None)
    if seat is None:
        raise Refusal(phrase("That seat cannot be offered now."))
    if seat is voter:
        raise Refusal(phrase("That is your own seat. **I'm back** keeps it."))
    tally = offer_ballot(table, seat).cast(voter, OfferVote(number))
    count_offers(table)
    return tally


def count_offers(table: Table) -> bool:
    """Free a seat whose vote has its majority, and tell whether there was one."""
    if not table.playing or not any(seat.votes for seat in table.seats):
        return False
    for seat in table.seats:
        if not may_be_offered(table, seat):
            offer_ballot(table, seat).forget()
        elif offer_ballot(table, seat).tally.carried:
            owner, departures = seat.user_id, len(table.stored.departures)
            seating.abandon(table, seat, by_vote=True)
            outbox.announce(table, Carried(seat.number, departures, offered=True))
            outbox.add(table, SeatOffered(), user_id=owner)
            return True
    return False
