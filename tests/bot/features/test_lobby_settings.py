"""Changing a lobby: the host's settings, staying in, and the next lobby's defaults."""

import json

import pytest

from bot.screens.names import escaped
from tests.bot.world import DAY, HOUR, MINUTE

CHOICES = "game, options, pace, wanted_seats, invite_only, hints_allowed"
USUAL = ("seedkeepers", {"friends": False}, DAY, None, 0, 0)


def chosen(world):
    game, options, *rest = world.sql(f"SELECT {CHOICES} FROM tables ORDER BY id DESC")[0]
    return game, json.loads(options), *rest


async def change(world, *choices, by=None):
    host = by or world.host
    await host.press("lobby-settings", world.table)
    return await host.press_each(*(f"lobby-set {each}" for each in choices))


async def rename(player, name):
    form = await player.touch("lobby-name")
    return player.answered(await player.member.submit_modal(form, {"text": name}))


async def new_game(player):
    await player.command("hedgerow")
    return await player.press("new")


async def test_new_game_opens_the_settings_and_every_option_is_a_press(world):
    wren, robin = world.player(), world.player()
    assert (await new_game(wren)).private and chosen(world) == USUAL
    assert world.table.control("home").id == "table:home:0::"
    await wren.press_each("lobby-set option friends", "lobby-set pace 8 hours", "lobby-set seats 2")
    await wren.press_each("lobby-set invite-only on", "hints on")
    assert chosen(world) == ("seedkeepers", {"friends": True}, 8 * HOUR, 2, 1, 1)
    assert escaped("*Tea*") in (await rename(wren, "*Tea*")).text
    assert escaped("*Tea*") in world.table.text
    assert (await rename(wren, "...")).refuses("needs a letter")
    assert "Tea" not in (await rename(wren, "")).text
    await wren.press_each("lobby-set invite-only off", "lobby-set game cottage")
    assert (await robin.press("join", world.table)).says("the game has begun")
    assert chosen(world) == ("cottage", {}, 8 * HOUR, 2, 0, 1)
    await world.restart()
    assert (await robin.play()).offers("note")


async def test_new_game_works_in_a_dm_and_offers_only_what_is_possible_there(world):
    (wren,) = await world.lobby(1, seats=2, invite_only=True)
    await wren.command_in_dm("hedgerow")
    page = await wren.press("new")
    assert chosen(world) == USUAL
    assert not any(map(page.offers, ("lobby-set pace", "lobby-set seats", "guests")))
    await wren.press_each("lobby-set computer add", "lobby-set computer add")
    await wren.press_each("level beginner Computer 1", "remove-computer", "lobby-settings")
    await wren.press_each("lobby-set game cottage", "start")
    assert world.sql("SELECT level FROM seats WHERE level NOTNULL") == [("beginner",)]
    assert world.statuses == ["lobby", "playing"]


async def test_each_pace_says_how_long_its_game_takes(world):
    await world.lobby(1)
    for game, days in (("seedkeepers", 8), ("cottage", 18)):
        menus = (await change(world, f"game {game}")).parts(3)
        paces = {
            o["label"]: o["description"]
            for m in menus
            for o in m["options"]
            if "pace" in o["value"]
        }
        assert len(paces) == 5 and f"{days} days" in paces["8 hours a turn"]


@pytest.mark.parametrize("choice", ["game cottage", "option friends", "pace 8 hours"])
async def test_the_game_waits_for_each_to_stay_in(world, choice):
    wren, robin, hazel = await world.lobby(3)
    await change(world, choice)
    assert world.table.says("Before: ") and "⏳" in world.table.line_of(robin)
    await world.restart()
    await world.wait(MINUTE)
    assert [silent for _, silent in robin.told + hazel.told] == [True, True]
    assert robin.dms[-1].says("Before: ")
    assert (await robin.press("stay", robin.dms[-1])).says("You are in.")
    assert (await wren.press("start")).refuses("Not everybody")
    assert wren.panel.offers("lobby-set")
    await hazel.press("stay", world.table)
    assert not world.table.says("Before: ") and not world.table.offers("stay")
    await world.wait(5 * MINUTE)
    assert "everybody stays" in wren.told[-1][0] and wren.told[-1][1]
    assert hazel.dms == [] and world.statuses == ["lobby"]
    await wren.press("start")
    assert world.statuses == ["playing"]


async def test_lesser_changes_and_one_that_is_taken_back_ask_nothing(world):
    wren, robin = await world.lobby(2)
    await change(world, "game cottage", "game seedkeepers", "pace no clock", "pace 3 days")
    await wren.press_each("lobby-set seats 4", "lobby-set invite-only on", "hints on")
    await world.wait(HOUR)
    assert robin.told == [] and world.table.text.count("✏️") == 4
    assert "Now **3 days a turn**. Before: 1 day a turn." in world.table.text
    await wren.press("start")
    assert world.statuses == ["playing"]


@pytest.mark.parametrize("dms", ["open", "closed"])
async def test_many_changes_are_one_message_and_nobody_stays_in_for_what_is_unseen(world, dms):
    wren, robin = await world.lobby(2)
    if dms == "closed":
        world.close_dms(robin)
    await change(world, "pace 8 hours")
    await world.wait(MINUTE)
    (message,) = robin.dms + robin.mentions
    stale = message.control("stay").id
    for choice in ("pace 1 day", "pace 10 minutes", "game cottage"):
        await change(world, choice)
        await world.wait(5 * MINUTE)
    assert [each.id for each in robin.dms + robin.mentions] == [message.id] and message.silent
    assert dms == "closed" or "10 minutes" in message.text
    answer = await robin.press_id(stale, message)
    assert answer.says("changed again") and "Now **Cottage Garden**" in answer.text
    assert (await wren.press("start")).refusal
    await robin.press("stay")
    assert not (await wren.press("start")).refusal


