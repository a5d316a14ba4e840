"""Calling a monitor's address while all is well, so that it can tell the host when that stops."""

import asyncio
import logging
from collections.abc import Callable

import aiohttp

log = logging.getLogger(__name__)

# Seconds: between calls, for one call, and between looks while something is wrong.
EVERY, PATIENCE, LOOK = 60, 20, 1


async def beat(address: str, well: Callable[[], bool]) -> None:
    """From the event loop, so that a bot which hangs falls silent."""
    clock, last = asyncio.get_running_loop().time, None
    while True:
        if not well():
            await asyncio.sleep(LOOK)
            continue
        began = clock()
        fault = await _call(address)
        if fault and fault != last:
            log.warning("HEDGEROW_HEARTBEAT_URL cannot be called: %s", fault)
        elif last and not fault:
            log.info("HEDGEROW_HEARTBEAT_URL answers again")
        last = fault
        await asyncio.sleep(began + EVERY - clock())


async def _call(address: str) -> str | None:
    """What went wrong. An error's own words are left out, since they may quote the address."""
    try:
        async with (
            asyncio.timeout(PATIENCE),
            aiohttp.request("GET", address, allow_redirects=False) as answer,
        ):
            return None if answer.status < 300 else f"it answers {answer.status}"
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return type(error).__name__
