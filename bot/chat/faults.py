"""Discord's errors, sorted by what can be done about them."""

import aiohttp
import discord

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
OPENING_DMS_TOO_FAST = 40003
ALREADY_ACKNOWLEDGED = 40060
CANNOT_DM = (50007, 50278)
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
GONE = (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL)
# Posting gets round each of these faults of an edit, and reopens an archived thread.
CURED_BY_POSTING = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED)

# Seconds for one delivery or answer, with discord.py's own waits for rate limits.
PATIENCE = 60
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
    shut = (*CANNOT_DM, OPENING_DMS_TOO_FAST, THREAD_ARCHIVED, THREAD_LOCKED)
    return isinstance(fault, discord.Forbidden) or code(fault) in shut


def hopeless(fault: Exception) -> bool:
    """Whether Discord objects to the message itself, and so always will."""
    refused = isinstance(fault, discord.HTTPException) and fault.status in (400, 413)
    return refused and not forbidden(fault) and not passing(fault)
