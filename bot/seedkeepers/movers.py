"""Who made a pick or a tend. A turn is those two moves, and has its round's number."""

from collections.abc import Sequence

from bot.screens.movers import Mover, mover
from engine.seedkeepers.events import Attracted, GoalWon, Picked, Revealed


def tender(names: Sequence[str], seat: int, round_: int) -> Mover:
    return mover(names, seat, round_, -1)


def behind(event: Picked | Revealed | GoalWon | Attracted, names: Sequence[str]) -> Mover:
    """A goal or an attracted friend goes to the tend that earned it."""
    if isinstance(event, Picked):
        return mover(names, event.seat, event.round)
    return tender(names, event.seat, event.round)
