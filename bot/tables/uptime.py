"""The time for which the bot was down, which is charged to nobody."""

from collections.abc import Callable

from data import uptime
from data.database import Database, Statement


class Uptime:
    """Downtime runs from the bot's last sign of life, so a crash errs on the players' side."""

    def __init__(self, database: Database, clock: Callable[[], int]) -> None:
        self._database = database
        self._clock = clock
        self.up = False
        # Seconds in all, over the life of the database.
        self.downtime = 0

    def note(self) -> list[Statement]:
        """To go in a transaction that is being written anyway."""
        return [uptime.up_at(self._clock())] if self.up else []

    async def come_up(self) -> None:
        self.downtime = await uptime.count_downtime(self._database, self._clock())
        self.up = True

    async def go_down(self) -> None:
        last_note, self.up = self.note(), False
        await self._database.write(*last_note)
