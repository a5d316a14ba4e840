"""Whatever Discord refuses, the player hears the truth."""

import asyncio
import json

import pytest
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.chat import responding
from bot.runtime import workers
from tests.bot.world import DAY, HOUR, MINUTE, Seen


def refusing(monkeypatch, refuses):
    """`refuses` gives a request's status and code, or None. The list gets each request's path."""
    dispatch, paths = router.dispatch, []

    def picky(backend, method, path, **request):
        paths.append(f"{method} {path}")
        if refusal := refuses(method, path, request):
            raise BackendError(*refusal, "Refused")
        return dispatch(backend, method, path, **request)

    monkeypatch.setattr(router, "dispatch", picky)
    return paths


@pytest.mark.parametrize("refusal", [(400, 20009), (403, 400001), (413, 40005)])
@pytest.mark.long
async def test_where_files_are_refused_the_words_arrive(world, monkeypatch, refusal):
    first, second = await world.game(2)
    await world.wait(HOUR)
    refusing(monkeypatch, lambda method, path, request: request.get("files") and refusal)
    assert (await first.pick()).says("all empty")
    assert second.dms[-1].says("all empty") and second.dms[-1].offers("do choose")
    await world.wait(2 * MINUTE)
    assert world.table.says("Seeds, with the numbers")
    await world.play_out([first, second])
    await world.wait(5 * MINUTE)
    assert world.last.says("Final standings") and world.last.says("refused the file")
    assert second.dms[-1].offers("rematch")


@pytest.mark.parametrize("refusal", [(400, 50035), (403, 50005), (400, 20009)])
async def test_a_table_message_that_cannot_be_edited_is_posted_anew(world, monkeypatch, refusal):
    first, _ = await world.game(2)
    old = world.table.id
    refusing(
        monkeypatch, lambda method, path, _: method == "PATCH" and "/channels" in path and refusal
    )
    await first.pick()
    (table,) = world.messages()
    assert table.id > old


async def test_a_quick_answer_is_one_request(world, monkeypatch):
    (wren,) = await world.game(1)
    await wren.pick()
    # However busy the machine is.
    monkeypatch.setattr(responding, "DIRECT_ANSWER", 60)
    paths = refusing(monkeypatch, lambda *_: None)
    await wren.press("do plant")
    assert [each.rpartition("/")[2] for each in paths] == ["callback"]


@pytest.mark.parametrize("edits", [True, False])
@pytest.mark.long
async def test_a_slow_answer_is_deferred_and_follows_up_if_its_edit_is_refused(
    world, monkeypatch, edits
):
    async def slowly(work, *arguments):
        await asyncio.sleep(0.2)
        return work(*arguments)

    (wren,) = await world.game(1)
    monkeypatch.setattr(responding, "DIRECT_ANSWER", 0.01)
    monkeypatch.setattr(workers, "run", slowly)
    refusing(monkeypatch, lambda _, path, __: not edits and "@original" in path and (400, 50035))
    result = await wren.touch("hint")
    (answer,) = [result.response] if edits else result.followups
    assert "A hint" in json.dumps(answer._message.components) and answer._message.is_ephemeral


async def test_a_waiting_panel_that_came_as_a_follow_up_is_the_one_that_is_updated(
    world, monkeypatch
):
    def refuses(_, path, request):
        with_controls = "custom_id" in json.dumps(request.get("json"))
        return with_controls and path.endswith(("callback", "@original")) and (400, 50035)

    first, second = await world.game(2)
    with monkeypatch.context() as patch:
        refusing(patch, refuses)
        (follow_up,) = (await second.touch("play", world.table)).followups
    panel = Seen(world.env, follow_up._message)
    assert not panel.says("is due")
    await first.turn()
    await world.wait(5)
    assert panel.says("is due")


async def test_in_a_private_thread_it_says_how_to_be_added_and_then_catches_up(world):
    world.env.backend.create_thread(world.channel.id, "game", world.guild.owner.id)
    (world.channel,) = world.channel.threads
    world.env.inject_error(
        "*", f"/channels/{world.channel.id}/*", status=403, code=50001, times=None
    )
    wren = world.player()
    for command in ("garden new", "garden table"):
        answer = await wren.command(command)
        assert answer.says("mention me there") and not answer.says("Your lobby is open")
    world.mend()
    # Discord tells a bot of a private thread only as it is added.
    backend, thread = world.env.backend, world.env.bot.get_channel(world.channel.id)
    thread.guild._remove_thread(thread)
    backend.emit(
        "THREAD_CREATE", serializers.thread_payload(backend, backend.get_channel(thread.id))
    )
    await world.env.settle()
    assert world.table.offers("start")


@pytest.mark.long
@pytest.mark.parametrize("own", [False, True])
async def test_many_updates_of_a_channel_do_not_use_up_a_results_attempts(world, monkeypatch, own):
    players, shut = await world.game(2), [True]
    updated = world.channel if own else world.guild.create_text_channel("shed")
    path = f"/channels/{world.channel.id}/"
    paths = refusing(monkeypatch, lambda _, p, __: shut and p.startswith(path) and (403, 50013))
    await world.play_out(players)
    for number in range(45):
        world.env.backend.edit_channel(updated.id, {"topic": str(number)})
        await world.wait(1)
    assert sum(path in each for each in paths) < (50 if own else 4)
    shut.clear()
    await world.wait(DAY)
    assert world.over


@pytest.mark.long
@pytest.mark.parametrize("refusal", [(404, 10004), (401, 0), (405, 0)])
async def test_nothing_that_is_refused_is_tried_for_ever(world, monkeypatch, refusal):
    players = await world.game(2)
    paths = refusing(monkeypatch, lambda _, path, __: str(world.channel.id) in path and refusal)
    await world.play_out(players)
    await world.wait(45 * DAY)
    assert world.sql("SELECT * FROM outbox") == []
    assert sum(str(world.channel.id) in each for each in paths) <= 45
