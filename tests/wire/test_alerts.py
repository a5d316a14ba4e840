"""The real process tells its owner of trouble, and calls a monitor on the loopback address."""

import asyncio
import json
import resource
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.host import troubles
from data import files
from tests.bot.reading import says
from tests.wire.crowd import GUILD, Plan, Player, set_up, sql
from tests.wire.process import running, until
from tests.wire.server import reply
from tests.wire.test_process import about_to_confirm, hedgerow
from tests.wire.test_troubles import status_once

pytestmark = pytest.mark.long

OWNER = 2
HOUR = 1.0
# The disk counts as nearly full while there is a file called "full".
HURRIED = (
    "-c",
    f"""
import os, shutil
from bot.host import alerts, heartbeat, upkeep
from bot.host.cli import app

alerts.MENDED_AFTER = alerts.AFTER_A_REFUSAL = {HOUR}
alerts.AFTER_A_FAULT = upkeep.BACKUP_LOOK = heartbeat.EVERY = 0.1
upkeep.TROUBLE_LOOK = heartbeat.LOOK = 0.02
heartbeat.PATIENCE = 2
usage = shutil.disk_usage
shutil.disk_usage = lambda path: usage(path)._replace(free=0 if os.path.exists("full") else 10**12)
app()
""",
    "run",
)


def told(wire, who=OWNER):
    return [each.text for each in wire.posted.values() if each.channel_id == who]


async def heard(wire, count, who=OWNER):
    await until(lambda: len(told(wire, who)) >= count)
    assert len(told(wire, who)) == count
    return told(wire, who)[-1]


async def remembered(database):
    await until(lambda: all(each.heard for each in troubles.recall(database).values()))


async def a_while():
    """Many looks for trouble, and well under the hour."""
    await asyncio.sleep(0.3)


async def test_failing_backups_are_told_once_across_crashes_and_once_when_mended(wire, database):
    await set_up(database, [Plan("seedkeepers", 2)])
    in_the_way = database.with_name("backups")
    in_the_way.touch()
    for _ in range(2):
        async with running(wire, database, *HURRIED):
            assert says(await heard(wire, 1), "My daily backup has failed")
            await remembered(database)
            await a_while()
    assert not wire.counts["duplicates stopped"]
    in_the_way.unlink()
    async with running(wire, database, *HURRIED):
        assert says(await heard(wire, 2), "My backups have had no fault")
        await until(lambda: not troubles.recall(database))
    assert len(told(wire)) == 2


async def test_a_crash_while_telling_repeats_nothing(wire, database):
    async def never_answered(request, handler):
        answer = await handler(request)
        await asyncio.sleep(600 if request.path.endswith("/messages") else 0)
        return answer

    database.with_name("full").touch()
    wire.trouble = never_answered
    async with running(wire, database, *HURRIED):
        await heard(wire, 1)
    wire.trouble = None
    async with running(wire, database, *HURRIED):
        await until(lambda: wire.counts["duplicates stopped"])
    assert len(told(wire)) == 1


async def test_a_trouble_that_comes_and_goes_is_one_and_a_later_one_is_another(wire, database):
    full = database.with_name("full")
    async with running(wire, database, *HURRIED):
        for _ in range(4):
            full.touch()
            assert says(await heard(wire, 1), "is nearly full")
            await asyncio.sleep(0.1)
            full.unlink()
            await a_while()
        assert says(await heard(wire, 2), "has had enough room")
        full.touch()
        assert says(await heard(wire, 3), "is nearly full")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It takes Linux to fill a disk so")
async def test_the_owner_hears_while_nothing_at_all_can_be_written(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database, *HURRIED, HEDGEROW_BACKUPS_KEPT="0") as bot:
        player, confirm = await about_to_confirm(wire, database, table)
        # Within the same second a sign of life changes nothing, and so is saved on any disk.
        await asyncio.sleep(1)
        limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        await player.press(confirm)
        assert says(await heard(wire, 1), "I cannot save to my database")
        await a_while()
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
        assert says(await heard(wire, 2), "I have been able to save")


async def test_a_bot_that_cannot_start_on_its_database_says_so_once(wire, database):
    files.migrate(database)
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("PRAGMA user_version = 9999")
    for _ in range(2):
        assert (await hedgerow(wire, database, "run"))[0] == 1
        assert says(await heard(wire, 1), "I cannot save to my database")
    assert not wire.counts["duplicates stopped"]


async def test_a_table_set_aside_is_told_to_a_teams_owner_with_nothing_of_it(wire, database):
    async def of_a_team(request, handler):
        answer = await handler(request)
        if not request.path.endswith("/applications/@me"):
            return answer
        team = {"id": "2", "name": "Us", "icon": None, "owner_user_id": "44", "members": []}
        return reply(json.loads(answer.body) | {"team": team})

    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    sql(database, "UPDATE tables SET rules_version = 999")
    wire.trouble = of_a_team
    async with running(wire, database, *HURRIED):
        player = Player.awaited(wire, database, table)
        await player.press(player.play)
        words = await heard(wire, 1, 44)
        assert says(words, "I have set aside a table")
        assert "Player" not in words and not any(map(str.isdigit, words))
        await remembered(database)
    sql(database, "UPDATE tables SET status = 'ended'")
    async with running(wire, database, *HURRIED):
        assert says(await heard(wire, 2, 44), "Every table that I had set aside")
    assert not told(wire)


