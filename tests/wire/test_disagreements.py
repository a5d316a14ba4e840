"""The real process, where Discord does what SimCord does not."""

import asyncio
import time
from itertools import count

import pytest
from aiohttp import web

from tests.bot.reading import says
from tests.wire.crowd import GUILD, Plan, Player, set_up, sql
from tests.wire.process import running, until
from tests.wire.server import TOKEN, reply
from tests.wire.test_process import about_to_confirm, hedgerow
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


async def test_a_proxys_page_of_error_brings_no_token_into_the_status(wire, database):
    async def trouble(request, handler):
        if request.method != "PUT":
            return await handler(request)
        # The second is where a reason is cut off.
        header = request.headers["Authorization"]
        return web.Response(status=403, text=f"{header} ".ljust(470, "x") + f" {header}")

    wire.trouble = trouble
    async with running(wire, database) as bot:
        _, words = await status_once(wire, database, "running and connected")
        assert "403, code 0: Bot [token]" in words
        assert TOKEN[:8] not in words + await log_of(bot)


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


async def test_an_answer_that_loses_its_picture_is_logged_once_with_the_field(wire, database):
    fields = (f"data.components.{number}.items" for number in count())

    async def trouble(request, handler):
        with_a_file = request.content_type != "application/json" and "callback" in request.path
        return invalid(next(fields), "No such media") if with_a_file else await handler(request)

    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database) as bot:
        wire.trouble, player = trouble, Player.awaited(wire, database, table)
        for _ in range(3):
            await player.press(player.play)
            assert player.panel.controls and not player.panel.files
        log = await log_of(bot)
    assert log.count("No such media") == 1 and "In data.components.0.items: No such media" in log
    assert "interaction-secret" not in log


@pytest.mark.parametrize("follow_ups", [True, False])
async def test_thinking_is_ended_before_a_follow_up_is_tried(wire, database, follow_ups):
    async def trouble(request, handler):
        if "/webhooks/" in request.path and b"custom_id" in await request.read():
            is_an_edit = request.method == "PATCH" or press.thinking
            if is_an_edit or not follow_ups:
                return invalid("components", "Not in an edit")
        elif "callback" in request.path and b"custom_id" in await request.read():
            return invalid("data", "Not directly")
        return await handler(request)

    async with running(wire, database) as bot:
        wire.trouble = trouble
        press = await wire.command(5, 6, GUILD, "help")
        assert says((await press.answer).text, "Discord refused my answer")
        log = await log_of(bot)
    assert "Could not answer: 400, code 50035: Invalid Form Body In components: Not in" in log
    assert bool(press.answers[-1].controls) == press.withdrawn == follow_ups


async def test_a_new_session_tells_of_a_server_that_has_removed_the_bot(wire, database):
    await set_up(database, [Plan("seedkeepers", 2)])
    removed = "SELECT guild_id FROM guilds WHERE removed_at"
    wire.guilds.append(8)
    sql(database, "INSERT INTO guilds (guild_id, removed_at) VALUES (8, ?)", int(time.time()))
    async with running(wire, database):
        await until(lambda: not sql(database, removed))
        wire.guilds.remove(GUILD)
        await wire.end_session()
        await until(lambda: sql(database, removed))
        # Until discord.py takes the session to be ready.
        await asyncio.sleep(2.5)
    assert sql(database, removed) == [(GUILD,)] and wire.counts["sessions"] == 2


async def test_a_quarantine_is_in_the_status_and_the_player_is_mentioned(wire, database):
    async def trouble(request, handler):
        if request.path.endswith("/@me/channels"):
            return reply({"message": "Flagged by our anti-spam system", "code": 20026}, 403)
        return await handler(request)

    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    sql(database, "UPDATE people SET dm_channel_id = NULL")
    async with running(wire, database) as bot:
        wire.trouble = trouble
        player, confirm = await about_to_confirm(wire, database, table)
        await player.press(confirm)
        await until(lambda: any("<@" in each.text for each in wire.posted.values()))
        assert (await status_once(wire, database, "note  Quarantine"))[0] == 0
        assert (await log_of(bot)).count("dis.gd/report") == 1


async def test_a_board_can_be_placed_and_removed_again_and_again(wire, database):
    def board():
        return sql(database, "SELECT board_message_id FROM guilds WHERE board_message_id")

    async with running(wire, database):
        for _ in range(4):
            await (await wire.admin_command(6, GUILD, "board")).answer
            await until(board, 10)
            assert board() == [(*wire.standing,)]
            await (await wire.admin_command(6, GUILD, "board", remove=True)).answer
            await until(lambda: not board())
    assert wire.counts["posts"] == 4 and not wire.standing
