"""Each person's settings, and who is pressing buttons right now, which a restart may forget."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from cachetools import TTLCache

from bot.runtime.locks import Locks
from bot.runtime.times import DAY, MINUTE
from bot.tables.service import receipts
from bot.tables.service.storage import Alarm, Storage
from data import people as stored_people
from data import tables as stored_tables
from data.rows import Person

MOST_REMEMBERED = 5_000


class People:
    def __init__(self, storage: Storage, alarm: Callable[[], Alarm]) -> None:
        self._storage, self._alarm = storage, alarm
        self._locks = Locks()
        self._pressing = TTLCache[int, None, int](MOST_REMEMBERED, MINUTE, storage.clock)
        self._members = TTLCache[tuple[int, int], None, int](MOST_REMEMBERED, DAY, storage.clock)

    async def person(self, user_id: int) -> Person:
        return (await self._storage.read(stored_people.load, [user_id]))[user_id]

    async def change(self, user_id: int, **settings: Any) -> None:
        now = self._storage.clock()
        await self._storage.write(
            stored_people.change(user_id, **settings), stored_tables.make_due(user_id, now)
        )
        receipts.note(saved=True)
        self._alarm().expect(None, now)

    def alone_with(self, user_id: int) -> asyncio.Lock:
        """Held over several steps that open or erase one person's tables."""
        return self._locks[user_id]

    def note_press(self, user_id: int, guild_id: int | None) -> None:
        self._pressing[user_id] = None
        if guild_id:
            self.note_member(user_id, guild_id)

    def pressing(self, user_ids: Iterable[int]) -> frozenset[int]:
        return frozenset(each for each in user_ids if each in self._pressing)

    def note_member(self, user_id: int, guild_id: int) -> None:
        self._members[user_id, guild_id] = None

    def lately_in(self, user_id: int, guild_id: int) -> bool:
        """Whether they have pressed there in the last day, or Discord was asked about them."""
        return (user_id, guild_id) in self._members
