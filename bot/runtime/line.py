"""A line in which servers take turns, and within a server its people do."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field


@dataclass(slots=True, eq=False)
class Waiter:
    person: int
    server: int
    line: "Line"
    # Whether its person had another at the gate when it came, and whether its server had.
    persons_second: bool
    servers_second: bool
    came: float
    let_in: asyncio.Future[None] = field(default_factory=asyncio.Future)
    let_in_at: float = 0


class Line:
    def __init__(self) -> None:
        self._servers: dict[int, dict[int, deque[Waiter]]] = {}

    def of(self, person: int, server: int) -> Sequence[Waiter]:
        return self._servers.get(server, {}).get(person, ())

    def add(self, waiter: Waiter) -> None:
        people = self._servers.setdefault(waiter.server, {})
        people.setdefault(waiter.person, deque()).append(waiter)

    def remove(self, waiter: Waiter) -> None:
        """Its person and its server go to the back."""
        people = self._servers.pop(waiter.server)
        theirs = people.pop(waiter.person)
        theirs.remove(waiter)
        if theirs:
            people[waiter.person] = theirs
        if people:
            self._servers[waiter.server] = people

    def first(self, may_come_in: Callable[[int], bool]) -> Waiter | None:
        for people in self._servers.values():
            for person, theirs in people.items():
                if may_come_in(person):
                    return theirs[0]
        return None
