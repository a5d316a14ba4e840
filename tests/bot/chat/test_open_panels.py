"""A waiting panel shows by itself that the wait is over."""

import pytest

from tests.bot.world import MINUTE


@pytest.fixture
async def waiting(world):
    """The first player, and the second, who has just opened their waiting page."""
    first, second = await world.game(2, game="cottage")
    assert (await second.play()).offers("play")
    return first, second


def shows_the_turn(panel):
    return panel.says("Your turn is due") and not panel.offers("play")


async def test_it_shows_the_turn_and_the_call_still_comes(world, waiting):
    first, second = waiting
    await first.turn()
    assert shows_the_turn(second.panel) and not second.buzzes
    await world.wait(2 * MINUTE)
    assert len(second.buzzes) == 1


async def test_a_press_on_it_drops_the_call_and_the_next_wait_is_followed_too(world, waiting):
    first, second = waiting
    await first.turn()
    await second.cottage_turn()
    assert shows_the_turn(first.panel) and not shows_the_turn(second.panel)
    await world.wait(5 * MINUTE)
    assert not second.buzzes
    await first.cottage_turn()
    assert shows_the_turn(second.panel)


@pytest.mark.parametrize("press", ["do", "log", "help", "set"])
@pytest.mark.long
async def test_it_never_changes_under_a_draft_or_another_page(waiting, press):
    first, second = waiting
    before = (await second.press(press)).everything
    await first.turn()
    assert second.panel.everything == before


async def test_only_the_newest_keeps_up_whatever_else_was_asked(waiting):
    first, second = waiting
    older, newer = second.panel, await second.play()
    await second.command("garden settings")
    await second.press("set motion off")
    await first.turn()
    assert shows_the_turn(newer) and not shows_the_turn(older)


@pytest.mark.parametrize("lapse", ["a quarter of an hour", "a restart"])
async def test_when_it_can_no_longer_be_edited_refresh_is_there(world, waiting, lapse):
    first, second = waiting
    await (world.restart() if lapse == "a restart" else world.wait(15 * MINUTE))
    await first.turn()
    assert not shows_the_turn(second.panel)
    assert shows_the_turn(await second.press("play"))


async def test_it_shows_a_new_round_and_then_the_end(world):
    players = await world.game(3)
    for player in players[:2]:
        await player.turn()
    assert all(each.panel.says("Your turn is done") for each in players[:2])
    await players[2].turn()
    assert not any(each.panel.says("Your turn is done") for each in players[:2])
    waiter = next(each for each in players if each.panel.offers("play"))
    await world.moderator().end()
    assert not waiter.panel.offers("do")
    await world.wait(2 * MINUTE)
    assert waiter.buzzes


async def test_somebody_who_has_left_is_shown_no_more(waiting):
    first, second = waiting
    panel = second.panel
    before = panel.everything
    await second.leave()
    await first.turn()
    assert panel.everything == before
