"""One seat's clock, as a value. It counts what has been used, whatever its player changes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from bot.runtime.times import DAY, HOUR, MINUTE
from bot.tables.model import flags, quiet
from bot.tables.model.quiet import QuietHours, Spell
from bot.tables.model.table import Table
from data.rows import Person, Seat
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


@dataclass(frozen=True, slots=True)
class Clock:
    """Its fields are the seat's columns, which only `store` writes.

    It runs, towards `deadline` or with no pace towards `stalls_at`; or it waits for a break to
    end; or it is stopped.
    """

    turn_began: int
    deadline: int | None
    stalls_at: int | None
    remind_at: int | None
    time_left: int | None
    paused_until: int | None
    waited: int
    running_since: int
    quiet: QuietHours
    stood: list[Spell]

    @classmethod
    def of(cls, seat: Seat) -> "Clock":
        return cls(*(getattr(seat, name) for name in cls.__slots__))

    def store(self, seat: Seat) -> None:
        for name in self.__slots__:
            setattr(seat, name, getattr(self, name))

    @property
    def runs_out_at(self) -> int | None:
        return self.deadline or self.stalls_at

    def waited_by(self, now: int) -> int:
        """For how long the game has waited so far, while its player was away."""
        return self.waited - max((self.paused_until or now) - now, 0)

    def stalled(self, now: int) -> bool:
        """Whether a turn with no pace has used up the others' patience."""
        return self.stalls_at <= now if self.stalls_at else self.time_left == 0

    def _standstills(self) -> Iterator[Spell]:
        return quiet.standstills(self.quiet, self.running_since, self.stood)

    def stopped(self, now: int, lost: int = 0) -> "Clock":
        """It keeps the time left, and gets back any wait not used and the `lost` seconds."""
        waited = self.waited_by(now)
        if self.paused_until is not None:
            waited -= min(max(lost - max(now - self.paused_until, 0), 0), waited)
        clock = replace(self, paused_until=None, waited=waited)
        if (end := self.runs_out_at) is None:
            return clock
        still = quiet.covered(self._standstills(), min(now, end), max(now, end))
        left = end - now + (still if end < now else -still) + lost
        stood = quiet.within(chain(self.stood, self._standstills()), now - DAY, now)
        return replace(
            clock,
            deadline=None,
            stalls_at=None,
            remind_at=None,
            time_left=max(min(left, self.time_left or 0), 0),
            quiet=[],
            stood=[*stood],
        )

    def paused(self, person: Person, now: int) -> "Clock":
        """Stopped, and set to wait for as much of its player's break as is allowed."""
        clock = self.stopped(now)
        wait = min(person.away_until - now, MOST_WAIT - clock.waited)
        if wait <= 0:
            return clock
        return replace(clock, paused_until=now + wait, waited=clock.waited + wait)

    def running(self, person: Person, now: int, pace: int | None) -> "Clock":
        """Under the quiet hours that its player has now."""
        hours = quiet.hours_of(person) if pace else []
        if self.time_left is None or (self.runs_out_at and hours == self.quiet):
            return self
        clock = replace(self.stopped(now), running_since=now, quiet=hours)
        left = clock.time_left or 0
        if not pace:
            return replace(clock, stalls_at=now + left)
        return replace(
            clock,
            deadline=quiet.after(clock._standstills(), now, left) if left else now,
            remind_at=quiet.after(clock._standstills(), now, max(left - pace // 5, 0)),
        )


def _whole_turn(table: Table) -> int:
    return table.row.pace or PATIENCE


def begin_turn(table: Table, seat: Seat, turn: int) -> None:
    seat.turn = turn
    replace(Clock.of(seat), turn_began=table.now, time_left=_whole_turn(table)).store(seat)


def stop(table: Table, seat: Seat) -> None:
    Clock.of(seat).stopped(table.now).store(seat)


def rewind(table: Table, seat: Seat) -> None:
    """Stop the clock, with a whole turn's time on it."""
    flags.STALLED.clear(seat)
    replace(Clock.of(seat).stopped(table.now), time_left=_whole_turn(table)).store(seat)


def hand_over(table: Table, seat: Seat, waited: int | None) -> None:
    """To a new player, or back to one for whom the game has `waited` so long."""
    if waited is None:
        rewind(table, seat)
        replace(Clock.of(seat), turn_began=table.now, stood=[]).store(seat)
    replace(Clock.of(seat), waited=waited or 0).store(seat)


def out_of_time(table: Table, seat: Seat) -> bool:
    return seat.deadline is not None and seat.deadline <= table.now
