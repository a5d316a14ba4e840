"""The bot changes a private part of discord.py here, so an upgrade has to be seen to keep it."""

import asyncio

from discord.http import HTTPClient

from bot.chat import rate_limits


async def test_only_limits_that_no_longer_hold_are_forgotten():
    loop = asyncio.get_running_loop()
    http = HTTPClient(loop)
    names = "never limited", "run out", "still limited", "being asked", "waited for", "just used"
    limits = {name: http.get_ratelimit(name) for name in names}
    for name in names[:-1]:
        limits[name]._last_request -= 2 * rate_limits.UNUSED
    limits["run out"].expires = loop.time() - 1
    limits["still limited"].expires = loop.time() + 60
    limits["being asked"].outgoing = 1
    limits["waited for"]._pending_requests.append(loop.create_future())

    rate_limits.forget_sooner(http)
    http.get_ratelimit("new")

    assert [name for name in names if http.get_ratelimit(name) is limits[name]] == [*names[2:]]
