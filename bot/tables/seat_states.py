"""What state a seat is in. Screens and votes read it here, and work nothing out themselves."""

from collections.abc import Iterator
from enum import Enum

from bot.tables import outbox
from bot.tables.clock import MOST_WAIT, Clock
from bot.tables.table import Table
from data.rows import Seat


class SeatState(Enum):
    PLAYING = "playing"
    # Its player is on a break, and the game waits for them.
    AWAY = "away"
    # A stand-in makes its moves at once.
    COVERED = "covered"
    FREE = "free"


def state_of(table: Table, seat: Seat) -> SeatState:
    if seat.user_id is None:
        return SeatState.PLAYING if seat.level else SeatState.FREE
    # At a table that is asleep, not even a stand-in plays.
    if not table.moving(seat) and not table.asleep:
        return SeatState.COVERED
    if table.away(seat) and (table.asleep or wait_left(table, seat) > 0):
        return SeatState.AWAY
    return SeatState.PLAYING


def wait_left(table: Table, seat: Seat) -> int:
    """For how many more seconds the game would wait for its player."""
    return MOST_WAIT - Clock.of(seat).waited_by(table.now)


def back_at(table: Table, seat: Seat) -> int | None:
    """When its player's break ends, if they are on one."""
    return table.person(seat).away_until if table.away(seat) else None


def may_come_back(table: Table, seat: Seat) -> bool:
    """Whether **I'm back** would change anything."""
    return seat.user_id is not None and (table.away(seat) or table.absent(seat))


def may_be_offered(table: Table, seat: Seat) -> bool:
    """Whether the others may vote to offer it to a substitute."""
    warned = seat.offer_from is not None and seat.offer_from <= table.now
    return warned and state_of(table, seat) is SeatState.COVERED and not table.away(seat)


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


def alarms(table: Table) -> Iterator[int]:
    yield from filter(None, (back_at(table, seat) for seat in table.players))
