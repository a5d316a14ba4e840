"""The real process, with Discord's three seconds enforced."""

import asyncio
import signal
import time

import psutil
import pytest

from tests.wire.crowd import Plan, Player, set_up, sql
from tests.wire.process import running, until
from tests.wire.server import EPHEMERAL
from tests.wire.test_process import about_to_confirm

pytestmark = pytest.mark.long

# Few are let in, so that any machine falls behind.
NARROW = (
    "from bot.runtime import gate; gate.MOST_INSIDE, gate.PATIENCE = 1, {}; "
    "from bot.host.cli import app; app()"
)


async def slow_answers(request, handler):
    await asyncio.sleep(0.1 * (request.content_type != "application/json"))
    return await handler(request)


async def downtime(bot, database):
    """As it is saved on stopping."""
    bot.process.terminate()
    await bot.ended()
    return sql(database, "SELECT downtime FROM pulse")[0][0]


async def burst(wire, database, tables):
    players = [Player.awaited(wire, database, each) for each in tables]
    return [await wire.press(each.user_id, *each.place, each.play) for each in players * 10]


async def test_all_of_a_burst_is_answered_and_nobody_gets_a_dm(wire, database):
    tables = await set_up(database, [Plan("seedkeepers", 2)] * 15)
    async with running(wire, database, "-c", NARROW.format(2), "run") as bot:
        wire.patience, wire.trouble = 3, slow_answers
        answers = await asyncio.wait_for(
            asyncio.gather(*(each.answer for each in await burst(wire, database, tables))), 30
        )
        bot.process.terminate()
        assert "some are turned away" in (await bot.ended())[1]
    assert {bool(each.files) for each in answers} == {True, False}
    assert all(each.files or "I am busy" in each.text for each in answers)
    assert not wire.posted and not sql(database, "SELECT * FROM outbox")


async def test_while_nobody_gets_in_a_panel_is_left_alone_and_clocks_stand(wire, database):
    tables = await set_up(database, [Plan("seedkeepers", 2)] * 2)
    first, second = (Player.awaited(wire, database, each) for each in tables)
    deadline, paths, go = "SELECT max(deadline) FROM seats WHERE table_id = ?", [], asyncio.Event()

    async def hanging(request, handler):
        if "/channels/" in request.path:
            return await handler(request)
        paths.append(request.method)
        if request.content_type != "application/json":
            await go.wait()
        return await handler(request)

    async with running(wire, database, "-c", NARROW.format(2), "run"):
        await second.press(second.play)
        ((before,),) = sql(database, deadline, second.table_id)
        wire.trouble = hanging
        held = await wire.press(first.user_id, *first.place, first.play)
        await until(lambda: paths)
        refused = await second.press(second.play)
        assert "I am busy" in second.panel.text and second.panel.body["flags"] & EPHEMERAL
        assert refused.requests == 2 and "PATCH" not in paths
        go.set()
        await held.answer
        await second.press(second.play)
    assert sql(database, deadline, second.table_id)[0][0] - before in (1, 2, 3)


async def test_stopping_answers_all_who_were_waiting(wire, database):
    tables = await set_up(database, [Plan("seedkeepers", 2)] * 15)
    async with running(wire, database, "-c", NARROW.format(60), "run") as bot:
        wire.trouble = slow_answers
        presses = await burst(wire, database, tables)
        await until(lambda: all(each.acknowledged_at for each in presses))
        bot.process.terminate()
        assert (await bot.ended())[0] == 0
    assert all(each.answers for each in presses)


async def test_a_press_whose_time_has_passed_does_nothing(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database):
        player, control = await about_to_confirm(wire, database, table)
        wire.patience, wire.delay = 3, 2.0
        await player.press(player.play)
        wire.delay = 3.1
        late = await wire.press(player.user_id, *player.place, control)
        await until(lambda: late.requests)
        wire.delay = 0
        await player.press(player.play)
    assert not late.answers and not sql(database, "SELECT * FROM moves") and not wire.posted


