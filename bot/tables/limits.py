"""How often somebody may do a thing, or have it done to them. Each counts what was sent."""

from typing import NamedTuple

from bot.tables.table import DAY, HOUR, Table
from bot.tables.tables import Tables
from data import marks


class Limit(NamedTuple):
    # The kind of its marks, which is stored.
    key: str
    most: int
    seconds: int

    async def room(self, tables: Tables, user_id: int, scope: int = 0) -> int:
        used = await tables.read(marks.of, self.key, scope, user_id, tables.clock())
        return max(self.most - len(used), 0)

    async def reached_until(self, tables: Tables, user_id: int, scope: int = 0) -> int | None:
        used = await tables.read(marks.of, self.key, scope, user_id, tables.clock())
        return used[-self.most].until if len(used) >= self.most else None

    def use(self, table: Table, user_id: int, scope: int = 0) -> None:
        """It is saved with the table. The caller holds a lock from `room` until then."""
        table.also += marks.add(self.key, scope, user_id, table.now, self.seconds)


INVITATIONS_SENT = Limit("invitation sent", 20, HOUR)
INVITATIONS_RECEIVED = Limit("invitation received", 5, DAY)
# In one server.
LOBBIES_OPENED = Limit("lobby opened", 10, HOUR)

TABLES_BROUGHT_BACK = Limit("table brought back", 10, HOUR)
