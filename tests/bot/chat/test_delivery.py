"""Whatever Discord or a moderator does, the game goes on and what is owed arrives."""

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from tests.bot.reading import WARNING, says
from tests.bot.world import DAY, HOUR, MINUTE


def deny(world, **flags):
    bot = world.env.bot.user.id
    denied = discord.Permissions(**flags).value
    world.env.backend.set_overwrite(world.channel.id, Overwrite(bot, 1, 0, denied))


@pytest.mark.parametrize("flag", ["send_messages", "attach_files"])
@pytest.mark.long
async def test_a_lost_permission_holds_the_channels_notices_until_it_is_restored(world, flag):
    first, second = await world.game(2)
    await first.turn()
    await second.pick()
    deny(world, **{flag: True})
    # SimCord does not enforce Attach Files, so Discord's answer is injected for both.
    path = f"/channels/{world.channel.id}/messages*"
    world.env.inject_error("*", path, status=403, code=50013, times=None)
    start = len(world.env.http_requests)
    await second.tend()
    assert (await second.turn()).says("I cannot post in")
    await world.wait(12 * HOUR)
    assert first.dms[-1].says("it is your turn")
    assert sum(str(world.channel.id) in r.path for r in world.env.http_requests[start:]) <= 5
    world.mend()
    deny(world)
    await world.env.settle()
    summary, table = world.messages()
    assert [each.id for each in world.summaries] == [summary.id]
    assert (summary.round, table.round) == (1, 2)


async def test_closed_dms_fall_back_to_a_mention_and_are_not_retried(world):
    first, second = await world.game(2)
    await world.wait(HOUR)
    world.close_dms(second)
    since = len(world.env.http_requests)
    await first.turn()
    await world.wait(12 * HOUR)
    assert len(second.mentions) == 1
    posted = [each.path for each in world.env.http_requests[since:] if each.method == "POST"]
    assert sum(str(second.user.dm_channel.id) in path for path in posted) == 1
    await second.turn()
    assert world.table.round == 2


async def test_a_mention_that_is_forbidden_falls_back_to_a_dm(world):
    first, second = await world.game(2)
    await second.command("garden settings", notify="mention")
    await world.wait(MINUTE)
    deny(world, send_messages=True)
    await first.pick()
    assert len(second.dms) == 1


async def in_a_thread(world):
    world.env.backend.create_thread(world.channel.id, "game", world.guild.owner.id)
    (world.channel,) = world.channel.threads
    return await world.game(2)


async def test_an_archived_thread_is_reopened_by_posting(world):
    first, _ = await in_a_thread(world)
    old = world.table.id
    world.env.inject_error("PATCH", "/channels/*", status=400, code=50083)
    await first.pick()
    (table,) = world.messages()
    assert table.id > old


async def test_a_locked_thread_is_caught_up_when_it_is_unlocked(world):
    first, second = await in_a_thread(world)
    await first.turn()
    await second.pick()
    path = f"/channels/{world.channel.id}/*"
    world.env.inject_error("*", path, status=403, code=160005, times=None)
    await second.tend()
    await world.wait(HOUR)
    assert second.dms[-1].round == 2
    world.mend()
    world.env.backend.edit_channel(world.channel.id, {}, thread_metadata={"locked": False})
    await world.env.settle()
    assert world.table.round == 2


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_game_whose_channel_is_deleted_goes_on_by_dm_and_can_move(world, while_down):
    first, second = await world.game(2)
    await world.wait(HOUR)
    if while_down:
        world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=404, code=10003)
    else:
        world.env.backend.delete_channel(world.channel.id)
    await first.press("do choose", first.dms[-1])
    await first.press("do take")
    await first.tend()
    await world.wait(2 * MINUTE)
    assert (await first.press("play")).says("channel is gone")
    assert second.dms[-1].offers("do choose")
    world.channel = world.guild.create_text_channel("new-home")
    await second.command("garden table")
    assert world.picker([first, second]) is second


async def test_without_a_channel_the_standings_and_the_record_come_in_the_panel_or_by_dm(world):
    players = await world.game(2)
    world.env.backend.delete_channel(world.channel.id)
    (other,) = (each for each in players if each is not world.host)
    await other.command_in_dm("garden leave")
    await other.press("leave")
    await world.host.command_in_dm("garden end")
    assert any(name.endswith(".json") for name in (await world.host.press("end")).files)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game(players)
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(MINUTE)
    await world.play_out(players)
    assert all(any(name.endswith(".json") for name in each.dms[-1].files) for each in players)


