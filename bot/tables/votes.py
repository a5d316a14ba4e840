"""What takes a majority: ending a game, and going on without somebody. Votes last for a round."""

from typing import NamedTuple

from bot.tables import ending, outbox
from bot.tables.clocks import PATIENCE
from bot.tables.table import MISSES_BEFORE_THE_STAND_IN_STAYS, Refusal, Table, Visitor
from data.rows import Seat
from engine.phrases import phrase

END = "end"


class Tally(NamedTuple):
    votes: int
    needed: int

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


def _tally(voters: list[Seat], question: str) -> Tally:
    return Tally(sum(question in seat.votes for seat in voters), len(voters) // 2 + 1)


def _cast(table: Table, seat: Seat, question: str) -> None:
    if question not in seat.votes:
        seat.votes.append(question)
        outbox.refresh_table(table)


def to_end(table: Table) -> Tally:
    return _tally([s for s in table.players if not table.absent(s) or END in s.votes], END)


def may_end_at_once(table: Table, visitor: Visitor) -> bool:
    """Raises Refusal for somebody who has no say at all."""
    table.require_open()
    host = visitor.id == table.row.host_id
    if visitor.may_manage or (host and (not table.playing or len(table.players) == 1)):
        return True
    if not host and not (table.seat_of(visitor.id) and to_end(table).votes):
        raise Refusal(
            phrase(
                "Only the host, or somebody who may manage this channel, can end the game. "
                "A player can give up their own seat with `/garden leave`."
            )
        )
    return False


def end(table: Table, visitor: Visitor) -> None:
    if not may_end_at_once(table, visitor):
        _cast(table, table.require_seat(visitor.id), END)
        if not to_end(table).carried:
            return
    ending.finish(table, "ended")


def holding_up(table: Table) -> list[Seat]:
    """Those whom the others may vote to go on without."""
    return [
        seat
        for seat in table.awaited
        if len(table.players) > 1
        and not seat.level
        and (
            seat.paused_until is not None
            or (table.row.pace is None and table.now >= seat.turn_began + PATIENCE)
        )
    ]


def _go_on_question(seat: Seat) -> str:
    return f"go on without {seat.number}"


def to_go_on(table: Table, without: Seat) -> Tally:
    question = _go_on_question(without)
    here = [
        s for s in table.players if not (table.absent(s) or table.away(s)) or question in s.votes
    ]
    return _tally([seat for seat in here if seat is not without], question)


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
    _cast(table, voter, _go_on_question(without))
    tally = to_go_on(table, without)
    if tally.carried and table.away(without):
        without.waived_until = table.person(without).away_until
    elif tally.carried:
        without.missed = MISSES_BEFORE_THE_STAND_IN_STAYS
    return tally
