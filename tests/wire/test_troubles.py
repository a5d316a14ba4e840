"""The real process, when Discord or its machine misbehaves."""

import asyncio
import resource
import shutil
import ssl
import subprocess

import pytest
from aiohttp import web

from tests.wire.crowd import GUILD, Plan, set_up
from tests.wire.process import running, until
from tests.wire.server import reply
from tests.wire.test_process import about_to_confirm, hedgerow

pytestmark = pytest.mark.long

IMPATIENT = (
    "from bot.chat import faults; from bot.host.cli import app; faults.PATIENCE = 0.4; app()"
)


async def test_a_global_rate_limit_that_outlasts_its_patience_silences_nothing(wire, database):
    async def trouble(request, handler):
        if request.path.endswith("/messages"):
            wire.trouble = None
            return reply({"retry_after": 1.3, "global": True}, 429, Via="1.1 wire")
        return await handler(request)

    async with running(wire, database, "-c", IMPATIENT, "run"):
        wire.trouble = trouble
        await (await wire.command(5, 6, GUILD, "new")).answer
        await (await wire.command(7, 8, GUILD, "new")).answer
        await until(lambda: 8 in {each.channel_id for each in wire.posted.values()})


async def test_a_dropped_gateway_a_503_and_a_socket_closed_before_hello(wire, database):
    attempts = []

    async def trouble(request, handler):
        attempts.extend([request.path] if request.path.startswith("/gateway") else [])
        if not request.path.startswith("/gateway") or len(attempts) > 2:
            return await handler(request)
        if len(attempts) == 1:
            return reply({}, 503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.close(code=4000)
        return socket

    async with running(wire, database) as bot:
        wire.trouble = trouble
        await wire.drop_gateway()
        await until(lambda: wire.connected.is_set() or bot.process.returncode is not None)
        assert bot.process.returncode is None, await bot.ended()
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
    assert len(attempts) == 3


async def test_an_activitys_command_is_left_alone(wire, database):
    wire.commands = [{"id": "9", "name": "launch", "description": "Play", "type": 4, "handler": 2}]
    for _ in range(2):
        async with running(wire, database):
            assert wire.counts["registrations"] == 1
    assert sorted(each["name"] for each in wire.commands) == [
        "garden",
        "garden-admin",
        "hedgerow",
        "launch",
        "league",
        "pick",
    ]


async def status_once(wire, database, words):
    async with asyncio.timeout(30):
        while words not in (found := await hedgerow(wire, database, "status"))[1]:
            pass
    return found


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It takes Linux to fill a disk so")
async def test_the_status_follows_the_bot_which_backs_itself_up(wire, database):
    async def no_gateway(request, handler):
        return reply({}, 503) if request.path.startswith("/gateway") else await handler(request)

    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database) as bot:
        player, confirm = await about_to_confirm(wire, database, table)
        code, words = await status_once(wire, database, "running and connected")
        assert code == 0 and "Games: 1 running" in words and "hedgerow-daily-" in words
        limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        await player.press(confirm)
        assert (await status_once(wire, database, "cannot write"))[0] == 1
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
        await player.press(confirm)
        wire.trouble = no_gateway
        await wire.drop_gateway()
        assert (await status_once(wire, database, "not connected"))[0] == 1


async def test_the_doctor_finds_a_required_code_grant(wire, database):
    async def trouble(request, handler):
        if not request.path.endswith("/applications/@me"):
            return await handler(request)
        link = {"privacy_policy_url": "https://example.org/privacy"}
        return reply({"id": "1", "bot_public": False, "bot_require_code_grant": True, **link})

    wire.trouble = trouble
    code, words = await hedgerow(wire, database, "doctor")
    assert code == 1 and "FAULT OAuth2 code grant" in words and "note " not in words


@pytest.mark.skipif(not shutil.which("openssl"), reason="It takes openssl to make a certificate")
async def test_the_doctor_tells_a_certificate_from_a_missing_network(wire, database):
    pem = database.with_name("self.pem")
    making = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost"
    arguments = [*making.split(), "-keyout", pem, "-out", pem]
    await asyncio.to_thread(subprocess.run, arguments, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        api = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api"
        assert (
            "certificate" in (await hedgerow(wire, database, "doctor", HEDGEROW_DISCORD_API=api))[1]
        )
    assert "network" in (await hedgerow(wire, database, "doctor", HEDGEROW_DISCORD_API=api))[1]
