"""How many invitations one person may send, and get. A rematch's count too."""

import asyncio

from bot.runtime.locks import Locks
from bot.runtime.times import DAY, HOUR
from bot.tables.service.limits import Limit

INVITATIONS_SENT = Limit("invitation sent", 20, HOUR)
INVITATIONS_RECEIVED = Limit("invitation received", 5, DAY)
_LOCKS = Locks()


def counting() -> asyncio.Lock:
    """Held from finding that somebody may have one more until it is counted."""
    return _LOCKS[None]
