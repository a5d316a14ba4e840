"""How often somebody may do a thing, or have it done to them. Each counts what was sent."""

from typing import NamedTuple

from bot.tables.model.table import Table
from bot.tables.service.storage import Storage
from data import marks


class Limit(NamedTuple):
    # The kind of its marks, which is stored.
    key: str
    most: int
    seconds: int

    async def room(self, storage: Storage, user_id: int, scope: int = 0) -> int:
        used = await storage.read(marks.of, self.key, scope, user_id, storage.clock())
        return max(self.most - len(used), 0)

    async def reached_until(self, storage: Storage, user_id: int, scope: int = 0) -> int | None:
        used = await storage.read(marks.of, self.key, scope, user_id, storage.clock())
        return used[-self.most].until if len(used) >= self.most else None

    def use(self, table: Table, user_id: int, scope: int = 0) -> None:
        """It is saved with the table. The caller holds a lock from `room` until then."""
        table.also += marks.add(self.key, scope, user_id, table.now, self.seconds)
