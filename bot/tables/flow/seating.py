"""Seats in a running game: coming back, leaving, and changing hands."""

from collections.abc import Iterator
from dataclasses import replace

from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.tables.flow import entry, guests, sleep
from bot.tables.mail import calls, outbox, posts, threads
from bot.tables.mail.notices import News
from bot.tables.model import clock, flags, seats
from bot.tables.model.quiet import after_waking
from bot.tables.model.seats import (
    ANONYMOUS,
    SeatState,
    back_at,
    may_be_offered,
    state_of,
)
from bot.tables.model.table import Table
from bot.tables.model.visitor import Visitor
from data import tables as stored_tables
from data.rows import ERASED, Departure, Seat
from engine.phrases import phrase

MISSES_BEFORE_AN_OFFER = 3
NOTICE = DAY


def abandon(table: Table, seat: Seat, *, by_vote: bool = False) -> None:
    """Hand a seat to the stand-in, until somebody takes it."""
    assert seat.user_id is not None
    hints, until = seats.new_hints(table, seat), len(table.moves)
    outbox.drop_calls(table, seat)
    clock.stop(table, seat)
    table.stored.departures.append(
        Departure(
            seat.number, seat.user_id, seat.name, seat.joined_after, until, hints, seat.waited
        )
    )
    posts.outdate(table, seat.user_id)
    table.also += [] if by_vote else table.kind.left(table.row, seat.user_id)
    seat.user_id, seat.queue, seat.votes, seat.note = None, [], [], ""
    seat.plan_news, seat.vacated, seat.lapsed, seat.offer_from = [], True, 0, None
    # The stand-in finishes only what they meant to play.
    idle = seat.turn is None or flags.IDLE_DRAFT.is_set(seat)
    seat.draft = {} if idle else table.play.without_trial(seat.draft)
    pass_on_host(table)
    outbox.refresh_table(table)


def take(table: Table, visitor: Visitor, number: int) -> None:
    table.require_playing()
    if table.seat_of(visitor.id):
        raise Refusal(phrase("You have a seat already."))
    seat = next((seat for seat in table.abandoned if seat.number == number), None)
    if seat is None:
        raise Refusal(phrase("That seat is not free any more."))
    if held_another(table, visitor.id, seat):
        raise Refusal(phrase("You have held another seat at this table, so you cannot take this."))
    entry.require_admitted(table, visitor)
    give(table, seat, visitor.id, visitor.name)


def held_another(table: Table, user_id: int, seat: Seat) -> bool:
    held = entry.seats_left(table, user_id)
    return bool(held) and seat.number not in held


def give(table: Table, seat: Seat, user_id: int, name: str) -> None:
    """A seat that is free."""
    if seats.holders(table, seat)[-1].user_id != user_id or seat.changed_hands:
        seat.changed_hands, seat.draft = True, {}
    seat.user_id, seat.name, seat.joined_after = user_id, name, len(table.moves)
    seat.vacated = False
    outbox.cancel(table, News, user_id=user_id)
    threads.admit(table, seat)
    if not table.abandoned:
        guests.take_back_offers(table)
    flags.clear_all(seat)
    clock.hand_over(table, seat, entry.seats_left(table, user_id).get(seat.number))
    come_back(table, seat)
    pass_on_host(table)


def come_back(table: Table, seat: Seat) -> None:
    seat.missed, seat.waived_until, seat.lapsed, seat.offer_from = 0, 0, 0, None
    sleep.rouse(table, seat.user_id)
    outbox.refresh_table(table)


def note_visit(table: Table, visitor: Visitor) -> None:
    """A press shows that somebody is at the table."""
    sleep.rouse(table, visitor.id)
    if table.open and visitor.channel_id == table.row.channel_id:
        # Release 0.1.0 did not store it.
        table.row.parent_id = visitor.parent_id
    if table.open and table.seat_of(visitor.id):
        table.note_activity()


def clear(seat: Seat) -> None:
    """Of a table that is set aside, where a seat cannot be left by the rules."""
    seat.draft, seat.queue, seat.votes, seat.plan_news = {}, [], [], []
    seat.vacated = True


def write_note(seat: Seat, text: str) -> None:
    seat.note = text


def forget(table: Table, user_id: int, theirs: list[Seat]) -> None:
    """Take a person's name and id off the seats that they hold or last held."""
    for seat in theirs:
        seat.user_id, seat.name, seat.note = None, ANONYMOUS, ""
    table.stored.departures[:] = [
        replace(each, user_id=ERASED, name=ANONYMOUS) if each.user_id == user_id else each
        for each in table.stored.departures
    ]
    table.also.append(stored_tables.forget_leaver(table.row.id, user_id, ANONYMOUS))
    if table.row.host_id == user_id:
        table.row.host_id = None
    if table.playing:
        outbox.refresh_table(table)


def pass_on_host(table: Table) -> None:
    """The host is somebody who still plays, if anybody does."""
    host = table.seat_of(table.row.host_id)
    heirs = [seat for seat in table.players if not table.absent(seat)]
    if host is None or (table.absent(host) and heirs):
        table.row.host_id = next((seat.user_id for seat in heirs or table.players), None)


def follow_breaks(table: Table) -> None:
    """A vote not to wait holds for the whole of one break, however that is changed."""
    for seat in table.players:
        if seat.waived_until:
            lasts = seat.waived_until > table.now
            seat.waived_until = (lasts and back_at(table, seat)) or 0


def note_changes(table: Table) -> None:
    """Owe a new table message if a seat's state has changed, for whatever reason."""
    for seat in table.seats if table.playing else ():
        state, back = state_of(table, seat), back_at(table, seat)
        noted = "" if state is SeatState.PLAYING and not back else f"{state.value} {back or 0}"
        noted += " may be offered" if may_be_offered(table, seat) else ""
        if noted != seat.noted_state:
            seat.noted_state = noted
            outbox.refresh_table(table)


def break_alarms(table: Table) -> Iterator[int]:
    yield from filter(None, (back_at(table, seat) for seat in table.players))


class SeatAtRisk(News, key="seat at risk"):
    pressing = True

    def still_concerns(self, table: Table, user_id: int) -> bool:
        seat = table.seat_of(user_id)
        return table.playing and seat is not None and seat.offer_from is not None


class SeatOffered(News, key="seat offered"):
    """To the player whose seat it was."""

    def still_concerns(self, table: Table, user_id: int) -> bool:
        return table.playing and not table.seat_of(user_id)


def warn(table: Table) -> None:
    """The day's notice begins once it can reach its player."""
    for seat in table.players if table.playing and not table.alone else ():
        if seat.lapsed >= MISSES_BEFORE_AN_OFFER and seat.offer_from is None and table.absent(seat):
            seat.offer_from = after_waking(table.person(seat), table.now) + NOTICE
            calls.tell_anew(table, seat, SeatAtRisk())


def offer_alarms(table: Table) -> Iterator[int]:
    yield from (s.offer_from for s in table.players if s.offer_from and s.offer_from > table.now)
