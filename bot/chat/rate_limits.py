"""Forgetting the rate limits that have run out.

discord.py keeps one for each channel and kind of request for five minutes, and goes through them
all whenever it adds one. With thousands of tables that would cost more than drawing a picture.
"""

import asyncio

from discord.http import HTTPClient, Ratelimit

# Seconds between two looks, and for which a limit has to have been unused.
UNUSED = 15


def forget_sooner(http: HTTPClient) -> None:
    looked = 0.0

    def is_over(limit: Ratelimit, now: float) -> bool:
        in_use = limit.outgoing or limit._pending_requests or now < limit._last_request + UNUSED
        return not in_use and (limit.expires is None or limit.is_expired())

    def forget() -> None:
        nonlocal looked
        if (now := asyncio.get_running_loop().time()) >= looked + UNUSED:
            looked = now
            for key in [key for key, limit in http._buckets.items() if is_over(limit, now)]:
                del http._buckets[key]

    http._try_clear_expired_ratelimits = forget  # type: ignore[method-assign]
