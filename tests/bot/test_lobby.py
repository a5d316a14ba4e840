import discord
import pytest

from tests.bot.world import DAY


async def test_the_lobby_is_one_message_that_becomes_the_table(world):
    wren, robin, hazel = await world.lobby(3)
    await hazel.press("Leave", world.table)
    assert "**Wren** · host" in world.table.text
    assert "Robin" in world.table.text
    assert "Hazel" not in world.table.text
    assert wren.panel.private
    assert robin.panel.private
    await wren.press("Start", world.table)
    (table,) = world.messages()
    assert "Round 1 of 12" in table.text
    assert "Nursery 2" in table.alt


async def test_seats_are_shuffled(world):
    players = await world.game(6)
    assert [player.name for player in players] != ["Wren", "Robin", "Hazel", "Rowan", "Ash", "Ivy"]


async def test_refusals_in_the_lobby_give_their_reason_and_change_nothing(world):
    wren, robin, *_ = await world.lobby(10)
    late = world.player()
    before = world.stored
    for player, label, reason in [
        (late, "Join", "full"),
        (wren, "Add computer", "full"),
        (robin, "Join", "a seat already"),
        (late, "Leave", "no seat"),
        (robin, "Start", "Only the host"),
        (robin, "Add computer", "Only the host"),
    ]:
        answer = await player.press(label, world.table)
        assert answer.private
        assert reason in answer.text
    assert "a game here already" in (await late.command("garden new")).text
    assert "not started" in (await robin.command("pick")).text
    assert "not started" in (await robin.command("garden show")).text
    assert world.stored == before


async def test_start_pressed_twice_deals_once(world):
    wren, _ = await world.lobby(2)
    start, _ = world.table.control("Start")
    await wren.press_id(start, world.table)
    before = world.stored
    assert "started already" in (await wren.press_id(start, world.table)).text
    assert world.stored == before


@pytest.mark.parametrize("flag", ["send_messages", "attach_files", "view_channel"])
async def test_a_missing_permission_is_named(world, flag):
    overwrites = {world.env.bot.user: discord.PermissionOverwrite(**{flag: False})}
    shut = world.guild.create_text_channel("shut", overwrites=overwrites)
    answer = await world.player().command("garden new", where=shut)
    assert flag.replace("_", " ").title() in answer.text
    assert world.sql("SELECT * FROM tables") == []


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(world):
    wren, robin = await world.lobby(2)
    lobby = world.table
    await wren.press("Leave", lobby)
    assert "**Robin** · host" in lobby.text
    await robin.command("garden leave")
    assert "closed" in lobby.text
    assert "lobby is open" in (await wren.command("garden new")).text


async def test_a_lobby_expires_three_days_after_its_last_press(world):
    await world.lobby(1)
    lobby = world.table
    await world.wait(2 * DAY)
    await world.player().press("Join", lobby)
    await world.wait(3 * DAY - 1)
    assert "Join" in lobby.buttons
    await world.wait(1)
    assert "closed" in lobby.text


async def test_computers_play_at_once_so_that_one_person_never_waits(world):
    (wren,) = await world.lobby(1)
    for label in ("Add computer", "Add computer", "Add computer", "Remove computer"):
        await wren.press(label, world.table)
    await wren.press("Start", world.table)
    assert "Your pick · round 2" in (await wren.turn()).text
    assert world.makers[:6].count("computer") == 4
    assert len(world.messages()) == 1
