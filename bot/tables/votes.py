"""Votes to end a game, and to go on without somebody."""

from dataclasses import dataclass

from bot.tables import aside, calls, ending, outbox
from bot.tables.ballots import Ballot, VoteCall
from bot.tables.ballots import Tally as Tally
from bot.tables.clock import Clock
from bot.tables.notices import Carried, StandInStays
from bot.tables.table import MISSES_BEFORE_THE_STAND_IN_STAYS, Refusal, Table, Visitor
from data.rows import Ender, Seat
from engine.phrases import phrase

END = "end"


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
