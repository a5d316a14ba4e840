import asyncio
import logging
import os
import re
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.host.demo import presses
from bot.host.demo.company import PLANS
from bot.host.demo.visit import open_visit
from bot.host.demo.web import SECRET, serving
from bot.runtime import workers
from render.picture import Picture
from scripts.demo_page import BROWSER, demo_page
from tests.bot.world import DAY, MINUTE


@pytest.fixture
def visiting(tmp_path, monkeypatch, caplog):
    """SimCord must be entered and left in one task, so each test does that itself."""
    monkeypatch.setattr(Picture, "draw", lambda picture: b"")
    monkeypatch.setattr(workers, "run", asyncio.to_thread)

    @asynccontextmanager
    async def opened():
        async with open_visit(tmp_path / "demo.db") as visit:
            yield visit
        assert not [each for each in caplog.records if each.levelno >= logging.ERROR]

    return opened


async def tables_of(visit):
    return await visit.world.tables.of(visit.person.user.id)


async def press(visit, name, verb):
    world, person = visit.world, visit.world.people[name]
    table = await world.tables.in_channel(world.channel.id)
    await presses.press(world, person, presses.find(world, person, table, verb))


async def play_in_channel(visit):
    """Make the next press of somebody who is awaited."""
    world = visit.world
    table = await world.tables.in_channel(world.channel.id)
    seat = table.awaited[0]
    person = world.people[seat.name]
    await presses.press(world, person, presses.next_press(world, person, table, seat))


async def play_from_dms(visit, table):
    world, person = visit.world, visit.person
    while (seat := table.seat_of(person.user.id)) in table.awaited:
        offered = [
            offer
            for message in reversed(world.messages(person.user.dm_channel.id, person))
            for offer in presses.offers(message)
            if (offer.control.table, offer.control.verb) == (table.row.id, "do")
            and offer.control.decision == table.decision(seat)
        ]
        starts = (*presses.ONWARD, "")
        wanted = [o for start in starts for o in offered if o.control.value.startswith(start)]
        assert wanted, "no DM has this turn"
        await presses.press(world, person, wanted[0])
        table = await world.tables.look(table.row.id)


async def marks(visit):
    return {each["name"]: each for each in (await visit.state())["places"]}


@pytest.mark.long
async def test_no_press_waits_for_an_alarm(visiting):
    """A press that waited for one would have moved the simulated clock on to it."""
    async with visiting() as visit:
        world = visit.world
        await visit.person.member.slash(world.channel, "garden new", pace="10 minutes")
        await press(visit, "Robin", "join")
        await press(visit, "Wren", "add-computer")
        await press(visit, "Wren", "start")
        # The bot tries again in 15 seconds.
        world.env.inject_error("PATCH", "/channels/*/messages/*", times=1)
        for wait in (0, 2 * MINUTE - 1, 6 * MINUTE):
            await world.wait(wait)
            before = world.env.now()
            for _ in range(8):
                await play_in_channel(visit)
            assert world.env.now() == before


async def test_a_held_notice_is_shown_as_held_and_can_be_skipped_to(visiting):
    async with visiting() as visit:
        world = visit.world
        await visit.person.member.slash(world.channel, "garden new")
        await press(visit, "Robin", "join")
        await press(visit, "Wren", "start")
        await visit.view_as((await tables_of(visit))[0].awaited[0].name)
        assert (await visit.state())["held"] == 2 * MINUTE
        assert not (await marks(visit))["DMs"]["buzzes"]
        await visit.skip_hold()
        assert not (await visit.state())["held"]
        assert (await marks(visit))["DMs"]["buzzes"] == 1
        await visit.go(visit.person.user.dm_channel.id)
        assert not (await marks(visit))["DMs"]["unread"]


@pytest.mark.long
async def test_the_games_that_are_set_up_go_on_from_the_dms_alone(visiting):
    async with visiting() as visit:
        assert await visit.set_up() == len(PLANS)
        assert await visit.set_up() == 0
        for _ in range(2):
            await visit.let_others_play()
            await visit.skip_hold()
            for table in await tables_of(visit):
                assert table.seat_of(visit.person.user.id) in table.awaited
                await play_from_dms(visit, table)
        await visit.pass_time(2 * DAY)
        tables = await tables_of(visit)
        assert {table.row.game for table in tables} == {"seedkeepers", "cottage"}
        stood_in_for = {
            t.seats[m.seat].name for t in tables for m in t.moves if m.made_by != "player"
        }
        assert stood_in_for == {"Wren"}
        threads = [each for each in (await marks(visit)).values() if each["kind"] == "thread"]
        assert [(bool(each["unread"]), each["buzzes"]) for each in threads] == [(True, 0)] * 3