async def test_a_closed_dm_is_tried_seldom_and_shown_in_the_status(wire, database):
    tries = []

    async def closed(request, handler):
        if request.path != f"/api/channels/{OWNER}/messages":
            return await handler(request)
        tries.append(asyncio.get_running_loop().time())
        return reply({"message": "Cannot send messages to this user", "code": 50007}, 403)

    database.with_name("full").touch()
    wire.trouble = closed
    async with running(wire, database, *HURRIED):
        assert "50007" in (await status_once(wire, database, "has not reached its owner"))[1]
        await until(lambda: len(tries) > 1)
        wire.trouble = None
        assert says(await heard(wire, 1), "is nearly full")
    assert tries[1] - tries[0] >= HOUR


async def test_neither_one_servers_trouble_nor_any_with_alerts_off_is_told(wire, database):
    refused = []

    async def shut_out(request, handler):
        if request.path != "/api/channels/6/messages":
            return await handler(request)
        refused.append(request)
        return reply({"message": "Missing Access", "code": 50001}, 403)

    wire.trouble = shut_out
    async with running(wire, database, *HURRIED):
        await (await wire.command(5, 6, GUILD, "new")).answer
        await until(lambda: refused)
        await a_while()
    database.with_name("full").touch()
    async with running(wire, database, *HURRIED, HEDGEROW_ALERTS="off"):
        await a_while()
    assert not told(wire)


async def test_a_database_that_is_already_off_a_volume_starts_and_is_told_of(wire, database):
    files.migrate(database)
    async with running(wire, database, RAILWAY_REPLICA_ID="1") as bot:
        assert says(await heard(wire, 1), "My database is on no volume")
        bot.process.terminate()
        assert "Attach a volume" in (await bot.ended())[1]


async def test_refused_commands_are_told_and_so_is_their_being_taken(wire, database):
    async def refusing(request, handler):
        if request.method == "PUT":
            return reply({"message": "Invalid Form Body", "code": 50035}, 400)
        return await handler(request)

    wire.trouble = refusing
    async with running(wire, database, *HURRIED):
        assert says(await heard(wire, 1), "Discord has not taken my slash commands")
        await remembered(database)
    wire.trouble = None
    async with running(wire, database, *HURRIED):
        assert says(await heard(wire, 2), "Discord has taken my slash commands")


async def ok():
    return web.Response(text="OK")


async def test_a_quarantine_that_keeps_the_alert_back_stops_the_heartbeat(wire, database):
    async def quarantined(request, handler):
        if request.path == "/api/users/@me/channels":
            return reply({"message": "Flagged by our anti-spam system", "code": 20026}, 403)
        return await handler(request)

    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    sql(database, "UPDATE people SET dm_channel_id = NULL")
    wire.trouble = quarantined
    async with (
        monitor(ok) as (address, calls),
        running(wire, database, *HURRIED, HEDGEROW_HEARTBEAT_URL=address),
    ):
        player, confirm = await about_to_confirm(wire, database, table)
        await player.press(confirm)
        await status_once(wire, database, "has not reached its owner")
        before = len(calls)
        await a_while()
        assert len(calls) == before
        wire.trouble = None
        assert says(await heard(wire, 1), "taken me for a spammer")
        await until(lambda: len(calls) > before)


@asynccontextmanager
async def monitor(answer):
    calls = []

    async def called(request):
        calls.append(request.path_qs)
        return await answer()

    app = web.Application()
    app.router.add_get("/{check}", called)
    async with Server(app, host="127.0.0.1") as server:
        yield str(server.make_url("/hush-hush?status=up")), calls


async def test_the_heartbeat_stops_while_the_bot_is_cut_off(wire, database):
    async def no_gateway(request, handler):
        return reply({}, 503) if request.path.startswith("/gateway") else await handler(request)

    async with (
        monitor(ok) as (address, calls),
        running(wire, database, *HURRIED, HEDGEROW_HEARTBEAT_URL=address),
    ):
        await until(lambda: len(calls) > 2)
        wire.trouble = no_gateway
        await wire.drop_gateway()
        await status_once(wire, database, "not connected")
        before = len(calls)
        await a_while()
        assert len(calls) == before
        wire.trouble = None
        await until(lambda: len(calls) > before)
    assert set(calls) == {"/hush-hush?status=up"}


async def test_a_failing_or_hanging_monitor_holds_nothing_up_and_stays_secret(wire, database):
    over = asyncio.Event()

    async def badly():
        if len(calls) > 3:
            await over.wait()
        return web.Response(status=404)

    async with (
        monitor(badly) as (address, calls),
        running(
            wire, database, *HURRIED, HEDGEROW_HEARTBEAT_URL=address, HEDGEROW_LOG_LEVEL="DEBUG"
        ) as bot,
    ):
        await until(lambda: len(calls) == 5)
        assert (await (await wire.command(5, 6, GUILD, "help")).answer).controls
        bot.process.terminate()
        code, output = await asyncio.wait_for(bot.ended(), 30)
        over.set()
    assert (code, output.count("it answers 404"), output.count("TimeoutError")) == (0, 1, 1)
    assert "hush-hush" not in output and "Traceback" not in output
