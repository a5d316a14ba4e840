"""The real process, where Discord does what SimCord does not."""

import asyncio

import pytest

from tests.wire.crowd import GUILD
from tests.wire.process import running, until
from tests.wire.server import reply
from tests.wire.test_process import hedgerow
from tests.wire.test_troubles import status_once

pytestmark = pytest.mark.long


def changed(module, **constants):
    """Python's arguments for a bot with other constants in a module of `bot.chat`."""
    changes = "".join(f"{module}.{name} = {value}; " for name, value in constants.items())
    imports = f"from bot.chat import {module}; from bot.host.cli import app"
    return "-c", f"{imports}; {changes}app()", "run"


def invalid(field, why):
    errors = {"_errors": [{"code": "BASE_TYPE_BAD", "message": why}]}
    for name in reversed(field.split(".")):
        errors = {name: errors}
    return reply({"message": "Invalid Form Body", "code": 50035, "errors": errors}, 400)


async def log_of(bot):
    bot.process.terminate()
    status, output = await asyncio.wait_for(bot.ended(), 10)
    assert status == 0 and "Traceback" not in output
    return output


async def test_refused_commands_are_reported_and_tried_again_while_the_bot_plays(wire, database):
    async def trouble(request, handler):
        return invalid("0.name", "Too long") if request.method == "PUT" else await handler(request)

    wire.trouble, reason = trouble, "400, code 50035: Invalid Form Body In 0.name: Too long"
    quick = changed("registration", FIRST_WAIT=1, LONGEST_WAIT=1)
    async with running(wire, database, *quick) as bot:
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
        code, words = await status_once(wire, database, "running and connected")
        assert code == 0 and "note  Commands: not registered" in words and reason in words
        wire.trouble = None
        await until(lambda: wire.commands)
        await asyncio.sleep(1)
        assert "Commands" not in (await hedgerow(wire, database, "status"))[1]
        assert reason in await log_of(bot)


async def test_the_daily_limit_of_commands_holds_up_neither_starting_nor_stopping(wire, database):
    async def trouble(request, handler):
        if request.method != "PUT":
            return await handler(request)
        limit = {"message": "Max number of daily creates", "code": 30034, "retry_after": 80000}
        return reply(limit, 429, Via="1.1 wire")

    wire.trouble = trouble
    async with running(wire, database, *changed("registration", AT_THE_START=1)) as bot:
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
        assert "daily limit" in (await status_once(wire, database, "running and connected"))[1]
        assert "daily limit" in await log_of(bot)
