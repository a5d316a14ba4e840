"""Room for notices, each of which holds its pictures for as long as Discord keeps it waiting."""

from collections import Counter

MOST, MOST_OF_A_SHARE = 200, 50
# A server, and whether it is for its people, so that stuck channels hold up no DM.
Share = tuple[int, bool]


class Sending:
    def __init__(self) -> None:
        self._going: Counter[Share] = Counter()
        # The tables that have found no room.
        self._waiting: dict[Share, dict[int, None]] = {}

    def _has_room(self, share: Share) -> bool:
        return self._going[share] < MOST_OF_A_SHARE and self._going.total() < MOST

    def begin(self, share: Share, table_id: int) -> bool:
        """Tell whether there is room. If not, `next_table` will name this one."""
        if not self._has_room(share):
            self._waiting.setdefault(share, {})[table_id] = None
            return False
        self._going[share] += 1
        return True

    def end(self, share: Share) -> None:
        self._going -= Counter([share])

    def next_table(self) -> int | None:
        """One for which there is room now. Shares take turns."""
        share = next(filter(self._has_room, self._waiting), None)
        if share is None:
            return None
        first, *others = self._waiting.pop(share)
        if others:
            self._waiting[share] = dict.fromkeys(others)
        return first