async def test_a_full_table_starts_as_the_last_stays_in(world):
    _, robin = await world.lobby(2, seats=3)
    await change(world, "game cottage")
    await world.player().press("join", world.table)
    assert (await world.player().press("stay", world.table)).refuses("no seat")
    assert world.statuses == ["lobby"]
    assert (await robin.press("stay", world.table)).says("has begun")


async def test_no_change_starts_the_game(world):
    wren, _ = await world.lobby(2)
    page = await change(world, "seats 2")
    assert not page.says("starts by itself") and not world.table.says("starts by itself")
    await change(world, "seats 3", "game cottage", "game seedkeepers", "computer add")
    assert world.statuses == ["lobby"] and wren.panel.says("Press **Start**")


async def test_what_would_unseat_somebody_or_is_not_the_hosts_changes_nothing(world):
    wren, robin, *_ = await world.lobby(4, seats=6)
    seats = (await change(world)).control("lobby-set seats 4")
    await world.player().press("join", world.table)
    before = world.stored
    assert (await wren.press(seats)).refuses("would lose theirs")
    assert (await wren.press("lobby-set game cottage")).refuses("would lose theirs")
    for value in (
        "",
        "game chess",
        "pace 1",
        "seats 11",
        "seats x",
        "option x",
        "option friends=2",
    ):
        assert (await wren.press_id(f"panel:lobby-set:{seats.table}::{value}")).refusal
    assert (await robin.press("lobby-settings", world.table)).refuses("Only the host")
    for verb in ("lobby-set", "lobby-name", "lobby-rename"):
        answer = await robin.press_id(f"panel:{verb}:{seats.table}::pace 8 hours")
        assert answer.refuses("Only the host") and not answer.offers("lobby-set")
    assert world.stored == before
    await wren.press("start")
    assert (await wren.press_id(f"panel:lobby-set:{seats.table}::pace 8 hours")).refuses("started")


async def test_a_smaller_game_has_fewer_seats(world):
    await world.lobby(1, seats=8)
    await change(world, "game cottage")
    assert "1 of 4 seats" in world.table.text


async def test_after_a_moderators_change_the_host_is_asked_too_and_start_is_their_yes(world):
    wren, robin = await world.lobby(2)
    moderator = world.moderator()
    await change(world, "game cottage", by=moderator)
    await robin.press("leave-lobby", world.table)
    assert (await moderator.press("start")).refuses("Not everybody")
    assert not (await wren.press("start", world.table)).refusal
    for each in (wren, moderator):
        await new_game(each)
        assert chosen(world) == USUAL


async def test_the_last_choices_are_the_next_defaults_unless_the_server_has_its_own(world):
    (wren,) = await world.lobby(1, name="Tea", friends=True, seats=3)
    await change(world, "pace 8 hours", "invite-only on", "game cottage")
    await wren.press("hints on")
    await world.restart()
    assert "Tea" not in (await new_game(wren)).text
    assert chosen(world) == ("cottage", {}, 8 * HOUR, 3, 1, 1)
    await world.admin().command("garden-admin defaults", game="seedkeepers", pace="3 days")
    await wren.command("garden new", invite_only=False)
    assert chosen(world) == ("seedkeepers", {"friends": True}, 3 * DAY, 3, 0, 1)
    world.elsewhere(wren)
    await new_game(wren)
    assert chosen(world) == ("cottage", {}, 8 * HOUR, 3, 0, 1)
    await wren.command("garden privacy")
    await wren.press_each("ask-erase", "erase")
    await new_game(wren)
    assert chosen(world) == USUAL


@pytest.mark.parametrize("seats", [1, 8])
async def test_last_seats_that_do_not_suit_the_next_lobby_are_left_out(world, seats):
    (wren,) = await world.lobby(1, seats=seats)
    await wren.command("garden new", game="cottage")
    assert world.statuses[-1] == "lobby" and chosen(world)[3] is None


async def test_with_seats_the_host_is_not_told_to_press_start(world):
    wren, _ = await world.lobby(2, seats=3)
    await world.wait(5 * MINUTE)
    for each in (wren.panel, wren.dms[-1], world.table):
        assert each.says("starts by itself") and not each.says("Press **Start**")
    assert not wren.dms[-1].says("you can start the game")


async def test_the_board_the_line_and_the_thread_follow_the_lobby(world):
    await world.admin().command("garden-admin board")
    wren, watcher = world.player(), world.player()
    await watcher.press("watch", world.board)
    await wren.press("new", world.board)
    await wren.press_each("lobby-set invite-only on", "lobby-set pace 8 hours")
    line = next(each for each in world.messages() if each.text.startswith("🌱"))
    assert "8 hours" in line.text and line.says("by invitation")
    await rename(wren, "Tea")
    await rename(wren, "Cake")
    assert world.channel_of().name == "Tea"
    await world.wait(10 * MINUTE)
    assert world.channel_of().name == "Cake"
    assert world.board.says("By invitation") and not world.board.says("Open to join")
    assert watcher.told == []
    for switch in ("off", "on", "off"):
        await wren.press(f"lobby-set invite-only {switch}")
        await world.wait(5 * MINUTE)
    assert world.board.says("Open to join") and len(watcher.told) == 1
