"""Building the services, and handing a feature's function those that its signature names."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from random import Random
from typing import Any, TypeVar

from bot.tables.model.table import Declared, Table
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.servers import Servers
from bot.tables.service.storage import Agenda, Alarm, Storage
from bot.tables.service.store import Store
from bot.tables.service.uptime import Uptime
from data.database import Database, Statement

Result = TypeVar("Result")
# A function whose first parameters are any of the services, each known by its type.
Served = Callable[..., Awaitable[Result]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Listeners:
    """They may ask for `Storage`, `Agenda` and `People`."""

    # Given a table that was played to its end. They say what else to save with its last move.
    on_finish: Sequence[Served[list[Statement]]] = ()
    # The same, whenever a list of a server's tables would show one differently.
    on_listing: Sequence[Served[list[Statement]]] = ()
    # Given a server's id and an `Event`.
    on_server: Sequence[Served[None]] = ()
    # Given a server's id, and that of somebody who has turned out to have left it.
    on_member_lost: Sequence[Served[None]] = ()


class Services:
    def __init__(
        self,
        database: Database,
        declared: Declared,
        listeners: Listeners,
        clock: Callable[[], int],
        rng: Random,
        *,
        alarm: Callable[[], Alarm] = Alarm,
        shards: Callable[[], int] = lambda: 1,
        on_saved: Callable[[Table], None] = lambda table: None,
        others: Sequence[object] = (),
    ) -> None:
        """A signature can also name the type of any of `others`."""
        self._by_type: dict[object, object] = {type(each): each for each in others}
        self.uptime = Uptime(database, clock, shards, lambda: alarm().ring_now())
        self.storage = storage = self._offer(Storage(database, clock, self.uptime))
        self.agenda = self._offer(Agenda(storage, alarm))
        self.people = people = self._offer(People(storage, alarm))
        finish, listing, server, member_lost = (
            [self.serve(each) for each in getattr(listeners, name)] for name in Listeners.__slots__
        )
        self.store = Store(
            database, declared, clock, self.uptime, people, alarm, finish, listing, on_saved
        )
        self.tables = tables = self._offer(Tables(self.store, storage, people, alarm))
        self.opener = self._offer(Opener(self.store, storage, tables, rng))
        self.servers = self._offer(Servers(storage, tables, server, member_lost))

    def _offer(self, service: Result) -> Result:
        self._by_type[type(service)] = service
        return service

    def serve(self, function: Served[Result]) -> Served[Result]:
        """The function, with the services that it begins with filled in."""
        plain: Any = function.func if isinstance(function, partial) else function
        wanted = takewhile(self._by_type.__contains__, plain.__annotations__.values())
        return partial(function, *map(self._by_type.__getitem__, wanted))