async def test_a_channel_made_later_can_be_opened(visiting):
    async with visiting() as visit:
        later = visit.world.guild.create_text_channel("later")
        await visit.go(later.id)
        await visit.view_as("Hazel")
        snapshot = await visit.preview.snapshot()
        assert snapshot["channel"]["name"] == "later"
        assert snapshot["viewerId"] == str(visit.world.people["Hazel"].user.id)


async def test_a_press_outlives_the_redrawing_of_other_messages_only(visiting):
    async with visiting() as visit:
        seen = visit.pages.catch_up("python", {"1": "lobby", "2": "panel"})
        visit.pages.catch_up("python", {"1": "table", "2": "panel"})
        latest = visit.pages.catch_up("python", {"1": "table", "2": "panel", "3": "summary"})
        for target, revision in (("1", seen), ("2", latest)):
            action = {"target_id": target, "published_revision": seen}
            with visit.pages.pressing("python", action):
                assert action["published_revision"] == revision
                assert visit.pages.catch_up("python", {}) is None


async def test_the_address_answers_only_its_own_page(visiting):
    async with visiting() as visit, serving(visit, None) as url, aiohttp.ClientSession() as client:
        address, secret = url.split("/#")
        assert address.startswith("http://127.0.0.1:")

        async def status(path, headers, body=None):
            method = "POST" if body else "GET"
            async with client.request(method, address + path, headers=headers, data=body) as got:
                return got.status

        known, before = {SECRET: secret}, visit.world.now
        day = '{"do": "wait", "seconds": 86400}'
        assert await status("/", {"Host": "example.invalid"}) == 403
        for path, body in (("/api/demo", None), ("/api/demo", day), ("/api/pages", "{}")):
            assert await status(path, {}, body) == 401
            assert await status(path, {SECRET: "wrong"}, body) == 401
            assert await status(path, known | {"Origin": "http://example.invalid"}, body) == 401
            assert await status(path, known | {"Host": "example.invalid"}, body) == 403
        for bad in (
            "[",
            "[]",
            '{"do": "wait", "seconds": -1}',
            '{"do": "go", "place": "1"}',
            '{"do": "view", "seat": "Nobody"}',
        ):
            assert await status("/api/demo", known, bad) == 400
        assert visit.world.now == before
        assert await status("/api/demo", known, day) == 200
        assert visit.world.now == before + DAY


@pytest.mark.long
@pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="Chromium is not installed")
def test_a_turn_from_a_dm_after_a_day_in_a_browser():
    with demo_page() as demo:
        demo.set_up_games()
        # The first to be set up, whose turns may take three days.
        duel = min(each.control.table for each in demo.offers("do "))
        assert demo.shows("in 3 days")
        demo.pass_time(days=1)
        demo.timeline.get_by_text("in 2 days").first.wait_for()
        assert "Fri 2 Jan" in demo.page.locator("#demo-clock").inner_text()
        assert demo.timeline.bounding_box()["height"] >= 700
        demo.take_turn(duel)
        garden = demo.timeline.get_by_role("img", name="Garden of Wren").last
        assert garden.evaluate("image => image.decode().then(() => image.naturalWidth)") == 840
        demo.go(PLANS[0].thread)
        demo.command("garden table")
        assert demo.timeline.get_by_text(re.compile("round 2 of 12", re.IGNORECASE)).count()


@pytest.mark.long
@pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="Chromium is not installed")
def test_from_an_empty_server_through_a_lesson_to_a_game_with_one_command_typed():
    with demo_page() as demo:
        demo.command("hedgerow")
        demo.press("Learn")
        demo.use("do plant")
        demo.use("do water")
        assert demo.timeline.get_by_text(re.compile(r"\b([5-9]|1\d) blooms")).count()
        demo.use("lessons")
        demo.press("Home")
        demo.press("New game")
        demo.use("lobby-set pace 8 hours")
        demo.view_as("Robin")
        demo.press("Join")
        demo.view_as("Wren")
        demo.press("Start")
        assert demo.timeline.get_by_text(re.compile("round 1 of 12", re.IGNORECASE)).count()
        assert demo.shows("in 8 hours")
