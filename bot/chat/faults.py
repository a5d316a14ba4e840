"""Discord's errors, sorted by what can be done about them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
UNKNOWN_INTERACTION = 10062
QUARANTINED = 20026
TOO_MANY_OLD_EDITS = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
CANNOT_DM = (50007, 50278)
THREAD_ARCHIVED = 50083
HAS_A_THREAD = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = (160006, 160007)
TAG_REQUIRED = 40067
NO_ACCESS, NO_PERMISSION = 50001, 50013
# By a content filter, by size, and by a limit on a server's uploads.
FILE_REFUSED = (20009, 40005, 400001)
# By a filter of Discord's, or by AutoMod in a message or a title.
NAME_REFUSED = (20031, 200000, 200001)
GONE = (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL)
# With these, nothing at all can be done in a channel.
_CHANNEL_SHUT = (
    UNKNOWN_CHANNEL,
    UNKNOWN_GUILD,
    NO_ACCESS,
    NO_PERMISSION,
    THREAD_LOCKED,
    *CANNOT_DM,
)

# Seconds for one delivery or answer, with discord.py's own waits for rate limits.
PATIENCE = 60
# A refusal that is neither passing nor final is given the benefit of the doubt so many times.
RETRIES_OF_A_REFUSAL = 2
FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def code(fault: Exception) -> int:
    return fault.code if isinstance(fault, discord.HTTPException) else 0


def passing(fault: Exception) -> bool:
    """Whether the same request may well work in a moment. It may even have worked already."""
    if isinstance(fault, discord.HTTPException):
        return fault.status == 429 or fault.status >= 500 or fault.code == TOO_MANY_OLD_EDITS
    return True


def forbidden(fault: Exception) -> bool:
    """Whether it takes a person to mend it."""
    no_dm = (*CANNOT_DM, OPENING_DMS_TOO_FAST, QUARANTINED)
    shut = (*no_dm, THREAD_ARCHIVED, THREAD_LOCKED, TAG_REQUIRED)
    return isinstance(fault, discord.Forbidden) or code(fault) in shut


def hopeless(fault: Exception) -> bool:
    """Whether Discord objects to the message itself, and so always will."""
    refused = isinstance(fault, discord.HTTPException) and fault.status in (400, 413)
    return refused and not forbidden(fault) and not passing(fault)


def may_be_for_a_file(fault: Exception) -> bool:
    """Whether the same message might be taken without its files."""
    return code(fault) in FILE_REFUSED or (hopeless(fault) and code(fault) != ALREADY_ACKNOWLEDGED)


def cured_by_posting(fault: Exception) -> bool:
    """Whether a new message might do what an edit could not. It reopens an archived thread."""
    return code(fault) == TOO_MANY_OLD_EDITS or not (passing(fault) or code(fault) in _CHANNEL_SHUT)


class _Alarm:
    """Ends a timeout, or is put off for as long as the lock is shut."""

    def __init__(self, timeout: asyncio.Timeout, lock: object, seconds: float) -> None:
        self._timeout, self._lock, self._loop = timeout, lock, asyncio.get_running_loop()
        self.handle = self._loop.call_later(seconds, self._ring)

    def _ring(self) -> None:
        if isinstance(self._lock, asyncio.Event) and not self._lock.is_set():
            self.handle = self._loop.call_later(PATIENCE, self._ring)
        else:
            self._timeout.reschedule(self._loop.time())


def _global_lock(client: discord.Client) -> object:
    return getattr(client.http, "_global_over", None)


@asynccontextmanager
async def patience(client: discord.Client, times: int = 1) -> AsyncIterator[None]:
    """A timeout that never cuts a global rate limit short.

    discord.py shuts a lock for the length of one, and cancelled it would never open that again.
    """
    lock, timeout = _global_lock(client), asyncio.timeout(None)
    alarm = _Alarm(timeout, lock, times * PATIENCE)
    try:
        async with timeout:
            yield
    finally:
        alarm.handle.cancel()
        # It may have shut the lock in the instant before it was cancelled.
        if timeout.expired() and isinstance(lock, asyncio.Event):
            lock.set()
