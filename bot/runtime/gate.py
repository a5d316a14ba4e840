"""Who is served next, and who is turned away: by how long they have waited, as CoDel has it."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from math import inf

from cachetools import TTLCache

from bot.runtime.line import Line, Waiter
from engine.phrases import phrase

# So many are worked on at once, which keeps the event loop quick to acknowledge others.
PLACES = 4
# Seconds, after which one that still has a place is taken to be waiting for something else.
A_PLACE_LASTS = 0.25
# Seconds of waiting. A burst is given the first. A line that has not been empty for `STANDING` is
# no burst, and waiting in it would only make every answer late.
PATIENCE, LITTLE_PATIENCE, STANDING = 7, 0.5, 2
# After a wait this long, what can wait is put off for so many seconds.
LONG_WAIT, LULL = 0.15, 1
# Seconds after a press, for which its person is taken to be going on with something. For so many
# of those, one is let in who is beginning.
GOING_ON, FOR_EACH_BEGINNER = 15, 4
# These bound memory: all who wait, a server's few who may wait even then, and all who are inside.
MOST_WAITING, A_FEW, MOST_INSIDE = 1000, 5, 128
# For one person: waiting, and inside.
MOST_WAITING_OF_ONE, MOST_INSIDE_OF_ONE = 20, 4
# A server's hints wait for a worker inside. They must leave room for other servers, and from the
# lower number on also for its own people who have nothing there.
MOST_AT_WORK_OF_A_SERVER, MANY_AT_WORK = 96, 32

BUSY = phrase("I am busy, and nothing changed. Try again in a moment.")


class Busy(Exception):
    """Nothing has been done."""


class Gate:
    """Those who are in the middle of something have a quicker line, so that turns get finished."""

    def __init__(
        self,
        stuck: Callable[[], bool] = lambda: False,
        turned_away: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        """While `stuck`, waiting is as good as working, and keeps a place.

        `turned_away` is told of each second in which anybody at all might have been.
        """
        self._stuck, self._turned_away = stuck, turned_away
        self._beginning, self._going_on = Line(), Line()
        self._lately_in: TTLCache[int, None] = TTLCache(MOST_WAITING, GOING_ON)
        self._since_a_beginner = 0
        # By server, and by person.
        self._waiting: Counter[int] = Counter()
        self._inside: Counter[int] = Counter()
        # By server, those inside who are not just waiting for Discord.
        self._at_work: Counter[int] = Counter()
        # The people who have a place. Nobody has two.
        self._working: dict[int, Waiter] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._all_waiting = self._all_inside = self._holds = 0
        self._empty_at = self._let_in_at = self._behind_until = self._counted_until = 0.0
        self._shut: asyncio.Future[None] = asyncio.Future()

    @property
    def behind(self) -> bool:
        """Whether what can wait, or be done without, should."""
        now = time.monotonic()
        stalled = self._all_waiting and now > max(self._let_in_at, self._empty_at) + LONG_WAIT
        return now < self._behind_until or bool(stalled and not self._has_room())

    def _has_room(self) -> bool:
        return not self._holds and len(self._working) < PLACES and self._all_inside < MOST_INSIDE

    async def spare_moment(self, within: float = inf) -> bool:
        """Tell whether one has come in so many seconds."""
        end = time.monotonic() + within
        while self.behind and time.monotonic() < end:  # noqa: ASYNC110
            await asyncio.sleep(LULL)
        return not self.behind

    def shut(self) -> None:
        """Turn away all who wait."""
        if not self._shut.done():
            self._shut.set_result(None)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Let nobody in, for the sake of something more pressing."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._let_in()

    @asynccontextmanager
    async def passed(
        self, person: int, server: int | None, *, brief: bool = False
    ) -> AsyncIterator[Callable[[], None]]:
        """Raises Busy. What it gives is to be called once only waiting is left to do."""
        # Somebody in a DM is a server to themselves.
        waiter = self._join(person, server or -person)
        try:
            if not waiter.let_in.done():
                standing = waiter.came > self._empty_at + STANDING
                patience = LITTLE_PATIENCE if brief or standing else PATIENCE
                await asyncio.wait(
                    [waiter.let_in, self._shut],
                    timeout=patience,
                    return_when=asyncio.FIRST_COMPLETED,
                )
            if not waiter.let_in.done():
                self._note_refusal(waiter)
                raise Busy
            yield lambda: self._note_worked(waiter)
        finally:
            if waiter.let_in.done():
                self._all_inside -= 1
                _count_out(self._inside, person)
                self._note_worked(waiter)
            else:
                self._leave_the_line(waiter)

    def _join(self, person: int, server: int) -> Waiter:
        line = self._going_on if person in self._lately_in else self._beginning
        # A person waits in one place, wherever they press, and so their presses stay in order.
        if theirs := self._beginning.of(person) or self._going_on.of(person):
            line, server = theirs[0].line, theirs[0].server
        second, here = bool(theirs or self._inside[person]), self._waiting[server]
        waiter = Waiter(person, server, line, second, bool(here), time.monotonic())
        if len(theirs) >= MOST_WAITING_OF_ONE or (
            self._all_waiting >= MOST_WAITING and here >= A_FEW
        ):
            raise Busy
        # While there is room, people wait only behind their own presses, which makes no line.
        if self._has_room() or not self._all_waiting:
            self._empty_at = waiter.came
        line.add(waiter)
        self._waiting[server] += 1
        self._all_waiting += 1
        self._let_in()
        return waiter

    def _leave_the_line(self, waiter: Waiter) -> None:
        waiter.line.remove(waiter)
        _count_out(self._waiting, waiter.server)
        self._all_waiting -= 1

    def _server_may(self, server: int) -> bool:
        return self._at_work[server] < MOST_AT_WORK_OF_A_SERVER

    def _person_may(self, waiter: Waiter) -> bool:
        most = MOST_INSIDE_OF_ONE if self._at_work[waiter.server] < MANY_AT_WORK else 1
        return waiter.person not in self._working and self._inside[waiter.person] < most

    def _next(self) -> Waiter | None:
        beginner = self._beginning.first(self._server_may, self._person_may)

        def may_go_ahead(server: int) -> bool:
            """Whoever floods the bot is always going on."""
            crowds = beginner and self._waiting[server] > A_FEW >= self._waiting[beginner.server]
            return self._server_may(server) and not crowds

        other = self._going_on.first(may_go_ahead, self._person_may)
        if self._since_a_beginner >= FOR_EACH_BEGINNER:
            return beginner or other
        return other or beginner

    def _let_in(self) -> None:
        now = time.monotonic()
        if not self._stuck():
            since = now - A_PLACE_LASTS
            self._working = {p: w for p, w in self._working.items() if w.let_in_at > since}
        while self._has_room() and (waiter := self._next()):
            waiter.let_in.set_result(None)
            self._leave_the_line(waiter)
            self._inside[waiter.person] += 1
            self._at_work[waiter.server] += 1
            self._all_inside += 1
            self._working[waiter.person], self._lately_in[waiter.person] = waiter, None
            going_on = waiter.line is self._going_on
            self._since_a_beginner = self._since_a_beginner + 1 if going_on else 0
            self._let_in_at = waiter.let_in_at = now
            if now > waiter.came + LONG_WAIT and not waiter.persons_second:
                self._behind_until = now + LULL
        if self._alarm:
            self._alarm.cancel()
        if self._all_waiting and self._working:
            self._alarm = asyncio.get_running_loop().call_later(A_PLACE_LASTS, self._let_in)

    def _note_worked(self, waiter: Waiter) -> None:
        if not waiter.worked:
            waiter.worked = True
            _count_out(self._at_work, waiter.server)
        if self._working.get(waiter.person) is waiter:
            del self._working[waiter.person]
        self._let_in()

    def _note_refusal(self, waiter: Waiter) -> None:
        """Others of its server who wait are no reason if nobody at all has got in since."""
        moving = self._let_in_at > waiter.came
        own_share = waiter.persons_second or not self._server_may(waiter.server)
        if own_share or (moving and waiter.servers_second):
            return
        self._behind_until = time.monotonic() + LULL
        # Others may have waited since the line came to a stop, and have yet to be turned away.
        stopped = max(self._let_in_at, self._empty_at)
        self.closed_since(min(waiter.came, stopped))

    def closed_since(self, then: float) -> None:
        """Anybody at all would have been turned away."""
        now = time.monotonic()
        self._turned_away(now - max(then, self._counted_until))
        self._counted_until = now


def _count_out(counts: Counter[int], key: int) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
