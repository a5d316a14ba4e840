"""A table that cannot be read spoils nothing else."""

import json
import logging

import pytest

from tests.bot.world import DAY, HOUR, MINUTE

FIRST = "(SELECT min(id) FROM tables)"
DAMAGE = {
    "no JSON": f"UPDATE moves SET move = '{{\"seat' WHERE number = 1 AND table_id = {FIRST}",
    "no UTF-8": f"UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE table_id = {FIRST}",
    "illegal": f"UPDATE moves SET move = '{{}}' WHERE number = 1 AND table_id = {FIRST}",
    "draft": f"UPDATE seats SET draft = 'x' WHERE table_id = {FIRST}",
    "game": f"UPDATE tables SET game = 'chess' WHERE id = {FIRST}",
    "deal": f"UPDATE tables SET setup = '[1]' WHERE id = {FIRST}",
}


def game_rows(world):
    return [
        world.sql(f"SELECT number, hex(move) FROM moves WHERE table_id = {FIRST}"),
        world.sql(f"SELECT draft, turn, deadline FROM seats WHERE table_id = {FIRST}"),
        world.sql(f"SELECT game, setup FROM tables WHERE id = {FIRST}"),
    ]


async def damaged(world, damage="no JSON"):
    players = await world.game(2)
    await players[0].turn()
    await world.wait(HOUR)
    await world.stop()
    world.sql(DAMAGE[damage])
    await world.restart()
    return players


@pytest.mark.long
@pytest.mark.parametrize("damage", DAMAGE)
async def test_it_is_left_untouched_told_once_and_can_be_ended(world, caplog, damage):
    first, second = await damaged(world, damage)
    before = game_rows(world)
    assert (await second.command("garden games")).says("Set aside")
    assert (await second.play()).refuses("set aside")
    for command in ("garden daily", "garden help", "garden settings"):
        assert not (await second.command(command)).refusal
    (file,) = (await second.command("garden privacy")).files.values()
    assert len(json.loads(file)["games"]) == 2
    await world.wait(3 * DAY)
    await world.restart()
    await world.wait(3 * DAY)
    assert [sum("set it aside" in each for each in p.buzzes) for p in (first, second)] == [1, 1]
    assert sum(each.levelno >= logging.WARNING for each in caplog.records) == 1
    guest = first if second is world.host else second
    assert (await guest.command("garden end")).refuses("Only its host")
    moderator = world.moderator()
    await moderator.end()
    await world.wait(5 * MINUTE)
    assert world.statuses[0] == "ended" and moderator.name in guest.buzzes[-1]
    assert game_rows(world) == before
    await world.game([first, second])
    assert (await world.picker([first, second]).play()).offers("do choose")


async def test_its_players_can_erase_their_data(world):
    first, _ = await damaged(world)
    await first.command("garden privacy")
    assert (await first.press_each("ask-erase", "erase")).says("Your data is erased")
    assert (
        world.sql("SELECT * FROM seats WHERE user_id = ? OR name = ?", first.id, first.name) == []
    )


async def test_once_mended_it_goes_on_with_no_time_charged(world):
    players = await world.game(2)
    await players[0].turn()
    ((move,),), left = world.sql("SELECT move FROM moves WHERE number = 1"), DAY
    await world.stop()
    world.sql(DAMAGE["no JSON"])
    await world.restart()
    await players[1].play()
    await world.wait(5 * DAY)
    world.sql("UPDATE moves SET move = ? WHERE number = 1", move)
    await world.restart()
    assert world.makers == ["player"] * 2
    assert abs(world.seat(players[1], "deadline") - world.now - left) < MINUTE
    assert (await players[1].play()).offers("do choose")


async def test_a_half_made_turn_that_cannot_be_finished_sets_its_table_aside(world):
    first, _ = await world.game(2)
    await first.command("garden settings", notify="neither")
    await first.pick()
    world.sql("UPDATE seats SET draft = '{\"plant\":[[3,3]]}' WHERE number = 0")
    await world.wait(2 * DAY)
    await world.restart()
    assert (await first.play()).refuses("set aside")
    assert world.makers == ["player"]


async def test_a_finished_game_that_cannot_be_read_spoils_no_list(world):
    players = await world.game(2)
    await world.play_out(players)
    world.sql(DAMAGE["no JSON"])
    await world.restart()
    for command in ("history", "stats", "privacy", "help", "new"):
        assert not (await players[0].command(f"garden {command}")).refusal
