"""What takes a majority: ending a game, and going on without somebody. Votes last for a round."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.tables import aside, calls, ending, outbox
from bot.tables.clocks import PATIENCE
from bot.tables.notices import News, StandInStays
from bot.tables.seat_states import SeatState, state_of
from bot.tables.table import MISSES_BEFORE_THE_STAND_IN_STAYS, Refusal, Table, Visitor
from data.rows import Ender, Seat
from engine.phrases import phrase

END = "end"


class Tally(NamedTuple):
    votes: int
    needed: int

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


class EndVote(News, key="end vote"):
    """A vote to end the game lacks this player's."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and _lacks(_end_voters(table), END, user_id)


@dataclass(frozen=True)
class GoOnVote(News, key="go-on vote"):
    """A vote to go on without a seat lacks this player's."""

    without: int

    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seats[self.without]
        lacks = _lacks(_go_on_voters(table, seat), _go_on_question(self.without), user_id)
        return lacks and seat in holding_up(table)


def _lacks(voters: list[Seat], question: str, user_id: int) -> bool:
    undecided = [seat.user_id for seat in voters if question not in seat.votes]
    return user_id in undecided and len(undecided) < len(voters)


def _tally(voters: list[Seat], question: str) -> Tally:
    return Tally(sum(question in seat.votes for seat in voters), len(voters) // 2 + 1)


def _cast(table: Table, seat: Seat, question: str, voters: list[Seat], news: News) -> None:
    """The first vote on a question calls for the others."""
    if question in seat.votes:
        return
    asked = {question, _withdrawn(question)}
    if not any(asked.intersection(each.votes) for each in table.seats):
        for other in voters:
            if other is not seat:
                calls.tell(table, other, news)
    seat.votes.append(question)
    outbox.refresh_table(table)


def _withdrawn(question: str) -> str:
    """It stays among a seat's votes, so that voting again calls nobody a second time."""
    return f"withdrew {question}"


def withdraw(table: Table, visitor: Visitor, without: int | None) -> None:
    """A vote to end the game, or to go on without a seat."""
    table.require_playing()
    seat = table.require_seat(visitor.id)
    question = END if without is None else _go_on_question(without)
    if question not in seat.votes:
        raise Refusal(phrase("You have no vote standing on that."))
    seat.votes = sorted({*seat.votes, _withdrawn(question)} - {question})
    outbox.refresh_table(table)


def _voters(table: Table, question: str) -> list[Seat]:
    """Nobody's vote is waited for who is away, or for whom a stand-in plays."""
    return [
        seat
        for seat in table.players
        if question in seat.votes
        or (state_of(table, seat) is SeatState.PLAYING and not table.absent(seat))
    ]


def _end_voters(table: Table) -> list[Seat]:
    return _voters(table, END)


def count(table: Table) -> bool:
    """Carry out a vote that has its majority, also one that got it by losing a voter.

    Tell whether there was one.
    """
    if not table.playing:
        return False
    if to_end(table).carried:
        ayes = [Ender(s.user_id, s.name) for s in table.seats if s.user_id and END in s.votes]
        ending.finish(table, "ended", ayes)
        return True
    held_up_by = holding_up(table)
    for seat in table.seats:
        if seat not in held_up_by:
            _forget(table, _go_on_question(seat.number))
        elif to_go_on(table, seat).carried:
            _go_on_without(table, seat)
            return True
    return False


def _forget(table: Table, question: str) -> None:
    for seat in table.seats:
        seat.votes = [each for each in seat.votes if each not in (question, _withdrawn(question))]


def to_end(table: Table) -> Tally:
    return _tally(_end_voters(table), END)


def may_end_at_once(table: Table, visitor: Visitor) -> bool:
    """Raises Refusal for somebody who has no say at all."""
    table.require_open()
    if table.aside:
        aside.require_a_say(table, visitor)
        return True
    host = visitor.id == table.row.host_id
    if visitor.may_manage or (host and not table.playing):
        return True
    voters = [seat.user_id for seat in _end_voters(table)]
    open_to_all = table.playing and (to_end(table).votes or table.row.host_id not in voters)
    if not host and not (table.seat_of(visitor.id) and open_to_all):
        raise Refusal(
            phrase(
                "Only the host, or somebody who may manage this channel, can end the game. "
                "A player can give up their own seat with `/garden leave`."
            )
        )
    return set(voters) <= {visitor.id}


def needed_to_end(table: Table, user_id: int) -> int:
    """Once this player has voted, which makes them a voter even if they are away."""
    return len({user_id, *(seat.user_id for seat in _end_voters(table))}) // 2 + 1


def end(table: Table, visitor: Visitor) -> None:
    if table.aside:
        aside.end(table, visitor)
        return
    if may_end_at_once(table, visitor):
        ending.finish(table, "ended", [table.ender(visitor)])
        return
    _cast(table, table.require_seat(visitor.id), END, _end_voters(table), EndVote())
    count(table)


def holding_up(table: Table) -> list[Seat]:
    """Those whom the others may vote to go on without."""
    return [
        seat
        for seat in table.awaited
        if len(table.players) > 1
        and table.moving(seat)
        and not seat.level
        and (
            seat.paused_until is not None
            or (table.row.pace is None and table.now >= seat.turn_began + PATIENCE)
        )
    ]


def _go_on_question(number: int) -> str:
    return f"go on without {number}"


def _go_on_voters(table: Table, without: Seat) -> list[Seat]:
    return [s for s in _voters(table, _go_on_question(without.number)) if s is not without]


def to_go_on(table: Table, without: Seat) -> Tally:
    return _tally(_go_on_voters(table, without), _go_on_question(without.number))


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
    _cast(table, voter, _go_on_question(number), _go_on_voters(table, without), GoOnVote(number))
    tally = to_go_on(table, without)
    count(table)
    return tally


def _go_on_without(table: Table, seat: Seat) -> None:
    if table.away(seat):
        seat.waived_until = table.person(seat).away_until
    else:
        seat.missed = MISSES_BEFORE_THE_STAND_IN_STAYS
    _forget(table, _go_on_question(seat.number))
    calls.tell(table, seat, StandInStays())
