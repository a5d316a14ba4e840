"""The same table once more."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.bot.reading import numbers, says
from tests.bot.world import DAY


async def test_a_rematch_has_the_same_options_and_invites_the_same_players(world):
    wren, robin, hazel = await world.lobby(3, friends=True, pace="3 days")
    await wren.press_each("hints on", "lobby-set computer add", "level beginner")
    await wren.press("start", world.table)
    await hazel.command("garden settings", notify="mention")
    await world.play_out([wren])
    final = world.last
    assert (await world.player().press("rematch", final)).refuses("no seat")
    await robin.press("rematch", final)
    assert (await robin.press("rematch", final)).refuses("a seat already")
    lobby = next(each for each in world.messages() if each.offers("start"))
    old, new = world.sql("SELECT options, pace, hints_allowed FROM tables ORDER BY id")
    assert old == new
    assert all(map(lobby.says, ("Garden Friends", "3 days", "hints allowed")))
    assert "Prickle" in lobby.line("🤖")
    assert says(lobby.line("🤖"), "beginner")
    await wren.press("join", wren.dms[-1])
    await hazel.press("join", hazel.mentions[-1])
    await world.wait(DAY)
    assert numbers(lobby.line(" seats"))[:2] == [4, 10]
    told = (*wren.buzzes, *robin.buzzes, *hazel.buzzes)
    assert sum(says(each, "invited to a rematch") for each in told) == 2


async def finished_by_dm(world):
    players = await world.game(2)
    await world.wait(DAY // 2)
    await world.play_out(players)
    return players


async def test_a_rematch_from_the_results_dm_opens_in_the_games_channel(world):
    first, second = await finished_by_dm(world)
    lobby = await first.press("rematch", first.dms[-1])
    assert lobby.private and world.table.offers("start")
    assert (await second.press("rematch", second.dms[0])).says("You are in")
    await first.press("start", lobby)
    assert world.sql("SELECT channel_id, status FROM tables") == [
        (world.channel.id, status) for status in ("finished", "playing")
    ]
    assert (await second.press("rematch", second.dms[0])).refuses("started already")


async def test_a_rematch_seats_nobody_in_another_lobby_and_says_whom_it_cannot_invite(world):
    wren, robin, hazel = players = await world.lobby(3)
    await wren.press("start", world.table)
    await hazel.command("garden settings", notify="neither")
    await world.play_out(players)
    final, stranger = world.last, world.player()
    await stranger.command("garden new", friends=True)
    told = (await wren.press("rematch", final)).text
    assert wren.name not in world.table.text and len(world.channel.threads) == 1
    assert f"inviting {robin.name}. {hazel.name} has asked me for no notices" in told


@pytest.mark.parametrize("trouble", ["left", "shut out", "deleted", "bot shut out"])
@pytest.mark.long
async def test_a_rematch_from_a_dm_needs_what_one_in_the_channel_does(world, trouble):
    first, _ = await finished_by_dm(world)
    backend = world.env.backend
    if trouble == "left":
        world.guild.remove_member(first.member)
    elif trouble == "deleted":
        backend.delete_channel(world.channel.id)
    else:
        who = first.id if trouble == "shut out" else backend.bot_user.id
        hidden = discord.Permissions(view_channel=True).value
        backend.set_overwrite(world.channel.id, Overwrite(who, 1, 0, hidden))
    await world.env.settle()
    assert (await first.press("rematch", first.dms[-1])).refusal
    assert world.statuses == ["finished"]
