"""A table at which nobody is moving sleeps: no clock runs, and nothing is played or sent."""

from collections.abc import Iterator

from bot.runtime.times import DAY
from bot.tables.flow import deadlines
from bot.tables.mail import outbox
from bot.tables.model import clock, flags
from bot.tables.model.table import MISSES_BEFORE_THE_STAND_IN_STAYS, Table
from data.rows import Seat

# How long a table without a clock goes unpressed before it sleeps.
IDLE = 7 * DAY
REPLACEABLE_AFTER = 30 * DAY


def doze(table: Table) -> bool:
    """Fall asleep or wake as the players come and go, and tell whether the table is asleep."""
    if table.halted:
        halt(table)
    elif any(_back_from_away(table, seat) for seat in table.players):
        _wake(table)
    if not table.asleep and table.kind.sleeps:
        if not any(table.moving(seat) for seat in table.seats):
            _fall_asleep(table, table.now)
        elif any(time <= table.now for time in alarms(table)):
            _fall_asleep(table, table.row.active_at)
    return table.asleep


def _back_from_away(table: Table, seat: Seat) -> bool:
    since = table.row.asleep_since
    if since is None or table.absent(seat):
        return False
    return since < table.person(seat).away_until <= table.now


def halt(table: Table) -> None:
    """For a pause, or when the bot is out of the server."""
    if table.playing and not table.asleep:
        _fall_asleep(table, table.now)


def resume(table: Table) -> None:
    """After `halt`. Whoever is awaited is called again, with a whole turn's time."""
    if table.playing and table.asleep and not table.halted:
        for seat in table.awaited:
            clock.rewind(table, seat)
            flags.CALLED.clear(seat)
            flags.REMINDED.clear(seat)
        _wake_if_anybody_moves(table)


def _fall_asleep(table: Table, since: int) -> None:
    table.row.asleep_since = since
    for seat in table.awaited:
        timed = seat.deadline or seat.paused_until
        clock.stop(table, seat)
        deadlines.hold_calls(table, seat)
        if timed or table.halted:
            deadlines.correct_the_call(table, seat)
    outbox.refresh_table(table)


def rouse(table: Table, user_id: int | None) -> None:
    """Wake for a press. A player gets their own seat back; for a spectator, everyone does."""
    if not table.playing or not table.asleep or table.halted:
        return
    if presser := table.seat_of(user_id):
        presser.missed, presser.lapsed, presser.offer_from = 0, 0, None
    else:
        for seat in table.players:
            seat.missed = min(seat.missed, MISSES_BEFORE_THE_STAND_IN_STAYS - 1)
    _wake_if_anybody_moves(table)


def _wake_if_anybody_moves(table: Table) -> None:
    if not table.kind.sleeps or any(table.moving(seat) for seat in table.seats):
        _wake(table)


def _wake(table: Table) -> None:
    deadlines.put_off_offers(table, table.now - (table.row.asleep_since or table.now))
    table.row.asleep_since = None
    table.note_activity()
    outbox.refresh_table(table, turn_passed=True)


def alarms(table: Table) -> Iterator[int]:
    """When it will have been idle for too long. It is not idle while it waits for a break."""
    waits = any(seat.paused_until for seat in table.awaited)
    if not table.asleep and table.row.pace is None and not waits:
        yield table.row.active_at + IDLE


def replaceable_at(table: Table) -> int | None:
    """From when `/garden new` may take this game's channel."""
    if table.row.asleep_since is None or table.halted or not table.kind.sleeps:
        return None
    return table.row.asleep_since + (REPLACEABLE_AFTER if table.players else 0)
