"""Offering the seat of a player who has vanished to a substitute, with no moderator."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.tables import calls, outbox, seats
from bot.tables.ballots import Ballot, Tally, VoteCall
from bot.tables.notices import Carried, News
from bot.tables.quiet import after_waking
from bot.tables.seat_states import may_be_offered
from bot.tables.table import DAY, Refusal, Table, Visitor
from data.rows import Seat
from engine.phrases import phrase

MISSES_BEFORE_AN_OFFER = 3
NOTICE = DAY


class SeatAtRisk(News, key="seat at risk"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seat_of(user_id)
        return table.playing and seat is not None and seat.offer_from is not None


class SeatOffered(News, key="seat offered"):
    """To the player whose seat it was."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and not table.seat_of(user_id)


@dataclass(frozen=True)
class OfferVote(VoteCall, key="offer vote"):
    seat: int

    def ballot(self, table: Table) -> Ballot:
        return ballot(table, table.seats[self.seat])

    def still_concerns(self, table: Table, user_id: int) -> bool:
        offered = may_be_offered(table, table.seats[self.seat])
        return offered and super().still_concerns(table, user_id)


def ballot(table: Table, seat: Seat) -> Ballot:
    return Ballot(table, f"offer {seat.number}", seat)


def warn(table: Table) -> None:
    """The day's notice begins once it can reach its player."""
    for seat in table.players if table.playing and not table.alone else ():
        if seat.lapsed >= MISSES_BEFORE_AN_OFFER and seat.offer_from is None and table.absent(seat):
            seat.offer_from = after_waking(table.person(seat), table.now) + NOTICE
            calls.tell_anew(table, seat, SeatAtRisk())


def vote(table: Table, visitor: Visitor, number: int) -> Tally:
    table.require_playing()
    voter = table.require_seat(visitor.id)
    seat = next((s for s in table.seats if s.number == number and may_be_offered(table, s)), None)
    if seat is None:
        raise Refusal(phrase("That seat cannot be offered now."))
    if seat is voter:
        raise Refusal(phrase("That is your own seat. **I'm back** keeps it."))
    tally = ballot(table, seat).cast(voter, OfferVote(number))
    count(table)
    return tally


def count(table: Table) -> bool:
    """Free a seat whose vote has its majority, and tell whether there was one."""
    if not table.playing or not any(seat.votes for seat in table.seats):
        return False
    for seat in table.seats:
        if not may_be_offered(table, seat):
            ballot(table, seat).forget()
        elif ballot(table, seat).tally.carried:
            owner, departures = seat.user_id, len(table.stored.departures)
            seats.abandon(table, seat, by_vote=True)
            outbox.announce(table, Carried(seat.number, departures, offered=True))
            outbox.add(table, SeatOffered(), user_id=owner)
            return True
    return False


def alarms(table: Table) -> Iterator[int]:
    yield from (s.offer_from for s in table.players if s.offer_from and s.offer_from > table.now)
