"""Seats that change hands in a running game."""

from dataclasses import replace

from bot.tables import clocks, entry, flags, guests, holders, outbox, posts, sleep, threads
from bot.tables.notices import News
from bot.tables.table import Refusal, Table, Visitor
from data import tables as stored_tables
from data.rows import ERASED, Departure, Seat
from engine.phrases import phrase

# The key of a seat whose player has erased their data.
ANONYMOUS = "Anonymous"


def abandon(table: Table, seat: Seat, *, by_vote: bool = False) -> None:
    """Hand a seat to the stand-in, until somebody takes it."""
    assert seat.user_id is not None
    hints, until = holders.new_hints(table, seat), len(table.moves)
    outbox.drop_calls(table, seat)
    clocks.stop(table, seat)
    table.stored.departures.append(
        Departure(
            seat.number, seat.user_id, seat.name, seat.joined_after, until, hints, seat.waited
        )
    )
    posts.outdate(table, seat.user_id)
    table.also += [] if by_vote else table.kind.left(table.row, seat.user_id)
    seat.user_id, seat.queue, seat.votes, seat.note = None, [], [], ""
    seat.plan_news, seat.vacated, seat.lapsed, seat.offer_from = [], True, 0, None
    # What they were only trying is not for the next player's eyes.
    seat.draft = {} if seat.turn is None else table.play.without_trial(seat.draft)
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
    if holders.holders(table, seat)[-1].user_id != user_id or seat.changed_hands:
        seat.changed_hands, seat.draft = True, {}
    seat.user_id, seat.name, seat.joined_after = user_id, name, len(table.moves)
    seat.vacated = False
    outbox.cancel(table, News, user_id=user_id)
    threads.admit(table, seat)
    if not table.abandoned:
        guests.take_back_offers(table)
    flags.clear_all(seat)
    clocks.hand_over(table, seat, entry.seats_left(table, user_id).get(seat.number))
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
