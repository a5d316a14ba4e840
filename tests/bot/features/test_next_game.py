"""From one game to the next in one panel."""

import pytest

from tests.bot.reading import numbers, says
from tests.bot.world import HOUR, MINUTE


async def waiting_in(world, *paces):
    """Wren's turn has come at a table of each pace. Returns their channels too."""
    players, channels = [world.player(), world.player()], []
    for pace in paces:
        world.channel = world.guild.create_text_channel(f"garden-{len(channels)}")
        channels.append(world.channel)
        first, _ = await world.game(players, pace=pace, game="cottage")
        if first is not players[0]:
            await first.turn()
    await world.wait(5 * MINUTE)
    return *players, channels


def shown(panel, channels):
    (number,) = (n for n, each in enumerate(channels) if f"<#{each.id}>" in panel.text)
    return number


@pytest.mark.long
async def test_five_turns_are_taken_in_one_dm_with_the_longest_wait_first(world):
    wren, _, channels = await waiting_in(world, "3 days", "no clock", "8 hours", "1 day", "3 days")
    assert len(wren.dms) == 5
    listed = (await wren.command_in_dm("garden games")).text
    assert sorted(range(5), key=lambda n: listed.index(str(channels[n].id))) == [0, 1, 2, 3, 4]
    wren.panel = panel = next(each for each in wren.dms if shown(each, channels) == 4)
    order = []
    for left in (4, 3, 2, 1):
        await wren.cottage_turn()
        assert numbers(panel.control("next").label) == [left]
        order.append(shown(await wren.press("next"), channels))
        assert len(wren.dms) == left
    assert says((await wren.cottage_turn()).control("next").label, "to plan")
    assert order == [0, 1, 2, 3]
    assert [each.id for each in wren.dms] == [panel.id]


async def test_lively_games_do_not_keep_it_from_the_one_with_no_clock(world):
    wren, robin, channels = await waiting_in(world, "no clock", "1 day", "1 day")
    await wren.turn()
    order = []
    for _ in range(3):
        order.append(shown(await wren.press("next"), channels))
        world.channel = channels[order[-2] if len(order) > 1 else 2]
        await robin.turn()
        await world.wait(MINUTE)
        await wren.cottage_turn()
    assert order == [0, 1, 2]


async def test_a_turn_in_its_last_hour_goes_first(world):
    wren, _, channels = await waiting_in(world, "no clock", "8 hours", "1 day")
    await world.wait(7 * HOUR)
    await wren.turn()
    assert shown(await wren.press("next"), channels) == 1


async def test_a_dm_that_has_moved_on_is_not_removed_by_its_old_table(world):
    wren, robin, channels = await waiting_in(world, "1 day", "1 day")
    wren.panel = panel = next(each for each in wren.dms if shown(each, channels) == 1)
    await wren.cottage_turn()
    await wren.press("next")
    await robin.turn()
    await world.wait(HOUR)
    assert [(each.id == panel.id, shown(each, channels)) for each in wren.dms] == [
        (True, 0),
        (False, 1),
    ]


async def test_in_the_channel_it_replaces_that_tables_dm_too(world):
    wren, _, channels = await waiting_in(world, "1 day", "1 day")
    await wren.turn()
    assert shown(await wren.press("next"), channels) == 0
    assert [shown(each, channels) for each in wren.dms] == [1]


async def test_a_next_game_that_is_no_longer_waiting_says_so(world):
    wren, _, channels = await waiting_in(world, "1 day", "1 day")
    done = await wren.turn()
    world.channel = channels[0]
    await wren.turn()
    answer = await wren.press("next", done)
    assert answer.says("No other game is waiting") and not answer.offers("next")


async def test_it_is_offered_when_one_turn_ends_and_the_next_begins_but_not_for_a_lesson(world):
    (wren,) = await world.game(1)
    await wren.command("garden tutorial")
    assert not (await wren.turn()).offers("next")
    await wren.command("garden daily")
    assert not (await wren.play()).offers("next")
    assert numbers((await wren.turn()).control("next").label) == [1]
    assert (await wren.press("next")).says("The daily garden closes")


async def test_the_list_has_each_deadline_my_place_and_whether_i_am_away(world):
    first, second = await world.game(2)
    await world.play_out([first], until=lambda table: table.progress.round == 7)
    places = []
    for each in (first, second):
        listed = await each.command("garden games")
        assert listed.times == world.table.times
        places.append(numbers(listed.line("-# "))[-3:])
    assert sorted(places, reverse=True)[0][1:] == [1, 2] and {p[1] for p in places} == {1, 2}
    await first.command("garden away", days=2)
    assert (await first.command("garden games")).says("You are away, and back")
