"""The lines by which a first game explains itself."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.tables.model.table import Table
from data.rows import Seat

TIMES_SHOWN = 2


@dataclass(slots=True)
class Tips:
    """For one panel."""

    table: Table
    seat: Seat
    # The stored key of the one that it shows.
    chosen: str = ""

    def choose(self, lines: Mapping[str, str]) -> str:
        """The least seen, so that a step's lines take turns."""
        game, seen = self.table.row.game, self.table.person(self.seat).tips
        times = {key: seen.get(f"{game} {key}", 0) for key in lines}
        key = min(times, key=times.__getitem__, default=None)
        if key is None or times[key] >= TIMES_SHOWN or not self.table.kind.gives_tips:
            return ""
        self.chosen = f"{game} {key}"
        return f"-# 💡 {lines[key]}"
