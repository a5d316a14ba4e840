"""Queued picks."""

from tests.bot.world import DAY, HOUR


async def test_the_first_haul_that_still_stands_is_taken_and_starts_the_clock(world):
    first, second, third = await world.game(3)
    await second.play()
    gone, kept = second.panel.control("do queue 1-"), second.panel.control("do queue 3-")
    await second.press_each(gone, kept, "do queue 2-")
    assert second.panel.private
    assert gone.label in second.panel.line("**1**")
    assert kept.label in second.panel.line("**2**")
    await world.restart()
    await world.wait(HOUR)
    await first.pick("do choose 1-")
    assert world.makers == ["player", "queue"]
    (notice,) = second.dms
    assert kept.name.startswith("do queue {source}-{plant}-".format_map(world.moves[-1]))
    assert f"Your queue took {kept.label.split(' · ')[1]} from Nursery 3" in notice.text
    assert f"Queued haul 1 failed: {first.name} took the" in notice.text
    assert world.now + DAY in notice.times
    await first.tend()
    assert world.picker([first, second, third]) is third
    assert (await second.press("play", notice)).offers("do plant")


async def test_if_none_stands_i_am_asked_to_pick(world):
    first, second = await world.game(2)
    await second.play()
    await second.press("do queue 1-")
    await world.wait(HOUR)
    await first.pick("do choose 1-")
    assert world.makers == ["player"]
    assert second.dms[-1].offers("do choose")


async def test_a_cleared_queue_takes_nothing(world):
    first, second = await world.game(2)
    await second.play()
    await second.press("do queue 2-")
    await second.press("do unqueue")
    await first.pick("do choose 1-")
    assert world.makers == ["player"]


async def test_queueing_as_my_turn_arrives_asks_me_to_confirm(world):
    first, second = await world.game(2)
    await second.play()
    await first.pick("do choose 1-")
    assert (await second.press("do queue 2-")).offers("do take 2-")
    assert world.makers == ["player"]
