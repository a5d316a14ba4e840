"""The table message: one to a channel, edited while it is fresh."""

import pytest

from tests.bot.reading import says
from tests.bot.world import HOUR, MINUTE


def limited(requests):
    """Answers to interactions are exempt from the bot's rate limit."""
    return [each for each in requests if not each.path.startswith(("/interactions", "/webhooks"))]


async def finish_round(world, players):
    for _ in players:
        player = world.picker(players)
        await player.turn()


async def test_a_fresh_table_is_edited_and_an_old_one_reposted_once_its_player_is_done(world):
    first, second, _ = await world.game(3)
    table = world.table.id
    await first.turn()
    assert world.table.id == table
    await world.wait(2 * HOUR)
    await second.pick()
    await second.plant()
    assert world.table.id == table
    await second.tend()
    (reposted,) = world.messages()
    assert reposted.id > table
    assert reposted.silent


async def test_a_repost_is_held_back_only_briefly(world):
    first, second = await world.game(2)
    await world.wait(2 * HOUR)
    await first.pick()
    await world.wait(90)
    assert world.picker([first, second]) is second


@pytest.mark.long
@pytest.mark.parametrize("between", [2 * MINUTE, 2 * HOUR])
async def test_a_pick_costs_four_requests_at_most_and_a_tend_one(world, between):
    players = await world.game(3)
    await finish_round(world, players)
    await world.wait(2 * MINUTE)
    log = world.env.http_requests
    start = len(log)
    for number in range(6):
        await world.wait(between)
        player, before = world.picker(players), len(log)
        await player.pick()
        await world.wait(between)
        assert len([each for each in limited(log[before:]) if "@me" not in each.path]) <= 4
        before = len(log)
        await player.tend()
        # A round's last tend also opens the next: its summary, and the first pick's table and DM.
        assert len(limited(log[before:])) <= (1 if number % 3 < 2 else 5)
    summaries = 2
    assert len([r for r in limited(log[start:]) if "@me" not in r.path]) <= 6 * 4 + 6 + summaries
    assert sum("@me" in each.path for each in log if each.method == "POST") <= len(players)


async def test_a_deleted_table_message_comes_back_with_the_next_move(world):
    first, _ = await world.game(2)
    await first.pick()
    world.env.backend.delete_message(world.channel.id, world.table.id)
    await first.tend()
    assert says(world.table.line_of(first), "tended")


async def test_the_table_is_brought_back_and_the_old_one_removed(world):
    first, _ = await world.game(2)
    old = world.table
    await first.command("garden table")
    (table,) = world.messages()
    assert table.id > old.id
    assert table.silent


async def test_commands_say_when_there_is_no_game(world):
    wren = world.player()
    for name in ("garden table", "garden show", "garden end", "garden leave", "pick"):
        assert (await wren.command(name)).refuses("no game here")
    assert (await wren.command("garden games")).says("no game going")
