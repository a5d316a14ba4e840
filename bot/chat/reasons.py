"""Discord's own reason for a refusal, which is all that a host has for a bug report."""

import logging
import re

import discord
from cachetools import TTLCache

from bot.runtime.times import MINUTE

log = logging.getLogger(__name__)

LONGEST = 500
# A proxy's page of error may quote the request, where a token of three parts follows "Bot".
_TOKEN = re.compile(r"(?<=Bot )[\w-]+\.[\w-]+\.[\w-]+")
# Each reason is logged once in this time, and no more than so many are.
QUIET_FOR, MOST = 10 * MINUTE, 30
_logged: TTLCache[tuple[str, str], bool] = TTLCache(MOST, QUIET_FOR)


def of(fault: Exception) -> str:
    """In one line, with the fields that Discord names."""
    if not isinstance(fault, discord.HTTPException):
        # Its text may hold an interaction's address, and with it a token.
        return type(fault).__name__
    words = _TOKEN.sub("[token]", " ".join(fault.text.split()))
    return f"{fault.status}, code {fault.code}: {words}"[:LONGEST]


def note(what: str, fault: Exception) -> None:
    """A fault in a screen comes with every press on it, and would flood the log."""
    reason = of(fault)
    # The same fault is found in one component after another.
    key = what, re.sub(r"\.\d+", "", reason)
    if key not in _logged and len(_logged) < MOST:
        _logged[key] = True
        log.warning("%s: %s", what, reason)
