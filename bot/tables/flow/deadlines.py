"""Starting, stopping and running the clocks of a table's seats."""

from collections.abc import Iterator
from dataclasses import replace

from bot.runtime.times import MINUTE
from bot.tables.mail import calls, outbox
from bot.tables.mail.notices import Call, PanelInPlace, Reminder, TurnCall
from bot.tables.model import flags
from bot.tables.model.clock import (
    MOST_WAIT,
    Clock,
)
from bot.tables.model.table import Table
from data.rows import Seat

# A deadline that moves by less is not worth changing a message for.
NOTICEABLE = 5 * MINUTE


def end_turn(table: Table, seat: Seat) -> None:
    replace(Clock.of(seat).stopped(table.now), time_left=None).store(seat)
    outbox.drop_calls(table, seat)
    flags.clear_all(seat)
    seat.turn, seat.draft = None, {}


def hold_calls(table: Table, seat: Seat) -> None:
    """For a clock that stops. What is unsent is owed again when it runs."""
    for call in (TurnCall, Reminder):
        if outbox.cancel(table, call, user_id=seat.user_id):
            call.flag.clear(seat)
    outbox.drop_calls(table, seat)


def correct_the_call(table: Table, seat: Seat) -> None:
    """The DM that called them says how long they have."""
    if flags.CALLED.is_set(seat) and not outbox.find(table, Call, user_id=seat.user_id):
        outbox.cancel(table, PanelInPlace, user_id=seat.user_id)
        outbox.add(table, PanelInPlace(), user_id=seat.user_id)


def run(table: Table, seat: Seat) -> None:
    """Bring an awaited player's clock and notices up to now."""
    person, now = table.person(seat), table.now
    clock = before = Clock.of(seat)
    if clock.paused_until is not None or (table.away(seat) and clock.waited < MOST_WAIT):
        clock = clock.paused(person, now)
    if clock.paused_until is None:
        clock = clock.running(person, now, table.row.pace)
        if before.paused_until is not None:
            table.note_activity()
            # Back from a break, a notice from before it is long forgotten.
            if flags.CALLED.is_set(seat):
                calls.call(table, seat, Reminder())
        if now >= (_stalls_at(table, seat, clock) or now + 1):
            flags.STALLED.set(seat)
            outbox.refresh_table(table)
        calls.call(table, seat, TurnCall(), calls.hold(table, seat))
        if clock.remind_at is not None and clock.remind_at <= now:
            clock = replace(clock, remind_at=None)
            calls.call(table, seat, Reminder())
    elif before.paused_until is None:
        hold_calls(table, seat)
    clock.store(seat)
    if (before.deadline, before.paused_until) != (clock.deadline, clock.paused_until):
        outbox.refresh_table(table)
        if before.deadline or before.paused_until:
            correct_the_call(table, seat)


def _stalls_at(table: Table, seat: Seat, clock: Clock) -> int | None:
    """When the table message has to offer going on without this player."""
    offered = len(table.players) > 1 and not table.asleep and not flags.STALLED.is_set(seat)
    return clock.stalls_at if offered and not seat.level else None


def alarms(table: Table, seat: Seat) -> Iterator[int]:
    clock = Clock.of(seat)
    yield from filter(
        None, (clock.deadline, clock.remind_at, clock.paused_until, _stalls_at(table, seat, clock))
    )


def give_back_downtime(table: Table, downtime: int) -> None:
    """Move every wait on by the time for which the bot was down since the table last ran."""
    row, now = table.row, table.now
    lost = downtime - row.downtime
    if lost <= 0 or not table.open:
        return
    row.downtime = downtime
    table.note_activity(min(row.active_at + lost, now))
    if (since := row.asleep_since) is not None:
        # It wakes for a break that has ended since it fell asleep.
        ends = (table.person(seat).away_until - 1 for seat in table.players)
        row.asleep_since = min(since + lost, now, *(end for end in ends if end >= since))
    put_off_offers(table, lost)
    for seat in table.awaited:
        before, person = Clock.of(seat), table.person(seat)
        clock = before.stopped(now, lost)
        if before.runs_out_at:
            clock = clock.running(person, now, row.pace)
            clock = replace(clock, remind_at=before.remind_at and clock.remind_at)
        elif before.paused_until:
            # A wait that has ended is left due, so that its player is called back.
            clock = clock.paused(person, now)
            clock = replace(clock, paused_until=clock.paused_until or now)
        clock.store(seat)
        if seat.deadline is not None and lost >= NOTICEABLE:
            # If they are making their move, one edit does for both.
            outbox.refresh_table(table, can_wait=True)
            correct_the_call(table, seat)


def put_off_offers(table: Table, lost: int) -> None:
    """For the last so many seconds, nobody could have come back to keep their seat."""
    for seat in table.players:
        if seat.offer_from and seat.offer_from > table.now - lost:
            seat.offer_from += lost
