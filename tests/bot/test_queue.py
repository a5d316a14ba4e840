"""Queued picks."""

from tests.bot.world import DAY, HOUR


def from_nursery(number, player):
    return next(label for label in player.panel.options if label.startswith(f"Nursery {number}"))


async def test_the_first_haul_that_still_stands_is_taken_and_starts_the_clock(world):
    first, second, third = await world.game(3)
    await second.play()
    gone, kept = from_nursery(1, second), from_nursery(3, second)
    for label in (gone, kept, from_nursery(2, second)):
        await second.press(label)
    assert second.panel.private
    assert f"**1** · {gone}\n**2** · {kept}" in second.panel.text
    await world.restart()
    await world.wait(HOUR)
    await first.pick("Nursery 1")
    assert world.makers == ["player", "queue"]
    (notice,) = second.dms
    assert f"You took {kept.split(' · ')[1]} from Nursery 3" in notice.text
    assert "Plant your" in notice.text
    assert f"due <t:{world.now + DAY}:R>" in notice.text
    await first.tend()
    assert world.picker([first, second, third]) is third


async def test_if_none_stands_i_am_asked_to_pick(world):
    first, second = await world.game(2)
    await second.play()
    await second.press(from_nursery(1, second))
    await world.wait(HOUR)
    await first.pick("Nursery 1")
    assert world.makers == ["player"]
    assert "Your pick" in second.dms[-1].text


async def test_a_cleared_queue_takes_nothing(world):
    first, second = await world.game(2)
    await second.play()
    await second.press(from_nursery(2, second))
    await second.press("Clear queue")
    await first.pick("Nursery 1")
    assert world.makers == ["player"]


async def test_queueing_as_my_turn_arrives_asks_me_to_confirm(world):
    first, second = await world.game(2)
    await second.play()
    await first.pick("Nursery 1")
    assert "Confirm" in (await second.press(from_nursery(2, second))).buttons
    assert world.makers == ["player"]
