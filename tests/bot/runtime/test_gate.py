"""The gate by itself, with its waits cut short."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.runtime import gate as gates
from bot.runtime.gate import Busy, Gate


@pytest.fixture(autouse=True)
def one_place(monkeypatch):
    for name, value in {"PLACES": 1, "A_PLACE_LASTS": 60, "PATIENCE": 60}.items():
        monkeypatch.setattr(gates, name, value)


class Crowd:
    def __init__(self, **given):
        self.lost, self.served, self.refused = [], [], []
        self.gate = Gate(turned_away=self.lost.append, **given)

    async def _press(self, person, server, seconds):
        try:
            async with self.gate.passed(person, server):
                self.served.append(person)
                await asyncio.sleep(seconds)
        except Busy:
            self.refused.append(person)

    async def press(self, *who, seconds=0):
        """Each is a person and their server. It returns once they are all at the gate."""
        presses = asyncio.gather(*(self._press(*each, seconds) for each in who))
        await asyncio.sleep(0)
        return presses


async def call_off(presses):
    presses.cancel()
    await asyncio.gather(presses, return_exceptions=True)


async def test_servers_take_turns_and_so_do_their_people():
    crowd = Crowd()
    with crowd.gate.held():
        presses = await crowd.press(*[(1, 100)] * 3, (2, 100), (3, 100), (4, 200), (5, None))
        assert crowd.served == []
    await presses
    assert crowd.served == [1, 4, 5, 2, 3, 1, 1]


async def test_those_who_go_on_come_first_and_cannot_keep_a_beginner_out():
    crowd, going_on = Crowd(), [(n, n) for n in range(1, 10)]
    await (await crowd.press(*going_on))
    crowd.served.clear()
    with crowd.gate.held():
        presses = await crowd.press((50, 50), (51, 51), *going_on)
    await presses
    assert crowd.served == [1, 2, 3, 4, 50, 5, 6, 7, 8, 51, 9]


async def test_a_flood_goes_ahead_of_no_other_server_and_holds_up_none():
    crowd, flood = Crowd(), [(1, 100), (2, 100)] * 4
    await (await crowd.press(*flood, (9, 200)))
    crowd.served.clear()
    with crowd.gate.held():
        presses = await crowd.press(*flood, (50, 50), (51, 51), (52, 52), (9, 200))
    await presses
    assert crowd.served == [9, 50, 51, 52, *[1, 2] * 4]


async def test_a_persons_presses_keep_their_order_from_one_line_to_the_other():
    gate, served = Gate(), []

    async def press(number):
        async with gate.passed(1, 1):
            served.append(number)
            if number == 0:
                later.append(asyncio.create_task(press(2)))
                await asyncio.sleep(0)

    with gate.held():
        later = [asyncio.create_task(press(number)) for number in (0, 1)]
        await asyncio.sleep(0)
    await asyncio.wait(later)
    await asyncio.wait(later)
    assert served == [0, 1, 2]


async def test_somebody_in_many_servers_has_one_place_in_the_line():
    crowd = Crowd()
    with crowd.gate.held():
        presses = await crowd.press(*((1, server) for server in range(1, 26)), (2, 100))
    await presses
    assert crowd.served[:2] == [1, 2] and crowd.refused == [1] * 5


async def test_a_press_that_gives_up_costs_its_server_no_turn():
    crowd = Crowd()
    with crowd.gate.held():
        impatient = await crowd.press((1, 100))
        others = await crowd.press((2, 100), (3, 200))
        await call_off(impatient)
    await others
    assert crowd.served == [2, 3]


async def test_one_servers_slow_work_leaves_room_and_gains_no_time(monkeypatch):
    for name, value in {"A_PLACE_LASTS": 0.001, "PATIENCE": 0.3, "MOST_INSIDE": 4}.items():
        monkeypatch.setattr(gates, name, value)
    monkeypatch.setattr(gates, "MOST_AT_WORK_OF_A_SERVER", 3)
    crowd = Crowd()
    slow = await crowd.press(*((n, 100) for n in range(1, 5)), seconds=60)
    await (await crowd.press((5, 100)))
    await (await crowd.press((6, 200)))
    assert (crowd.served, crowd.refused, crowd.lost) == ([1, 2, 3, 6], [4, 5], [])
    await call_off(slow)


async def test_slow_work_leaves_room_for_the_others_of_its_own_server(monkeypatch):
    for name, value in {"A_PLACE_LASTS": 0.001, "PATIENCE": 0.3, "MANY_AT_WORK": 3}.items():
        monkeypatch.setattr(gates, name, value)
    crowd = Crowd()
    slow = await crowd.press(*[(1, 100), (2, 100)] * 3, seconds=60)
    await (await crowd.press((2, 100)))
    await (await crowd.press((3, 100)))
    assert (crowd.served[3:], crowd.lost) == ([2, 3], [])
    await call_off(slow)


async def test_waiting_for_discord_is_no_servers_share_and_its_end_is_downtime(monkeypatch):
    for name, value in {"PATIENCE": 0.1, "MOST_INSIDE": 4, "MOST_AT_WORK_OF_A_SERVER": 2}.items():
        monkeypatch.setattr(gates, name, value)
    crowd = Crowd()
    async with AsyncExitStack() as hanging:
        for person in range(1, 5):
            (await hanging.enter_async_context(crowd.gate.passed(person, 100)))()
        await (await crowd.press((5, 100)))
    assert crowd.refused == [5] and sum(crowd.lost) >= 0.09


async def test_a_stop_counts_from_its_beginning_whoever_is_turned_away_first(monkeypatch):
    monkeypatch.setattr(gates, "STANDING", 0.02)
    monkeypatch.setattr(gates, "LITTLE_PATIENCE", 0.001)
    crowd = Crowd()
    with crowd.gate.held():
        patient = await crowd.press((1, 1))
        await asyncio.sleep(0.1)
        await (await crowd.press((2, 2)))
    await patient
    assert sum(crowd.lost) >= 0.1


async def test_a_burst_waits_and_a_standing_line_is_turned_away_soon(monkeypatch):
    monkeypatch.setattr(gates, "STANDING", 0.02)
    monkeypatch.setattr(gates, "LITTLE_PATIENCE", 0.01)
    crowd = Crowd()
    with crowd.gate.held():
        burst = await crowd.press((1, 1), (2, 2))
        await asyncio.sleep(0.03)
        await (await crowd.press((3, 3)))
    await burst
    assert (crowd.served, crowd.refused) == ([1, 2], [3])


async def test_somebody_who_waits_only_for_themselves_makes_no_line(monkeypatch):
    for name, value in {"PLACES": 2, "STANDING": 0.01, "LITTLE_PATIENCE": 0}.items():
        monkeypatch.setattr(gates, name, value)
    monkeypatch.setattr(gates, "LONG_WAIT", 0.01)
    crowd = Crowd()
    pushy = await crowd.press(*[(1, 1)] * 3, seconds=60)
    await asyncio.sleep(0.02)
    assert not crowd.gate.behind
    await (await crowd.press((2, 2), (3, 3), (4, 4), seconds=0.001))
    assert (crowd.served, crowd.refused) == ([1, 2, 3, 4], [])
    await call_off(pushy)


async def test_no_line_grows_without_bound_and_a_full_one_has_room_for_another_server(monkeypatch):
    monkeypatch.setattr(gates, "MOST_WAITING", 30)
    crowd = Crowd()
    with crowd.gate.held():
        presses = await crowd.press(*[(1, 1)] * 25, *((n, 1) for n in range(2, 22)), (99, 2))
    await presses
    assert crowd.refused == [1] * 5 + [*range(12, 22)]
    assert crowd.served[1] == 99 and not crowd.lost


async def test_time_is_lost_once_when_nobody_gets_in(monkeypatch):
    monkeypatch.setattr(gates, "PATIENCE", 0.05)
    crowd, began = Crowd(), asyncio.get_running_loop().time()
    with crowd.gate.held():
        await (await crowd.press(*((n, 1) for n in range(1, 9))))
    assert len(crowd.refused) == 8 and crowd.gate.behind
    assert 0.04 < sum(crowd.lost) <= asyncio.get_running_loop().time() - began


@pytest.mark.parametrize(
    "who",
    [
        [(1, n) for n in range(1, 20)],
        [(n, 1) for n in range(1, 200)],
        [(n, 1 + n % 2) for n in range(1, 200)],
    ],
    ids=["one person", "one server", "two servers"],
)
async def test_a_flood_of_ones_own_gains_no_time(monkeypatch, who):
    monkeypatch.setattr(gates, "PATIENCE", 0.3)
    crowd = Crowd()
    await (await crowd.press(*who, seconds=0.03))
    assert crowd.refused and not crowd.lost


@pytest.mark.parametrize("stuck", [False, True])
async def test_a_long_wait_gives_up_its_place_unless_the_disk_is_behind(monkeypatch, stuck):
    monkeypatch.setattr(gates, "A_PLACE_LASTS", 0.01)
    monkeypatch.setattr(gates, "PATIENCE", 0.2)
    crowd = Crowd(stuck=lambda: stuck)
    slow = await crowd.press((1, 1), seconds=60)
    await (await crowd.press((2, 2)))
    assert crowd.refused == ([2] if stuck else [])
    await call_off(slow)


async def test_those_who_are_cancelled_or_shut_out_leave_their_room():
    crowd = Crowd()
    cancelled = await crowd.press((1, 1), (2, 2), seconds=60)
    waiting = await crowd.press((3, 3))
    await call_off(cancelled)
    await waiting
    with crowd.gate.held():
        late = await crowd.press((4, 4))
        crowd.gate.shut()
        await late
    assert (crowd.served, crowd.refused) == ([1, 3], [4])
