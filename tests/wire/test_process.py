"""The real process, against the loopback server."""

import asyncio
import resource
import time
from contextlib import suppress
from random import Random

import psutil
import pytest

from tests.bot.reading import numbers, says
from tests.wire.crowd import GUILD, Plan, Player, set_up, sql
from tests.wire.process import HEDGEROW, Process, running, until
from tests.wire.server import TOKEN, reply

pytestmark = pytest.mark.long


def planting(player):
    return any(":plant " in each for each in player.panel.controls)


async def ask_for_a_hint(wire, database):
    """In a new solo game."""
    await (await wire.command(5, 6, GUILD, "new")).answer
    ((solo,),) = sql(database, "SELECT max(id) FROM tables")
    await (await wire.press(5, 6, GUILD, f"panel:start:{solo}::")).answer
    return await wire.press(5, 6, GUILD, f"panel:hint:{solo}::")


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


async def hedgerow(wire, database, *arguments, **settings):
    return await (await Process.start(wire, database, *HEDGEROW, *arguments, **settings)).ended()


async def about_to_confirm(wire, database, table):
    player = Player.awaited(wire, database, table)
    while ":take" not in (control := player.way_on(Random(1))):
        await player.press(control)
    return player, control


async def test_commands_are_registered_only_when_they_have_changed(wire, database):
    for registrations in (1, 1, 2, 3):
        if registrations == 3:
            wire.commands[0]["options"][0]["description_localizations"]["de"] = "Älter"
        if registrations == 2:
            wire.commands[0]["options"][0]["required"] = True
        async with running(wire, database):
            assert wire.counts["registrations"] == registrations
    assert sorted(each["name"] for each in wire.commands) == [
        "garden",
        "garden-admin",
        "hedgerow",
        "league",
        "pick",
    ]


async def test_a_dropped_gateway_a_rate_limit_and_a_lost_reply_cost_nothing(wire, database):
    attempts = []

    async def trouble(request, handler):
        if not request.path.endswith("/messages"):
            return await handler(request)
        attempts.append(time.monotonic())
        if len(attempts) == 1:
            return reply({"retry_after": 0.7, "global": False}, 429, Via="1.1 wire")
        answer = await handler(request)
        return reply({"message": "Bad gateway", "code": 0}, 502) if len(attempts) == 2 else answer

    async with running(wire, database):
        wire.trouble = trouble
        await wire.drop_gateway()
        missed = await wire.command(5, 6, GUILD, "new")
        await until(lambda: wire.counts["duplicates stopped"] and missed.answers)
    assert says(missed.answers[0].text, "Your lobby is open")
    assert (wire.counts["sessions"], wire.counts["resumes"], wire.counts["posts"]) == (1, 1, 1)
    assert attempts[1] - attempts[0] >= 0.7


async def test_sigterm_finishes_a_press_and_does_not_wait_for_a_hung_request(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    held = asyncio.Event()

    async def trouble(request, handler):
        if "/interactions/" in request.path and not held.is_set():
            held.set()
            await asyncio.sleep(0.5)
        elif "/channels" in request.path:
            await asyncio.sleep(600)
        return await handler(request)

    async with running(wire, database) as bot:
        player, confirm = await about_to_confirm(wire, database, table)
        await (await ask_for_a_hint(wire, database)).answer
        workers = psutil.Process(bot.process.pid).children()
        wire.trouble = trouble
        pressing = asyncio.create_task(player.press(confirm))
        await held.wait()
        bot.process.terminate()
        await pressing
        assert planting(player)
        await player.press(player.play)
        assert says(player.panel.text, "I am restarting")
        status, output = await asyncio.wait_for(bot.ended(), 30)
    assert status == 0
    assert workers
    await until(lambda: not any(map(alive, workers)))
    assert f"Table {table}: take" in output
    assert not any(secret in output for secret in (TOKEN, "interaction-secret", "Traceback"))
    assert sql(database, "SELECT count(*) > 0 FROM outbox") == [(1,)]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It takes Linux to fill a disk so")
async def test_a_full_disk_refuses_a_move_and_the_same_button_works_afterwards(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database) as bot:
        player, confirm = await about_to_confirm(wire, database, table)
        limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
        await player.press(confirm)
        assert says(player.panel.text, "full or read-only")
        assert says(player.panel.text, "Nothing was saved")
        assert sql(database, "SELECT * FROM moves") == []
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
        await player.press(confirm)
        assert planting(player)
        flood = [await wire.press(5, 6, GUILD, "panel:cancel:0::") for _ in range(100)]
        answers = [(await each.answer).text for each in flood]
    assert says(answers[0], "Nothing has changed")
    assert any(says(each, "presses a second") and numbers(each) == [20] for each in answers)
    assert sql(database, "SELECT count(*) FROM moves") == [(1,)]


async def test_beside_a_running_bot_a_backup_and_the_doctor_work_and_another_bot_does_not(
    wire, database
):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database):
        player, confirm = await about_to_confirm(wire, database, table)
        await player.press(confirm)
        backup, doctor, second = await asyncio.gather(
            hedgerow(wire, database, "backup", "copy.db"),
            hedgerow(wire, database, "doctor"),
            hedgerow(wire, database, "run"),
        )
    assert (backup[0], doctor[0], second[0], wire.counts["sessions"]) == (0, 0, 1, 1)
    assert "Connection: logged in as" in doctor[1]
    assert "note  Public Bot: on" in doctor[1] and "note  Privacy policy: no link" in doctor[1]
    assert "Another Hedgerow is running" in second[1]
    assert sql(database.with_name("copy.db"), "SELECT count(*) FROM moves") == [(1,)]


async def test_a_rejected_token_gets_one_line(wire, database):
    status, output = await hedgerow(wire, database, "doctor", DISCORD_TOKEN="stale")
    assert status == 1
    assert "FAULT Connection: Discord rejected DISCORD_TOKEN" in output


THINKS_UNTIL_THE_DATABASE_CLOSES = """
import asyncio
from bot.host.cli import app
from bot.runtime import workers
from data.database import Database

closed, close = asyncio.Event(), Database.close

async def close_slowly(database):
    await close(database)
    closed.set()
    await asyncio.sleep(0.2)

async def think(work, *arguments):
    await closed.wait()
    return work(*arguments)

Database.close, workers.run = close_slowly, think
app()
"""


async def test_no_answer_outlives_the_database(wire, database):
    async with running(wire, database, "-c", THINKS_UNTIL_THE_DATABASE_CLOSES, "run") as bot:
        hint = await ask_for_a_hint(wire, database)
        await until(lambda: hint.acknowledged_at)
        bot.process.terminate()
        status, output = await asyncio.wait_for(bot.ended(), 30)
    assert status == 0
    assert "Traceback" not in output