@pytest.mark.long
async def test_a_game_sleeps_while_the_bot_is_out_of_its_server(world):
    players = await world.game(2)
    world.remove_bot()
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await world.wait(10 * DAY)
    assert world.makers == []
    world.mend()
    world.invite_bot()
    await world.env.settle()
    assert world.picker(players) is players[0]
    assert world.table.times == [world.now + DAY]
    assert len(players[0].dms) == 1


@pytest.mark.parametrize("dms_open", [False, True])
async def test_a_player_who_leaves_the_server_leaves_the_game(world, dms_open):
    first, second = await world.game(2)
    await world.wait(HOUR)
    world.guild.remove_member(second.member)
    if not dms_open:
        world.close_dms(second)
    await first.turn()
    await world.wait(DAY if dms_open else 0)
    assert world.table.says("Free seat") and second.name not in world.table.text
    assert world.table.offers("take 1")
    assert second.mentions == []


FAULTS = {
    "429": BackendError(429, 0, "Too many requests"),
    "500": BackendError(500, 0, "Internal server error"),
    "timeout": TimeoutError(),
    "10062": BackendError(404, 10062, "Unknown interaction"),
    "30046": BackendError(429, 30046, "Too many edits"),
    "50027": BackendError(401, 50027, "Invalid webhook token"),
}


@pytest.mark.long
@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_on_any_call_of_a_rounds_last_move_loses_nothing(world, monkeypatch, fault):
    """The call that fails moves along by one each round, until every one has had its turn."""
    players = await world.game(2, pace="3 days")
    dispatch, calls, failing = router.dispatch, [], None

    def flaky(backend, method, path, **request):
        calls.append(path)
        if len(calls) == failing:
            raise FAULTS[fault]
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", flaky)
    for call in range(1, 7):
        await world.picker(players).turn()
        last = world.picker(players)
        await last.pick("do choose")
        await last.plant()
        calls.clear()
        failing = call
        await last.touch("do water")
        await world.wait(5 * MINUTE)
        assert len(calls) >= call
        failing = None
        assert world.makers == ["player"] * 4 * call
        assert len(world.summaries) == call
        assert [each.round for each in world.messages()] == [*range(1, call + 2)]
        assert world.picker(players).dms[-1].round == call + 1


async def test_when_the_answer_to_a_saved_move_is_lost_the_panel_comes_by_dm(world):
    (wren,) = await world.game(1)
    await wren.press("do choose")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await wren.touch("do take")
    (panel,) = wren.dms
    assert panel.silent
    assert panel.says("was saved")
    assert (await wren.press("play", panel)).offers("do plant")


async def test_too_many_old_edits_fall_back_to_a_new_message(world):
    first, _ = await world.game(2)
    world.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=None)
    await first.turn()
    (table,) = world.messages()
    assert says(table.line_of(first), "tended")


async def test_a_notice_keeps_its_nonce_across_a_failure_and_a_restart(world):
    first, second = await world.game(2)
    await world.wait(MINUTE)
    path = f"/channels/{second.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503)
    await first.pick()
    await world.restart()
    await world.wait(MINUTE)
    _, failed, sent = (r.json["nonce"] for r in world.env.http_requests if r.path == path)
    assert failed == sent
    assert len(sent) <= 25
    assert len(second.dms) == 1


async def test_one_tables_trouble_does_not_delay_another(world):
    (stuck,) = await world.game(1)
    world.env.inject_error("*", f"/channels/{world.channel.id}/*", status=500, times=None)
    await stuck.pick()
    world.channel = world.guild.create_text_channel("allotment")
    (free,) = await world.game(1)
    await free.turn()
    assert world.table.round == 2


@pytest.mark.long
async def test_ten_players_press_at_once(world):
    players = await world.game(10)
    for player in players:
        await player.pick("do choose")
        await player.plant()
    presses = [p.send_press(p.panel.control("do water").id, p.panel) for p in players]
    await world.env.settle()
    assert all(press.acknowledged for press in presses)
    assert not any(WARNING in player.panel.text for player in players)
    assert world.makers == ["player"] * 20
    assert [each.round for each in world.messages()] == [1, 2]
    assert len(world.summaries) == 1
