"""Players who make whole turns, each by the shortest way that their release's panel offers."""

import asyncio
import heapq
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from statistics import quantiles

from engine.rules import Json
from tests.wire.crowd import Player
from tests.wire.server import Press, Sent, Wire

AT_ONCE = 8
# Seconds: between an answer and that player's next press on average, and their wait for an answer.
THINKING, PATIENCE = 1, 30
# Of a panel's actions, a player takes one of the first of these kinds that it has.
_ONWARD = "end water land plant lay way on bed cube pay take tile choose pot discard".split()  # noqa: SIM905
_ENDS_A_TURN = ("end", "water")


def _kind(control: str) -> str:
    return control.rpartition(":")[2].partition(" ")[0] if ":do:" in control else ""


def is_busy(answer: Sent) -> bool:
    return "I am busy" in answer.text


def spread(seconds: Sequence[float]) -> Json:
    cuts = quantiles(seconds, n=100, method="inclusive")
    return {
        "median ms": 1000 * cuts[49],
        "99% ms": 1000 * cuts[98],
        "worst ms": 1000 * max(seconds),
    }


def waits(presses: Sequence[Press]) -> list[float]:
    return [each.answers[0].at - each.at for each in presses]


def for_(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


class Crowd:
    def __init__(self, wire: Wire, database: Path, tables: Sequence[int]) -> None:
        self.wire, self.database, self.rng = wire, database, Random(1)
        # Those that were answered with a panel, and with "busy".
        self.presses: list[Press] = []
        self.refused: list[Press] = []
        self.unanswered = 0
        # When each was finished.
        self.turns: list[float] = []
        self._idle = deque(tables)
        self._numbers = count()

    @property
    def animations(self) -> int:
        return sum("gif" in name for p in self.presses for a in p.answers for name in a.files)

    def newcomer(self) -> Player | None:
        """A table that has ended, or waits for a computer, has nobody to make a turn."""
        for _ in range(len(self._idle)):
            if player := Player.awaited(self.wire, self.database, self._idle[0]):
                self._idle.popleft()
                return player
            self._idle.rotate(-1)
        return None

    def _next_control(self, player: Player) -> str | None:
        if player.panel is None:
            return player.play
        offered: dict[str, list[str]] = {}
        for control in player.panel.controls:
            offered.setdefault(_kind(control), []).append(control)
        kind = next((each for each in _ONWARD if each in offered), None)
        waiting = "seeds-only" in offered or "queue" in offered
        return self.rng.choice(offered[kind]) if kind and not waiting else None

    async def press_on(self, player: Player) -> bool:
        """Make their next press, and tell whether their turn goes on."""
        if control := self._next_control(player):
            press = await self.wire.press(player.user_id, *player.place, control)
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.shield(press.answer), PATIENCE)
            if not press.answers:
                self.unanswered += 1
                return False
            if is_busy(press.answers[0]):
                self.refused.append(press)
                return True
            self.presses.append(press)
            player.panel = press.answers[0]
            assert "⚠️ Something" not in player.panel.text
            if _kind(control) not in _ENDS_A_TURN:
                return True
            self.turns.append(player.panel.at)
        self._idle.append(player.table_id)
        return False

    async def steadily(self, rate: float, going_on: Callable[[], bool]) -> None:
        """So many presses a second, whatever is unanswered. A turn that is begun goes first."""
        ready: list[tuple[int, Player]] = []

        async def press() -> None:
            number, player = heapq.heappop(ready) if ready else (next(self._numbers), None)
            if (player := player or self.newcomer()) is None:
                self.unanswered += 1
            elif await self.press_on(player):
                await asyncio.sleep(self.rng.expovariate(1 / THINKING))
                heapq.heappush(ready, (number, player))

        due = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            while going_on():
                group.create_task(press())
                due += 1 / rate
                await asyncio.sleep(due - time.perf_counter())
        self._idle.extend(player.table_id for _, player in ready)

    async def flat_out(self, going_on: Callable[[], bool]) -> float:
        """Several players play a turn each as fast as they are answered. Tell for how long."""

        async def play() -> None:
            while going_on() and (player := self.newcomer()):
                while await self.press_on(player):
                    pass

        began = time.perf_counter()
        await asyncio.gather(*(play() for _ in range(AT_ONCE)))
        return time.perf_counter() - began

    async def so_many(self, presses: int) -> float:
        return await self.flat_out(lambda: len(self.presses) < presses)

    def to_the_answer(self, skipping: int = 0) -> Json:
        return spread(waits(self.presses[skipping:]))
