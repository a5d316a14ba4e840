"""What happens at most once in a turn or a lobby. The keys are stored, and so never respelled."""

from typing import NamedTuple

from data.rows import Seat


class Flag(NamedTuple):
    key: str

    def is_set(self, seat: Seat) -> bool:
        return self.key in seat.told

    def set(self, seat: Seat) -> bool:
        """Tell whether it is new."""
        new = not self.is_set(seat)
        if new:
            seat.told = [*seat.told, self.key]
        return new

    def clear(self, seat: Seat) -> None:
        seat.told = [key for key in seat.told if key != self.key]


def clear_all(seat: Seat) -> None:
    seat.told = []


CALLED = Flag("turn")
REMINDED = Flag("reminder")
NUDGED = Flag("nudge")
# The table message offers going on without this player.
STALLED = Flag("stalled")
HINTED = Flag("hinted")
# The draft is from before this turn, and has not been pressed in it.
IDLE_DRAFT = Flag("idle draft")
# A host's, in the lobby.
TOLD_OF_COMPANY = Flag("company")
WARNED_OF_CLOSING = Flag("closing")
# Its thread has had a new name at once, and a further one has to wait.
RENAMED = Flag("renamed")
# A player's, in a lobby that has changed.
ASKED_TO_STAY = Flag("asked to stay")
