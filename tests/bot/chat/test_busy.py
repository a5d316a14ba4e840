"""A bot that has more to do than it can."""

import asyncio
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.chat import acknowledging, responding
from bot.chat.acknowledging import Acknowledgements
from bot.features.advice import reviews
from bot.runtime import gate
from bot.runtime.gate import Gate
from bot.tables.service import sending
from tests.bot.chat.test_refusals import refusing
from tests.bot.world import HOUR, MINUTE


@contextmanager
def too_busy(monkeypatch):
    """SimCord rings no timer while a press waits, so `tests/wire` has those that wait."""
    with monkeypatch.context() as patch:
        patch.setattr(gate, "MOST_WAITING_OF_ONE", 0)
        yield


@contextmanager
def behind(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Gate, "behind", True)
        # SimCord would wait out a shorter sleep, again and again.
        patch.setattr(gate, "LULL", 3 * MINUTE)
        yield


async def test_a_press_that_is_turned_away_changes_nothing_and_leaves_its_panel(world, monkeypatch):
    (wren,) = await world.game(1)
    panel = await wren.pick()
    stored, shown, dms = world.stored, panel.everything, len(wren.dms)
    with too_busy(monkeypatch):
        busy = await wren.press("do plant")
    assert busy.says("I am busy") and busy.private and busy.id != panel.id
    assert (world.stored, panel.everything) == (stored, shown)
    await world.wait(5 * MINUTE)
    assert len(wren.dms) == dms
    assert not (await wren.press("do plant", panel)).refusal


async def test_a_command_is_told_in_its_own_language(world, monkeypatch):
    wren = world.player()
    await wren.command("garden settings", language="de")
    with too_busy(monkeypatch):
        assert "ausgelastet" in (await wren.command("hedgerow")).text


async def test_a_form_says_busy_and_autocomplete_has_no_choices(world, monkeypatch):
    (wren,) = await world.game(1)
    panel = await wren.play()
    with too_busy(monkeypatch):
        assert not await wren.hauls()
        assert (await wren.press("note", panel)).says("I am busy")
    assert await wren.hauls()


@pytest.mark.parametrize("control", ["play", "hint"])
async def test_a_lost_answer_brings_no_dm_if_its_press_changed_nothing(world, monkeypatch, control):
    (wren,) = await world.game(1)
    await world.wait(HOUR)
    panel = await wren.play()
    await wren.press("hint")
    panel, dms = await wren.play(), len(wren.dms)
    refusing(monkeypatch, lambda _, path, __: "/channels" not in path and (404, 10062))
    await wren.touch(control, world.table if control == "play" else panel)
    await world.wait(5 * MINUTE)
    assert len(wren.dms) == dms


async def test_an_open_panel_is_put_off_and_then_catches_up(world, monkeypatch):
    first, second = await world.game(2)
    waiting = await second.play()
    with behind(monkeypatch):
        await first.turn()
        assert not waiting.says("is due")
    await world.wait(4 * MINUTE)
    assert waiting.says("is due")


@pytest.mark.long
@pytest.mark.parametrize("is_behind", [False, True])
async def test_animations_are_dropped(world, monkeypatch, is_behind):
    players, files = await world.game(2), []
    with behind(monkeypatch) if is_behind else nullcontext():
        for _ in range(14):
            player = world.picker(players)
            await player.turn()
            files += player.panel.files
    moving = [
        any("gif" in name for name in each) for each in [files, *(s.files for s in world.summaries)]
    ]
    assert (moving[0], any(moving[1:])) == (not is_behind, not is_behind)


async def test_a_board_is_put_off_and_then_catches_up(world, monkeypatch):
    await world.admin().command("garden-admin board")
    await world.wait(5 * MINUTE)
    before = world.board.everything
    with behind(monkeypatch):
        await world.lobby([world.player()])
        await world.wait(5 * MINUTE)
        assert world.board.everything == before
    await world.wait(5 * MINUTE)
    assert world.board.everything != before


@pytest.mark.long
@pytest.mark.usefixtures("quick_expert")
async def test_a_review_is_put_off_and_then_comes(world, monkeypatch):
    (wren,) = await world.game(1)
    await world.play_out([wren])
    with behind(monkeypatch):
        review = await wren.press("review", world.last)
        await world.wait(10)
        assert review.says("going through the game")
        await world.wait(reviews.LONGEST_PUT_OFF + 3 * MINUTE)
        assert review.says("I am busy")
        review = await wren.press("review", world.last)
    await world.wait(4 * MINUTE)
    assert review.files


def test_one_servers_slow_notices_leave_room_for_another_servers():
    room = sending.Sending()
    begun = [room.begin((1, False), table) for table in range(sending.MOST)]
    assert sum(begun) == sending.MOST_OF_A_SHARE
    assert room.begin((2, False), 1000) and room.begin((1, True), 0) and room.next_table() is None
    room.end((1, False))
    assert room.next_table() == sending.MOST_OF_A_SHARE


async def test_notices_that_found_no_room_all_go_in_the_end(world, monkeypatch):
    monkeypatch.setattr(sending, "MOST_OF_A_SHARE", 1)
    games = []
    for number in range(4):
        world.channel = world.guild.create_text_channel(f"garden-{number}")
        games.append(await world.game(2))
    await world.wait(5 * MINUTE)
    assert all(first.buzzes for first, _ in games)
    assert not world.sql("SELECT * FROM outbox")


async def test_a_busy_that_cannot_be_sent_is_given_up(monkeypatch):
    monkeypatch.setattr(responding, "ASIDE_OR_NEVER", 0.01)
    interaction = AsyncMock(created_at=datetime.now(UTC) - timedelta(seconds=1))
    interaction.followup.send = lambda *_, **__: asyncio.Future()
    response = responding.Response(interaction, None, None, Acknowledgements(Gate()))
    await response.begin()
    await asyncio.wait_for(response.aside("Busy"), 5)
    interaction.response.defer.assert_awaited_once()


@pytest.mark.parametrize("ahead", [-40, 5])
async def test_a_wrong_clock_is_learnt_and_a_late_press_is_still_seen(monkeypatch, ahead):
    monkeypatch.setattr(acknowledging, "MINUTE", 0)
    acknowledgements = Acknowledgements(Gate())

    def age(seconds):
        made = datetime.now(UTC) - timedelta(seconds=ahead + seconds)
        return acknowledgements.age(SimpleNamespace(created_at=made))

    for seconds in [0, 2.7] * 5:
        age(seconds)
        await asyncio.sleep(0)
    assert [age(0), age(3.1)] == pytest.approx([0, 3.1], abs=0.5)
