"""Many games from one channel."""

import discord
import pytest

from bot.tables.mail import outbox, threads
from bot.tables.mail.notices import NewThread
from tests.bot.world import HOUR, MINUTE


def members(world, thread):
    return set(world.env.backend.get_thread(thread.id).thread_members) - {world.env.bot.user.id}


async def test_a_second_game_gets_a_line_and_a_thread_with_its_players_in_it(world):
    await world.game(1)
    wren, robin = world.player(), world.player()
    answer = await wren.command("garden new", name="Tea time")
    (thread,), line = world.channel.threads, world.last
    assert (thread.name, thread.id) == ("Tea time", line.id) and thread.mention in answer.text
    await robin.press("join", line)
    assert members(world, thread) == {wren.id, robin.id} and robin.name in line.text
    await wren.press("start", answer)
    assert line.says("under way") and not line.offers("join")
    world.channel = thread
    assert world.table.round == 1
    await world.play_out([wren])
    assert line.says("won by") and world.over
    await robin.press("rematch", world.last)
    assert world.channel_of().id == thread.id and "Tea time" in world.table.text


async def test_nobody_is_added_to_a_thread_in_quiet_hours_or_with_notices_off(world):
    await world.game(1)
    wren, asleep, unreachable = (world.player() for _ in range(3))
    await asleep.command("garden settings", quiet_from=0, quiet_until=8)
    await unreachable.command("garden settings", notify="neither")
    await wren.command("garden new")
    line, thread = world.last, world.channel_of()
    for each in (asleep, unreachable):
        await each.press("join", line)
    await world.wait(7 * HOUR)
    assert members(world, thread) == {wren.id}
    await world.wait(HOUR)
    assert members(world, thread) == {wren.id, asleep.id}


@pytest.mark.long
async def test_tables_that_get_no_name_are_told_apart(world):
    for host in [world.player() for _ in range(3)] * 9:
        await host.command("garden new")
    assert len({each.name for each in world.channel.threads}) == 26


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_inside_a_public_thread_or_a_post_a_sibling_is_opened(world, kind):
    parent = world.guild.create_forum_channel("games") if kind == "forum" else world.channel
    world.channel = world.thread("Ours", parent)
    wren, _ = await world.lobby(2)
    await wren.command("garden new", name="Theirs")
    assert [each.name for each in parent.threads] == ["Ours", "Theirs"]
    world.channel = world.channel_of()
    line = world.messages(world.channel if kind == "forum" else parent)[0]
    await world.player().press("join", line)
    assert "2 of 10" in line.text and "2 of 10" in world.table.text


@pytest.mark.parametrize(
    ("kind", "reason"),
    [
        ("private", "no public thread from a private one"),
        ("voice", "has no threads"),
        ("tags", "requires a tag"),
        ("permission", "A moderator can give that"),
    ],
)
async def test_where_there_can_be_no_thread_one_game_works_and_the_second_is_explained(
    world, kind, reason
):
    if kind == "private":
        world.channel = world.thread("Ours", type=discord.ChannelType.private_thread.value)
    elif kind == "voice":
        world.channel = world.guild.create_voice_channel("Lounge")
    elif kind == "tags":
        forum = world.guild.create_forum_channel("games")
        world.channel = world.thread("Ours", forum)
        await world.env.settle()
        world.env.bot.get_channel(forum.id)._flags = discord.ChannelFlags(require_tag=True).value
    else:
        world.forbid(world.channel, world.env.bot.user, "create_public_threads")
    wren = world.player()
    if kind == "private":
        world.env.backend.add_thread_member(world.channel.id, wren.id)
    await world.lobby([wren])
    assert (await wren.command("garden new")).refuses(reason)
    assert world.statuses == ["lobby"]


async def test_a_server_that_prefers_threads_plays_in_the_channel_if_it_must(world):
    admin = world.admin()
    await admin.command("garden-admin defaults", threads=True)
    await admin.command("garden new")
    assert len(world.channel.threads) == 1
    world.forbid(world.channel, world.env.bot.user, "create_public_threads")
    assert (await admin.command("garden new")).says("Create Public Threads")
    assert world.channel_of().id == world.channel.id


async def test_at_the_limit_of_threads_the_game_goes_on_and_gets_its_thread_later(world):
    await world.game(1)
    path = f"/channels/{world.channel.id}/messages/*/threads"
    world.env.inject_error("POST", path, status=400, code=160006, times=None)
    wren, robin = world.player(), world.player()
    answer = await wren.command("garden new")
    assert answer.says("at its limit of threads")
    await robin.press("join", world.last)
    assert (await wren.press("start", answer)).says("has no thread yet")
    await world.wait(HOUR)
    assert wren.dms or robin.dms
    world.mend()
    await world.wait(HOUR)
    (world.channel,) = world.channel.threads
    assert world.table.round == 1 and members(world, world.channel) == {wren.id, robin.id}


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_a_crash_between_making_a_thread_and_storing_it_leaves_one_thread(
    world, monkeypatch, kind
):
    parent = world.guild.create_forum_channel("games") if kind == "forum" else world.channel
    world.channel = world.thread("Ours", parent)
    (wren,) = await world.lobby(1)

    def unsaved(table, *_):
        outbox.cancel(table, NewThread)
        outbox.add(table, NewThread(), wait=HOUR)
        table.row.line_id = table.row.line_id if kind == "text" else None

    with monkeypatch.context() as patch:
        patch.setattr(threads, "made", unsaved)
        await wren.command("garden new", name="Once")
    assert world.channel_of() is None and len(parent.threads) == 2
    await world.restart(down=2 * HOUR)
    assert [each.name for each in parent.threads] == ["Ours", "Once"]
    assert world.channel_of().name == "Once"


async def test_a_deleted_thread_leaves_its_game_to_be_moved(world):
    await world.game(1)
    wren = world.player()
    await wren.press("start", await wren.command("garden new"))
    world.env.backend.delete_channel(world.channel_of().id)
    await world.wait(MINUTE)
    assert (await wren.command("pick")).refusal
    await wren.command("garden games")
    assert (await wren.press("play")).says("channel is gone")
    world.channel = world.guild.create_text_channel("allotment")
    await wren.command("garden table")
    assert world.table.round == 1


async def test_a_line_and_a_thread_catch_up_after_discord_refuses_once(world):
    await world.game(1)
    wren, robin = world.player(), world.player()
    await wren.command("garden new")
    line, thread = world.last, world.channel_of()
    edit = f"/channels/{world.channel.id}/messages/{line.id}"
    world.env.inject_error("PATCH", edit, status=429, code=30046, times=1)
    members = f"/channels/{thread.id}/thread-members/*"
    world.env.inject_error("PUT", members, status=404, code=10004, times=1)
    await robin.press("join", line)
    await world.wait(HOUR)
    assert robin.name in world.last.text
    assert robin.id in world.env.backend.get_thread(thread.id).thread_members
