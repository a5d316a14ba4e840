"""Telling a player. A turn has one call, one reminder, and one nudge from the others."""

from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY, HOUR, MINUTE
from bot.tables.mail import outbox
from bot.tables.mail.notices import Call, News, Nudge
from bot.tables.model import flags
from bot.tables.model.table import Table
from data.rows import Seat
from engine.phrases import phrase

# For somebody who is pressing buttons now, and will probably see for themselves.
NOTICE_HOLD = 2 * MINUTE


def hold(table: Table, seat: Seat) -> int:
    first = 0 if table.moves else table.kind.first_call_wait
    return max(NOTICE_HOLD if seat.user_id in table.present else 0, first)


def tell(table: Table, seat: Seat, news: News) -> None:
    outbox.add(table, news, user_id=seat.user_id, wait=hold(table, seat))


def tell_anew(table: Table, seat: Seat, news: News) -> None:
    """In place of any that is still unsent."""
    outbox.cancel(table, type(news), user_id=seat.user_id)
    tell(table, seat, news)


def call(table: Table, seat: Seat, what: Call, wait: int = 0) -> None:
    if not what.flag.set(seat):
        return
    # Nobody waits for a lone player, so only the first turn's panel is sent to them.
    left_alone = table.alone and any(move.seat == seat.number for move in table.moves)
    wanted = table.person(seat).notify != "neither" and table.kind.has_channel
    if wanted and not left_alone and not _being_called(table, seat):
        # The call shows all that a silent message would.
        outbox.drop_calls(table, seat)
        outbox.add(table, what, user_id=seat.user_id, wait=wait)


def _being_called(table: Table, seat: Seat) -> bool:
    return bool(outbox.find(table, Call, user_id=seat.user_id))


def nudge(table: Table, user_id: int) -> list[Seat]:
    """Call those who are awaited, once a turn each and not at its very start."""
    table.require_unpaused()
    nudger = table.require_seat(user_id)
    awaited = [seat for seat in table.awaited if seat is not nudger and not seat.level]
    if not awaited:
        raise Refusal(phrase("The table is waiting for nobody but you."))
    reachable = [
        seat
        for seat in awaited
        if seat.paused_until is None and table.person(seat).notify != "neither"
    ]
    if not reachable:
        raise Refusal(phrase("Whoever is awaited is away, or has asked for no notices."))
    unnudged = [seat for seat in reachable if not flags.NUDGED.is_set(seat)]
    if not unnudged:
        raise Refusal(phrase("They have been nudged already. It is one nudge a turn."))
    grace = min(HOUR, (table.row.pace or DAY) // 4)
    due = [seat for seat in unnudged if table.now >= seat.turn_began + grace]
    if not due:
        time = min(seat.turn_began for seat in unnudged) + grace
        raise Refusal(
            phrase("Their turn has only just begun. You can nudge {when}.", when=f"<t:{time}:R>")
        )
    due = [seat for seat in due if not _being_called(table, seat)]
    if not due:
        raise Refusal(
            phrase("A notice is on its way to them, or waits for their quiet hours to end.")
        )
    for seat in due:
        call(table, seat, Nudge())
    return due
