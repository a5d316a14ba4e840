"""`hedgerow doctor --channel`, as a process against the loopback server."""

import asyncio
import re
import signal
import sys

import pytest
from aiohttp import web

from tests.wire.crowd import GUILD
from tests.wire.process import HEDGEROW, Process, running
from tests.wire.server import TOKEN, reply
from tests.wire.test_disagreements import invalid
from tests.wire.test_process import hedgerow

pytestmark = pytest.mark.long

CHANNEL, TEXT, VOICE, FORUM = 55, 0, 2, 15
DOCTOR = ("doctor", "--channel", str(CHANNEL))


def not_allowed():
    return reply({"message": "Missing Permissions", "code": 50013}, 403)


def faults_in(words):
    assert TOKEN not in words and "Traceback" not in words
    lines = (line.removeprefix("FAULT ") for line in words.splitlines() if line.startswith("FAULT"))
    return dict(line.split(": ", 1) for line in lines)


async def test_beside_a_running_bot_it_posts_each_kind_silently_and_leaves_nothing(wire, database):
    wire.channels[CHANNEL] = TEXT
    async with running(wire, database):
        code, words = await hedgerow(wire, database, *DOCTOR)
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
    print(words)
    assert (code, faults_in(words)) == (0, {})
    assert (wire.counts["sessions"], wire.counts["registrations"]) == (1, 1)
    for line in ("Commands: registered", "Sent twice: shown once", "Thread renamed: accepted"):
        assert f"ok    {line}" in words
    posted = wire.posted.values()
    assert {name[-4:] for each in posted for name in each.files} == {".png", ".gif", "json"}
    assert any(each.body["content"] for each in posted)
    assert all(each.body["flags"] & 4096 for each in posted)
    assert len({each.channel_id for each in posted}) == 2
    assert (wire.standing, wire.threads) == (set(), {})


@pytest.mark.parametrize(("kind", "line"), [(FORUM, "ok    Forum post"), (VOICE, "note  Thread")])
async def test_other_kinds_of_channel_before_the_bot_has_ever_run(wire, database, kind, line):
    wire.channels[CHANNEL] = kind
    code, words = await hedgerow(wire, database, *DOCTOR)
    assert code == 0 and line in words and "note  Commands" in words and "Animation" in words
    assert wire.posted and (wire.standing, wire.threads, wire.commands) == (set(), {}, [])
    assert not database.exists()


async def test_each_refusal_has_discords_reason_and_the_rest_goes_on(wire, database):
    async def trouble(request, handler):
        body = await request.read()
        if b".gif" in body:
            return invalid("components.0.items.0.media", "Not a picture")
        if b"record.json" in body:
            return web.Response(status=413, text=f"Too large: {request.headers['Authorization']}")
        if request.method == "DELETE" and "/messages/" not in request.path:
            return not_allowed()
        return await handler(request)

    wire.channels[CHANNEL], wire.trouble = TEXT, trouble
    code, words = await hedgerow(wire, database, *DOCTOR)
    assert code == 1 and faults_in(words) == {
        "Animation": "400, code 50035: Invalid Form Body In components.0.items.0.media: "
        "Not a picture",
        "File": "413, code 0: Too large: Bot [token]",
    }
    (thread,) = wire.threads.values()
    assert thread["archived"] and "note  Thread removed: only closed" in words
    assert not wire.standing


@pytest.mark.parametrize(
    ("method", "ending", "subjects"),
    [
        ("POST", "/messages", {"Words"}),
        ("POST", "/threads", {"Thread"}),
        ("DELETE", r"/messages/\d+", {"Removing a message", "Messages removed"}),
    ],
)
async def test_a_missing_permission_is_told_with_its_cure(wire, database, method, ending, subjects):
    async def trouble(request, handler):
        refused = request.method == method and re.search(f"{ending}$", request.path)
        return not_allowed() if refused else await handler(request)

    wire.channels[CHANNEL], wire.trouble = TEXT, trouble
    code, words = await hedgerow(wire, database, *DOCTOR)
    assert code == 1 and faults_in(words).keys() == subjects
    assert "Missing Permissions. Give the bot" in words
    assert bool(wire.standing) == (method == "DELETE")


async def test_a_wrong_channel_or_token_posts_nothing(wire, database):
    code, words = await hedgerow(wire, database, *DOCTOR)
    assert code == 1 and "Copy Channel ID" in faults_in(words)["Channel"]
    code, words = await hedgerow(wire, database, *DOCTOR, DISCORD_TOKEN="stale")
    assert code == 1 and "not tried" in faults_in(words)["Channel"]
    code, words = await hedgerow(wire, database, *DOCTOR, "--offline")
    assert code == 1 and "leave out --offline" in words and not wire.posted


@pytest.mark.skipif(sys.platform == "win32", reason="It takes a signal")
async def test_ctrl_c_removes_even_the_message_that_is_on_its_way(wire, database):
    async def trouble(request, handler):
        if len(wire.posted) == 2 and request.method == "POST":
            doctor.process.send_signal(signal.SIGINT)
            await asyncio.sleep(0.3)
        return await handler(request)

    wire.channels[CHANNEL], wire.trouble = TEXT, trouble
    doctor = await Process.start(wire, database, *HEDGEROW, *DOCTOR)
    code, words = await doctor.ended()
    assert code != 0 and not faults_in(words) and "Messages removed: 3 of 3" in words
    assert not wire.standing
