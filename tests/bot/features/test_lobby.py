"""Opening a table, joining it and starting."""

import discord
import pytest

from bot.screens.names import escaped
from bot.tables.service import opening
from tests.bot.helpers import is_host
from tests.bot.reading import numbers
from tests.bot.world import DAY


async def test_the_lobby_is_one_message_that_becomes_the_table(world):
    wren, robin, hazel = await world.lobby(3)
    await hazel.press("leave-lobby", world.table)
    assert is_host(world, wren)
    assert robin.name in world.table.text
    assert hazel.name not in world.table.text
    assert wren.panel.private
    assert robin.panel.private
    await wren.press("start", world.table)
    (table,) = world.messages()
    assert numbers(table.line("### ")) == [1, 12]
    assert "Nursery 2" in table.alt


async def test_seats_are_shuffled(world):
    players = await world.game(6)
    assert [player.name for player in players] != ["Wren", "Robin", "Hazel", "Rowan", "Ash", "Ivy"]


async def test_refusals_in_the_lobby_give_their_reason_and_change_nothing(world):
    wren, robin, *_ = await world.lobby(10)
    late = world.player()
    before = world.stored
    for player, control, reason in [
        (late, "join", "lobby is full"),
        (wren, "add-computer", "lobby is full"),
        (robin, "join", "a seat already"),
        (late, "leave-lobby", "no seat"),
        (robin, "start", "Only the host"),
        (robin, "add-computer", "Only the host"),
    ]:
        answer = await player.press(control, world.table)
        assert answer.private
        assert answer.refuses(reason)
    assert (await robin.command("pick")).refuses("not started")
    assert (await robin.command("garden show")).refuses("not started")
    assert world.stored == before


async def test_start_pressed_twice_deals_once(world):
    wren, _ = await world.lobby(2)
    start = world.table.control("start").id
    await wren.press_id(start, world.table)
    before = world.stored
    assert (await wren.press_id(start, world.table)).refuses("started already")
    assert world.stored == before


@pytest.mark.parametrize("flag", ["send_messages", "attach_files", "view_channel"])
async def test_a_missing_permission_is_named(world, flag):
    overwrites = {world.env.bot.user: discord.PermissionOverwrite(**{flag: False})}
    shut = world.guild.create_text_channel("shut", overwrites=overwrites)
    answer = await world.player().command("garden new", where=shut)
    assert flag.replace("_", " ").title() in answer.refusal
    assert world.sql("SELECT * FROM tables") == []


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_lobby(world):
    wren, robin = await world.lobby(2)
    lobby = world.table
    await wren.press("leave-lobby", lobby)
    assert is_host(world, robin)
    await robin.command("garden leave")
    assert lobby.says("lobby is closed")
    assert (lobby.controls, world.statuses) == ([], ["ended"])
    assert (await wren.command("garden new")).says("lobby is open")


async def test_a_lobby_expires_three_days_after_its_last_press(world):
    await world.lobby(1)
    lobby = world.table
    await world.wait(2 * DAY)
    await world.player().press("join", lobby)
    await world.wait(3 * DAY - 1)
    assert lobby.offers("join")
    await world.wait(1)
    assert lobby.says("lobby is closed")
    assert (lobby.controls, world.statuses) == ([], ["ended"])


async def test_computers_play_at_once_so_that_one_person_never_waits(world):
    (wren,) = await world.lobby(1)
    for control in ("add-computer", "add-computer", "add-computer"):
        await wren.press(control, world.table)
    await wren.press("remove-computer")
    await wren.press("start", world.table)
    assert (await wren.turn()).offers("do choose")
    assert wren.panel.round == 2
    assert world.makers[:6].count("computer") == 4
    assert len(world.messages()) == 1


async def test_a_person_has_only_so_many_games(world, monkeypatch):
    monkeypatch.setattr(opening, "MOST_GAMES", 1)
    wren, robin = world.player(), world.player()
    await world.lobby([wren])
    world.channel = world.guild.create_text_channel("allotment")
    assert (await wren.command("garden new")).refuses("which is the most")
    await world.lobby([robin])
    assert (await wren.press("join", world.table)).refuses("which is the most")


async def test_a_table_has_a_name_wherever_it_is_shown_and_the_name_stays_text(world):
    name = "*Tea* <@1> @everyone"
    players = await world.game(2, name=name)
    await world.wait(DAY // 2)
    first = players[0]
    shown = [world.table, await first.play(), await first.command("garden games")]
    shown += [await first.command("garden open"), first.dms[-1]]
    await world.play_out(players)
    shown += [world.last, await first.command("garden history")]
    assert all(escaped(name) in each.text for each in shown)
    assert escaped(name) in first.buzzes[0]
    assert (await first.command("garden new", name="\u200b ")).refuses("needs a letter")


async def test_a_table_starts_when_its_seats_are_full_and_one_of_two_gets_the_last(world):
    wren, *late = (world.player() for _ in range(3))
    assert (await wren.command("garden new", game="cottage", seats=5)).refuses("seats 1 to")
    await world.lobby([wren], seats=2)
    lobby = world.table
    results = [each.send_press(lobby.control("join").id, lobby) for each in late]
    await world.env.settle()
    answers = [each.answered(result) for each, result in zip(late, results, strict=True)]
    assert sorted(each.says("the game has begun") for each in answers) == [False, True]
    assert sum(each.refuses("started already") for each in answers) == 1
    assert world.statuses == ["playing"] and len(world.sql("SELECT * FROM seats")) == 2


async def test_a_lobby_in_a_dm_says_what_is_possible_there(world):
    wren = world.player()
    await wren.command_in_dm("garden new")
    (lobby,) = wren.dms
    assert lobby.says("Nobody can join you") and not lobby.offers("join") + lobby.offers("guests")
    assert (await wren.command_in_dm("garden new")).refuses("A DM holds one game")
