"""Room for notices, each of which holds its pictures for as long as Discord keeps it waiting."""

from collections import Counter

MOST, MOST_OF_A_SERVER = 100, 32


class Sending:
    def __init__(self) -> None:
        self._going: Counter[int] = Counter()
        # By server, the tables that have found no room.
        self._waiting: dict[int, dict[int, None]] = {}

    def _has_room(self, server: int) -> bool:
        return self._going[server] < MOST_OF_A_SERVER and self._going.total() < MOST

    def begin(self, server: int, table_id: int) -> bool:
        """Tell whether there is room. If not, `next_table` will name this one."""
        if not self._has_room(server):
            self._waiting.setdefault(server, {})[table_id] = None
            return False
        self._going[server] += 1
        return True

    def end(self, server: int) -> None:
        self._going -= Counter([server])

    def next_table(self) -> int | None:
        """One for which there is room now. Servers take turns."""
        server = next(filter(self._has_room, self._waiting), None)
        if server is None:
            return None
        first, *others = self._waiting.pop(server)
        if others:
            self._waiting[server] = dict.fromkeys(others)
        return first
