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
    worked: bool = False


class Line:
    def __init__(self) -> None:
        self._servers: dict[int, dict[int, deque[Waiter]]] = {}
        self._people: dict[int, deque[Waiter]] = {}

    def of(self, person: int) -> Sequence[Waiter]:
        return self._people.get(person, ())

    def add(self, waiter: Waiter) -> None:
        """All of one person's have the same server."""
        theirs = self._people.setdefault(waiter.person, deque())
        theirs.append(waiter)
        self._servers.setdefault(waiter.server, {})[waiter.person] = theirs

    def remove(self, waiter: Waiter) -> None:
        """Only if it was let in have its person and its server had their turn."""
        person, server = waiter.person, waiter.server
        people, served = self._servers[server], waiter.let_in.done()
        people[person].remove(waiter)
        if not people[person]:
            del people[person], self._people[person]
        elif served:
            people[person] = people.pop(person)
        if not people:
            del self._servers[server]
        elif served:
            self._servers[server] = self._servers.pop(server)

    def first(
        self, server_may: Callable[[int], bool], person_may: Callable[[Waiter], bool]
    ) -> Waiter | None:
        for server in filter(server_may, self._servers):
            for theirs in self._servers[server].values():
                if person_may(theirs[0]):
                    return theirs[0]
        return None