async def test_a_stall_in_which_a_press_was_lost_is_given_back(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    deadline = "SELECT max(deadline) FROM seats"
    async with running(wire, database) as bot:
        player = Player.awaited(wire, database, table)
        await player.press(player.play)
        wire.patience, ((before,),) = 3, sql(database, deadline)
        bot.process.send_signal(signal.SIGSTOP)
        lost = await wire.press(player.user_id, *player.place, player.play)
        await asyncio.sleep(4.1)
        bot.process.send_signal(signal.SIGCONT)
        await until(lambda: lost.requests)
        for _ in range(2):
            await player.press(player.play)
    assert sql(database, deadline)[0][0] >= before + 4


async def test_a_press_that_was_lost_while_disconnected_gives_no_time_twice(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    deadline = "SELECT max(deadline) FROM seats"
    async with running(wire, database):
        player, go = Player.awaited(wire, database, table), asyncio.Event()

        async def unreachable(request, handler):
            await go.wait()
            return await handler(request)

        await player.press(player.play)
        wire.patience, wire.trouble, ((before,),) = 3, unreachable, sql(database, deadline)
        began = time.monotonic()
        await wire.drop_gateway()
        lost = await wire.press(player.user_id, *player.place, player.play)
        await asyncio.sleep(5)
        go.set()
        await until(lambda: lost.requests)
        down = time.monotonic() - began
        for _ in range(2):
            await player.press(player.play)
    assert 4 <= sql(database, deadline)[0][0] - before <= down + 2


async def test_a_press_does_nothing_unless_its_deferral_is_known_to_have_worked(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])

    async def reply_is_lost(request, handler):
        reply = await handler(request)
        await asyncio.sleep(4 * request.path.endswith("/callback"))
        return reply

    async with running(wire, database) as bot:
        player, control = await about_to_confirm(wire, database, table)
        wire.patience, wire.delay, wire.trouble = 3, 1.5, reply_is_lost
        ((before,),) = sql(database, "SELECT downtime FROM pulse")
        await player.press(control)
        assert await downtime(bot, database) >= before + 3
    assert "I am busy" in player.panel.text and not sql(database, "SELECT * FROM moves")


async def test_time_is_given_back_while_every_press_comes_too_late(wire, database):
    (table,) = await set_up(database, [Plan("seedkeepers", 2)])
    async with running(wire, database) as bot:
        player = Player.awaited(wire, database, table)
        await player.press(player.play)
        wire.patience, wire.delay, ((before,),) = (
            3,
            3.5,
            sql(database, "SELECT downtime FROM pulse"),
        )
        for _ in range(10):
            await wire.press(player.user_id, *player.place, player.play)
            await asyncio.sleep(0.5)
        assert await downtime(bot, database) >= before + 3


async def test_a_slow_deferral_lets_no_later_press_on_its_panel_go_first(wire, database):
    (table,), slow = await set_up(database, [Plan("seedkeepers", 2)]), [0.6]

    async def first_reply_is_slow(request, handler):
        reply = await handler(request)
        await asyncio.sleep(slow.pop() if slow and request.path.endswith("/callback") else 0)
        return reply

    async with running(wire, database):
        player, control = await about_to_confirm(wire, database, table)
        wire.delay, wire.trouble = 0.7, first_reply_is_slow
        presses = [
            await wire.press(player.user_id, *player.place, c) for c in (player.play, control)
        ]
        first, second = [await each.answer for each in presses]
    assert first.at < second.at


async def test_its_one_worker_is_there_from_the_start_and_is_replaced(wire, database):
    (table,) = await set_up(database, [Plan("cottage", 1)])
    async with running(wire, database) as bot:
        (worker,) = psutil.Process(bot.process.pid).children()
        worker.kill()
        player = Player.awaited(wire, database, table)
        await player.press(f"panel:hint:{table}::")
    assert player.panel.files
