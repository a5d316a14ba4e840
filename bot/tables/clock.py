"""One seat's clock, as a value. It stands still in its player's quiet hours."""

from dataclasses import dataclass, replace

from bot.tables.quiet import after_waking, waking_between
from data.rows import Person, Seat


@dataclass(frozen=True, slots=True)
class Clock:
    """Its fields are the seat's columns, which only `store` writes."""

    turn_began: int
    deadline: int | None
    remind_at: int | None
    time_left: int | None
    paused_until: int | None
    waited: int

    @classmethod
    def of(cls, seat: Seat) -> "Clock":
        return cls(*(getattr(seat, name) for name in cls.__slots__))

    def store(self, seat: Seat) -> None:
        for name in self.__slots__:
            setattr(seat, name, getattr(self, name))

    def waited_by(self, now: int) -> int:
        """For how long the game has waited so far, while its player was away."""
        return self.waited - max((self.paused_until or now) - now, 0)

    def stopped(self, person: Person, now: int) -> "Clock":
        """It keeps the time left, and gets back any wait not used."""
        deadline = self.deadline
        left = self.time_left if deadline is None else waking_between(person, now, deadline)
        return Clock(self.turn_began, None, None, left, None, self.waited_by(now))

    def paused(self, person: Person, now: int, most_wait: int) -> "Clock":
        """Stopped, and set to wait for as much of its player's break as is allowed."""
        clock = self.stopped(person, now)
        wait = min(person.away_until - now, most_wait - clock.waited)
        if wait <= 0:
            return clock
        return replace(clock, paused_until=now + wait, waited=clock.waited + wait)

    def running(self, person: Person, now: int, pace: int | None) -> "Clock":
        if self.deadline is not None or self.time_left is None or not pace:
            return self
        until_reminder = self.time_left - pace // 5
        return replace(
            self,
            deadline=after_waking(person, now, self.time_left),
            remind_at=after_waking(person, now, until_reminder) if until_reminder > 0 else None,
        )

    def extended(self, person: Person, seconds: int) -> "Clock":
        return replace(
            self,
            deadline=self.deadline and after_waking(person, self.deadline, seconds),
            remind_at=self.remind_at and after_waking(person, self.remind_at, seconds),
        )
