"""Who is pressing buttons right now. A restart may forget it."""

from collections import OrderedDict
from collections.abc import Callable, Iterable

from bot.tables.table import MINUTE


class Presence:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        # Each person's last press, oldest first.
        self._presses: OrderedDict[int, int] = OrderedDict()

    def note(self, user_id: int) -> None:
        now = self._presses[user_id] = self._clock()
        self._presses.move_to_end(user_id)
        while next(iter(self._presses.values())) <= now - MINUTE:
            self._presses.popitem(last=False)

    def among(self, user_ids: Iterable[int]) -> frozenset[int]:
        since = self._clock() - MINUTE
        return frozenset(each for each in user_ids if self._presses.get(each, since) > since)
