"""What a server's moderator can do to a table. The table is told each time."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.runtime.refusal import Refusal
from bot.tables.flow import guests, lobby, seating, sleep, votes
from bot.tables.mail import outbox
from bot.tables.mail.notices import News, Subject
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from data.rows import Person, Seat
from engine.phrases import phrase

Deed = Literal["paused", "resumed", "freed", "replaced", "removed"]


@dataclass(frozen=True)
class Moderated(Subject, key="moderated"):
    by: int
    # Empty once they have erased their data.
    name: str
    deed: Deed
    seat: int = 0
    # The number, among the table's departures, of whoever held the seat before.
    departure: int | None = None


class SeatLost(News, key="seat lost"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and not table.seat_of(user_id)


class SeatGiven(News, key="seat given"):
    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and super().still_concerns(table, user_id)


def at(table_id: int, visitor: Visitor) -> Visitor:
    """A moderator manages every table of their server, even one in a private thread."""
    visitor.require_moderator()
    return replace(visitor, let_in_at=table_id)


def require_theirs(table: Table, visitor: Visitor) -> None:
    guild_id, _ = visitor.require_moderator()
    if table.row.guild_id != guild_id or not table.kind.has_channel:
        raise Refusal(phrase("That is not one of this server's tables."))
    table.require_open()


def _tell(table: Table, visitor: Visitor, deed: Deed, seat: int = 0) -> None:
    left = [number for number, each in enumerate(table.stored.departures) if each.seat == seat]
    outbox.announce(table, Moderated(visitor.id, visitor.name, deed, seat, max(left, default=None)))


def pause(table: Table, visitor: Visitor) -> None:
    table.require_unpaused()
    table.row.paused, table.row.paused_by = True, visitor.id
    sleep.halt(table)
    _tell(table, visitor, "paused")


def resume(table: Table, visitor: Visitor) -> None:
    if not table.row.paused:
        raise Refusal(phrase("That game is not paused."))
    row = table.row
    row.paused, row.paused_by = False, None
    row.paused_for += table.now - (row.asleep_since or table.now)
    sleep.resume(table)
    _tell(table, visitor, "resumed")


def remind(table: Table, news: News) -> None:
    """Whoever paused it, once."""
    if table.row.paused_by:
        outbox.add(table, news, user_id=table.row.paused_by)
        table.row.paused_by = None


def seat_numbered(table: Table, number: int, user_id: int) -> Seat:
    """As long as it is still that person's, or with 0 free."""
    for seat in table.seats:
        if (seat.number, seat.user_id or 0, seat.level) == (number, user_id, None):
            return seat
    raise Refusal(phrase("That seat has changed meanwhile, so I have done nothing."))


def _unseat(table: Table, seat: Seat) -> None:
    owner = seat.user_id
    assert owner is not None
    guests.shut_out(table, owner, seat.name)
    seating.abandon(table, seat)
    outbox.cancel(table, News, user_id=owner)
    outbox.add(table, SeatLost(), user_id=owner)


def free(table: Table, visitor: Visitor, seat: Seat) -> None:
    if seat.user_id is None:
        raise Refusal(phrase("That seat is free already."))
    if table.playing:
        _unseat(table, seat)
        _tell(table, visitor, "freed", seat.number)
    else:
        lobby.remove(table, seat.user_id)
        _tell(table, visitor, "removed")


def substitute(table: Table, visitor: Visitor, seat: Seat, person: Person, name: str) -> None:
    table.require_playing()
    user_id = person.user_id
    table.people[user_id] = person
    if table.seat_of(user_id) or seating.held_another(table, user_id, seat):
        raise Refusal(phrase("That person has held a seat at this table, so cannot take another."))
    if seat.user_id is not None:
        _unseat(table, seat)
    guests.let_back_in(table, user_id, name, None)
    seating.give(table, seat, user_id, name)
    outbox.add(table, SeatGiven(), user_id=user_id)
    _tell(table, visitor, "replaced", seat.number)


def end(table: Table, visitor: Visitor) -> None:
    votes.end(table, replace(visitor, may_manage=True))
