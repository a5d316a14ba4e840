"""A turn's clock, and the notice and reminder that go with it."""

from collections.abc import Iterator

from bot.tables import outbox
from bot.tables.quiet import after_waking, waking_between
from bot.tables.table import DAY, HOUR, MINUTE, Refusal, Table
from data.rows import NoticeKind, Seat

PACES = {
    "10 minutes": 10 * MINUTE,
    "8 hours": 8 * HOUR,
    "1 day": DAY,
    "3 days": 3 * DAY,
    "no clock": None,
}
MOST_WAIT = 14 * DAY
# Without a clock, how long a turn can take before the others may go on.
PATIENCE = 3 * DAY
# For somebody who is pressing buttons now, and will probably see for themselves.
NOTICE_HOLD = 2 * MINUTE


def begin_turn(table: Table, seat: Seat, turn: int) -> None:
    seat.turn, seat.turn_began, seat.time_left = turn, table.now, table.row.pace


def end_turn(table: Table, seat: Seat) -> None:
    stop(table, seat)
    outbox.drop_calls(table, seat)
    seat.turn, seat.time_left, seat.told, seat.draft = None, None, [], {}


def stop(table: Table, seat: Seat) -> None:
    """Stop the clock, keeping the time left on it and giving back any wait not used."""
    if seat.deadline is not None:
        seat.time_left = waking_between(table.person(seat), table.now, seat.deadline)
    if seat.paused_until is not None:
        seat.waited -= max(seat.paused_until - table.now, 0)
    seat.deadline = seat.remind_at = seat.paused_until = None


def run(table: Table, seat: Seat) -> None:
    """Bring an awaited player's clock and notices up to now."""
    person = table.person(seat)
    before = (seat.deadline, seat.paused_until)
    if seat.paused_until is not None or (table.away(seat) and seat.waited < MOST_WAIT):
        stop(table, seat)
        wait = min(person.away_until - table.now, MOST_WAIT - seat.waited)
        if wait > 0:
            seat.paused_until = table.now + wait
            seat.waited += wait
    if seat.paused_until is None:
        _start(table, seat)
        if before[1] is not None:
            # Back from a break, a notice from before it is long forgotten.
            seat.turn_began = table.now
            if "turn" in seat.told:
                _call(table, seat, "reminder")
        if table.now >= (_stalls_at(table, seat) or table.now + 1):
            seat.told.append("stalled")
            outbox.refresh_table(table)
        _call(table, seat, "turn", NOTICE_HOLD if seat.user_id in table.present else 0)
        if seat.remind_at is not None and seat.remind_at <= table.now:
            seat.remind_at = None
            _call(table, seat, "reminder")
    if before != (seat.deadline, seat.paused_until):
        outbox.refresh_table(table)


def _start(table: Table, seat: Seat) -> None:
    if seat.deadline is None and seat.time_left is not None and table.row.pace:
        person = table.person(seat)
        seat.deadline = after_waking(person, table.now, seat.time_left)
        until_reminder = seat.time_left - table.row.pace // 5
        if until_reminder > 0:
            seat.remind_at = after_waking(person, table.now, until_reminder)


def _call(table: Table, seat: Seat, kind: NoticeKind, wait: int = 0) -> None:
    if kind in seat.told:
        return
    seat.told.append(kind)
    # Nobody waits for a lone player, so only the first turn's panel is sent to them.
    left_alone = table.alone and any(move.seat == seat.number for move in table.moves)
    wanted = table.person(seat).notify != "neither" and table.row.kind == "table"
    if wanted and not left_alone and not _being_called(table, seat):
        outbox.owe(table, kind, user_id=seat.user_id, wait=wait)


def _being_called(table: Table, seat: Seat) -> bool:
    return any(each.user_id == seat.user_id and each.kind in outbox.CALLS for each in table.outbox)


def out_of_time(table: Table, seat: Seat) -> bool:
    return seat.deadline is not None and seat.deadline <= table.now


def _stalls_at(table: Table, seat: Seat) -> int | None:
    """When the table message has to offer going on without this player."""
    waiting = table.row.pace is None and len(table.players) > 1 and not table.asleep
    running = seat.paused_until is None and "stalled" not in seat.told and not seat.level
    return seat.turn_began + PATIENCE if waiting and running else None


def alarms(table: Table, seat: Seat) -> Iterator[int]:
    yield from filter(
        None, (seat.deadline, seat.remind_at, seat.paused_until, _stalls_at(table, seat))
    )


def give_back_downtime(table: Table, downtime: int) -> None:
    """Move the clocks on by the time for which the bot was down since they last ran."""
    lost = downtime - table.row.downtime
    if lost <= 0 or not table.open:
        return
    table.row.downtime = downtime
    table.row.active_at = min(table.row.active_at + lost, table.now)
    for seat in table.awaited:
        person = table.person(seat)
        if seat.remind_at is not None:
            seat.remind_at = after_waking(person, seat.remind_at, lost)
        if seat.deadline is not None:
            seat.deadline = after_waking(person, seat.deadline, lost)
            if lost >= 5 * MINUTE:
                outbox.refresh_table(table)


def nudge(table: Table, user_id: int) -> list[Seat]:
    """Call those who are awaited, once a turn each and not at its very start."""
    table.require_playing()
    nudger = table.require_seat(user_id)
    awaited = [seat for seat in table.awaited if seat is not nudger and not seat.level]
    if not awaited:
        raise Refusal("The table is waiting for nobody but you.")
    reachable = [
        seat
        for seat in awaited
        if seat.paused_until is None and table.person(seat).notify != "neither"
    ]
    if not reachable:
        raise Refusal("Whoever is awaited is away, or has asked for no notices.")
    unnudged = [seat for seat in reachable if "nudge" not in seat.told]
    if not unnudged:
        raise Refusal("They have been nudged already. It is one nudge a turn.")
    grace = min(HOUR, (table.row.pace or DAY) // 4)
    ripe = [seat for seat in unnudged if table.now >= seat.turn_began + grace]
    if not ripe:
        time = min(seat.turn_began for seat in unnudged) + grace
        raise Refusal(f"Their turn has only just begun. You can nudge <t:{time}:R>.")
    ripe = [seat for seat in ripe if not _being_called(table, seat)]
    if not ripe:
        raise Refusal("A notice is on its way to them, or waits for their quiet hours to end.")
    for seat in ripe:
        _call(table, seat, "nudge")
    return ripe
