"""The time in which players could not move, which is charged to nobody."""

from collections import Counter
from collections.abc import Callable

from data import uptime
from data.database import Database, Statement

# Seconds. An alarm or a clock that is this far out means that the machine was suspended.
LATE = 120


class Uptime:
    """Downtime runs from the bot's last sign of life, so every doubt favours the players.

    It is counted in memory, since it is wanted most when nothing can be written, and is saved
    with every change of a table.
    """

    def __init__(
        self,
        database: Database,
        clock: Callable[[], int],
        count_shards: Callable[[], int],
        on_jump: Callable[[], None],
    ) -> None:
        self._database = database
        self._clock = clock
        # Seconds in all, over the life of the database.
        self.downtime = 0
        self._fraction = 0.0
        self.count_shards = count_shards
        # The time of the next alarm, and who is told when that has turned out to be wrong.
        self.alarm: int | None = None
        self._on_jump = on_jump
        self._steady: Callable[[], float] = clock
        self._shards_up: set[int] = set()
        self._shard_downtime: Counter[int] = Counter()
        # The last sign of life, or the end of the downtime counted. None until `begin`.
        self._alive_at: int | None = None
        self._checked = (0, 0.0)
        # By the steady clock, when it or a shard was last down.
        self._back_at = 0.0
        self._failures = database.failures

    @property
    def up(self) -> bool:
        return bool(self._shards_up)

    @property
    def connected(self) -> bool:
        return len(self._shards_up) >= self.count_shards()

    @property
    def cannot_save(self) -> bool:
        """Whether a write has failed, and no sign of life has been saved since."""
        return self._database.failures != self._failures

    def shard_of(self, guild_id: int | None) -> int:
        """Discord's own rule. DMs arrive on shard 0."""
        return ((guild_id or 0) >> 22) % self.count_shards()

    def downtime_of(self, guild_id: int | None) -> int:
        self.check()
        return self.downtime + self._shard_downtime[self.shard_of(guild_id)]

    async def begin(self) -> None:
        if self._alive_at is None:
            at, self.downtime = await uptime.begin_a_run(self._database)
            self._alive_at = self._clock() if at is None else at
            self._checked = self._clock(), self._steady()

    def compare_with(self, steady: Callable[[], float]) -> None:
        """A clock that never jumps, and on most systems stands still while the machine sleeps."""
        self.check()
        self._steady, self._checked = steady, (self._clock(), steady())

    def check(self) -> None:
        """Count all downtime up to now."""
        if self._alive_at is None:
            return
        now, ticks = self._clock(), self._steady()
        (then, ticks_then), self._checked = self._checked, (now, ticks)
        jumped = (now - then) - (ticks - ticks_then) > LATE
        overdue = self.alarm is not None and now > self.alarm + LATE
        if jumped or overdue or self.cannot_save or not self.up:
            self.downtime += max(now - self._alive_at, 0)
            self._alive_at, self._back_at = now, ticks
        elif not self.connected:
            for shard in set(range(self.count_shards())) - self._shards_up:
                self._shard_downtime[shard] += max(now - then, 0)
        if jumped or overdue:
            self.alarm = None
            self._on_jump()

    def lose(self, seconds: float) -> None:
        """The bot has been too busy for anybody. What it was down for is counted already."""
        self.check()
        seconds = min(seconds, self._checked[1] - self._back_at)
        whole, self._fraction = divmod(self._fraction + max(seconds, 0), 1)
        if self.connected:
            self.downtime += int(whole)
            if self._alive_at is not None:
                # Or else a write that fails next would have it counted again.
                self._alive_at = min(self._alive_at + int(whole), self._checked[0])
        else:
            self._shard_downtime.update(dict.fromkeys(self._shards_up, int(whole)))

    def note(self) -> list[Statement]:
        """To go in a transaction that is being written anyway."""
        if self._alive_at is None:
            return []
        self.check()
        shards = self.count_shards()
        return [
            uptime.note(self._clock(), self.downtime),
            *(uptime.note_shard(n, shards, lost) for n, lost in self._shard_downtime.items()),
        ]

    async def write(self, *statements: Statement) -> None:
        """Save these with a sign of life. Raises CannotSave."""
        now, failures = self._clock(), self._database.failures
        await self._database.write(*statements, *self.note())
        if self._alive_at is not None:
            self._alive_at, self._failures = max(now, self._alive_at), failures

    async def come_up(self, shard: int = 0) -> None:
        await self.begin()
        if shard not in self._shards_up:
            self.check()
            self._shards_up.add(shard)
            self._back_at = self._steady()

    async def go_down(self, shard: int | None = None) -> None:
        """One shard, or all. Raises CannotSave, having gone down all the same."""
        self.check()
        if self._alive_at is not None:
            self._alive_at = self._clock()
        self._shards_up -= {shard} if shard is not None else set(self._shards_up)
        await self.write()
