"""Seats that change hands in a running game."""

from bot.tables import clocks, outbox, sleep
from bot.tables.table import Refusal, Table, Visitor
from data.rows import Departure, Seat


def abandon(table: Table, seat: Seat) -> None:
    """Hand a seat to the stand-in, until somebody takes it."""
    assert seat.user_id is not None
    table.stored.departures.append(
        Departure(seat.number, seat.user_id, seat.name, seat.joined_after, len(table.moves))
    )
    outbox.drop_calls(table, seat)
    clocks.stop(table, seat)
    seat.user_id, seat.queue, seat.votes = None, [], []
    pass_on_host(table)
    outbox.refresh_table(table)


def take(table: Table, visitor: Visitor, number: int) -> None:
    table.require_playing()
    if table.seat_of(visitor.id):
        raise Refusal("You have a seat already.")
    seat = next((seat for seat in table.abandoned if seat.number == number), None)
    if seat is None:
        raise Refusal("That seat is not free any more.")
    seat.user_id, seat.name, seat.told = visitor.id, visitor.name, []
    seat.waited, seat.joined_after = 0, len(table.moves)
    seat.time_left = table.row.pace
    come_back(table, seat)
    pass_on_host(table)


def come_back(table: Table, seat: Seat) -> None:
    seat.missed = seat.waived_until = 0
    sleep.rouse(table, seat.user_id)
    outbox.refresh_table(table)


def pass_on_host(table: Table) -> None:
    """The host is somebody who still plays, if anybody does."""
    host = table.seat_of(table.row.host_id)
    heirs = [seat for seat in table.players if not table.absent(seat)]
    if host is None or (table.absent(host) and heirs):
        table.row.host_id = next((seat.user_id for seat in heirs or table.players), None)
