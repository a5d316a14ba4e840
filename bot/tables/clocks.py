"""Starting, stopping and running the clocks of a table's seats."""

from collections.abc import Iterator
from dataclasses import replace

from bot.tables import calls, flags, outbox
from bot.tables.clock import Clock
from bot.tables.notices import Reminder, TurnCall
from bot.tables.table import DAY, HOUR, MINUTE, Table
from data.rows import Seat
from engine.phrases import phrase

# The English of each name is also the value of its choice in `/garden new`.
PACES: dict[str, int | None] = {
    phrase("10 minutes"): 10 * MINUTE,
    phrase("8 hours"): 8 * HOUR,
    phrase("1 day"): DAY,
    phrase("3 days"): 3 * DAY,
    phrase("no clock"): None,
}
USUAL_PACE = "1 day"
MOST_WAIT = 14 * DAY
# Without a clock, how long a turn can take before the others may go on.
PATIENCE = 3 * DAY


def begin_turn(table: Table, seat: Seat, turn: int) -> None:
    seat.turn = turn
    replace(Clock.of(seat), turn_began=table.now, time_left=table.row.pace).store(seat)


def end_turn(table: Table, seat: Seat) -> None:
    replace(_stopped(table, seat), time_left=None).store(seat)
    outbox.drop_calls(table, seat)
    flags.clear_all(seat)
    seat.turn, seat.draft = None, {}


def _stopped(table: Table, seat: Seat) -> Clock:
    return Clock.of(seat).stopped(table.person(seat), table.now)


def stop(table: Table, seat: Seat) -> None:
    _stopped(table, seat).store(seat)


def rewind(table: Table, seat: Seat, *, new_player: bool = False) -> None:
    """Stop the clock, with a whole turn's time on it."""
    clock = _stopped(table, seat)
    replace(clock, time_left=table.row.pace, waited=0 if new_player else clock.waited).store(seat)


def run(table: Table, seat: Seat) -> None:
    """Bring an awaited player's clock and notices up to now."""
    person, now = table.person(seat), table.now
    clock = before = Clock.of(seat)
    if clock.paused_until is not None or (table.away(seat) and clock.waited < MOST_WAIT):
        clock = clock.paused(person, now, MOST_WAIT)
    if clock.paused_until is None:
        clock = clock.running(person, now, table.row.pace)
        if before.paused_until is not None:
            # Back from a break, a notice from before it is long forgotten.
            clock = replace(clock, turn_began=now)
            if flags.CALLED.is_set(seat):
                calls.call(table, seat, Reminder())
        if now >= (_stalls_at(table, seat, clock) or now + 1):
            flags.STALLED.set(seat)
            outbox.refresh_table(table)
        calls.call(table, seat, TurnCall(), calls.hold(table, seat))
        if clock.remind_at is not None and clock.remind_at <= now:
            clock = replace(clock, remind_at=None)
            calls.call(table, seat, Reminder())
    clock.store(seat)
    if (before.deadline, before.paused_until) != (clock.deadline, clock.paused_until):
        outbox.refresh_table(table)


def out_of_time(table: Table, seat: Seat) -> bool:
    return seat.deadline is not None and seat.deadline <= table.now


def _stalls_at(table: Table, seat: Seat, clock: Clock) -> int | None:
    """When the table message has to offer going on without this player."""
    waiting = table.row.pace is None and len(table.players) > 1 and not table.asleep
    running = clock.paused_until is None and not flags.STALLED.is_set(seat) and not seat.level
    return clock.turn_began + PATIENCE if waiting and running else None


def alarms(table: Table, seat: Seat) -> Iterator[int]:
    clock = Clock.of(seat)
    yield from filter(
        None, (clock.deadline, clock.remind_at, clock.paused_until, _stalls_at(table, seat, clock))
    )


def give_back_downtime(table: Table, downtime: int) -> None:
    """Move the clocks on by the time for which the bot was down since they last ran."""
    lost = downtime - table.row.downtime
    if lost <= 0 or not table.open:
        return
    table.row.downtime = downtime
    table.note_activity(min(table.row.active_at + lost, table.now))
    for seat in table.awaited:
        Clock.of(seat).extended(table.person(seat), lost).store(seat)
        if seat.deadline is not None and lost >= 5 * MINUTE:
            outbox.refresh_table(table)
