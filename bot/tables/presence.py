"""Who is pressing buttons right now, and who was lately in a server. A restart may forget it."""

from collections.abc import Callable, Iterable

from cachetools import TTLCache

from bot.tables.table import DAY, MINUTE

MOST_REMEMBERED = 20_000


class Presence:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._pressing = TTLCache[int, None, int](MOST_REMEMBERED, MINUTE, clock)
        self._members = TTLCache[tuple[int, int], None, int](MOST_REMEMBERED, DAY, clock)

    def note(self, user_id: int, guild_id: int | None) -> None:
        self._pressing[user_id] = None
        if guild_id:
            self.note_member(user_id, guild_id)

    def among(self, user_ids: Iterable[int]) -> frozenset[int]:
        return frozenset(each for each in user_ids if each in self._pressing)

    def note_member(self, user_id: int, guild_id: int) -> None:
        self._members[user_id, guild_id] = None

    def lately_in(self, user_id: int, guild_id: int) -> bool:
        """Whether they have pressed there in the last day, or Discord was asked about them."""
        return (user_id, guild_id) in self._members
