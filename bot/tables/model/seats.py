"""What state a seat is in, who has held it, and what each of them did in it."""

from enum import Enum
from typing import NamedTuple

from bot.tables.model.clock import MOST_WAIT, Clock
from bot.tables.model.table import Table
from data.rows import ERASED, Move, Seat

# The key of a seat whose player has erased their data.
ANONYMOUS = "Anonymous"


class Holder(NamedTuple):
    """One person in one seat, even if they left it and took it back."""

    seat: Seat
    # `ERASED` once they have erased their data.
    user_id: int
    name: str
    began_the_game: bool
    left: bool
    hints: int
    # The seat's moves while they held it.
    moves: list[Move]


def holders(table: Table, seat: Seat) -> list[Holder]:
    """In the order in which they first held it. A computer's seat has none."""
    found: dict[int, Holder] = {}

    def add(user_id: int, name: str, since: int, until: int | None, hints: int) -> None:
        moves = [move for move in table.moves[since:until] if move.seat == seat.number]
        first = Holder(seat, user_id, name, not found and not since, False, 0, [])
        old = found.get(user_id, first)
        found[user_id] = old._replace(
            name=name, left=until is not None, hints=old.hints + hints, moves=old.moves + moves
        )

    for each in table.stored.departures:
        if each.seat == seat.number:
            add(each.user_id, each.name, each.joined_after, each.after_move, each.hints)
    # Release 0.1.0 kept no departure of somebody who erased their data.
    if seat.level is None and not (seat.vacated and found):
        until = len(table.moves) if seat.vacated else None
        add(seat.user_id or ERASED, seat.name, seat.joined_after, until, new_hints(table, seat))
    return [*found.values()]


def turns_missed(table: Table, seat: int, *, forced_too: bool = False) -> tuple[int, int]:
    """In how many of a seat's turns a stand-in moved, and how many there were.

    A finish that was forced on everybody is left out, unless it is asked for.
    """
    until = None if forced_too else table.row.forced_after
    moves = [move for move in table.moves[:until] if move.seat == seat]
    missed = {move.turn for move in moves if move.made_by == "stand-in"}
    return len(missed), len({move.turn for move in moves})


def everybody(table: Table) -> list[Holder]:
    return [holder for seat in table.seats for holder in holders(table, seat)]


def new_hints(table: Table, seat: Seat) -> int:
    """Those since the seat was last left."""
    return seat.hints - sum(d.hints for d in table.stored.departures if d.seat == seat.number)


def own_hints(table: Table, seat: Seat) -> int:
    """Those of whoever holds it now."""
    if not seat.hints or seat.user_id is None:
        return 0
    return sum(each.hints for each in holders(table, seat) if each.user_id == seat.user_id)


class Stay(NamedTuple):
    """One unbroken time in a seat. Its ends are counts of the moves made by then."""

    holder: Holder
    since: int
    until: int | None

    def covers(self, seat: int, move: int) -> bool:
        begun = self.holder.seat.number == seat and self.since < move
        return begun and (self.until is None or move <= self.until)


def stays(table: Table) -> list[Stay]:
    """Those that have ended, in the order in which they did, and then the others."""
    people = {(each.seat.number, each.user_id): each for each in everybody(table)}
    ended = [
        Stay(people[each.seat, each.user_id], each.joined_after, each.after_move)
        for each in table.stored.departures
    ]
    seated = (each for each in people.values() if not each.left)
    return [*ended, *(Stay(each, each.seat.joined_after, None) for each in seated)]


class Change(NamedTuple):
    """Somebody has left a seat, or taken one."""

    after_move: int
    holder: Holder
    # Who had left the seat that they took. None if they are leaving it.
    follows: Holder | None = None


def changes(table: Table) -> list[Change]:
    """Oldest first."""
    found = []
    last: dict[int, Holder] = {}
    for holder, since, until in stays(table):
        if earlier := last.get(holder.seat.number):
            found.append(Change(since, holder, earlier))
        if until is not None:
            found.append(Change(until, holder))
        last[holder.seat.number] = holder
    return sorted(found, key=lambda change: change.after_move)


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
