"""Being told once, at a decent hour."""

from tests.bot.reading import says, times
from tests.bot.world import DAY, HOUR, MINUTE


async def settled_game(world, players=2, **options):
    """A game whose first player has picked, with everybody's presses long past."""
    players = await world.game(players, **options)
    await players[0].play()
    await players[0].press("do choose")
    await world.wait(MINUTE)
    return players


async def test_one_dm_and_one_reminder_at_four_fifths_of_the_time(world):
    first, second = await settled_game(world)
    await first.press("do take")
    await first.tend()
    (notice,) = second.dms
    assert notice.says("it is your turn")
    assert world.now + DAY in notice.times
    assert not notice.silent
    await world.wait(DAY * 4 // 5 - 1)
    assert len(second.buzzes) == 1
    await world.wait(1)
    (reminder,) = second.dms
    assert reminder.says("still your turn")
    await world.wait(DAY // 5 - 1)
    assert len(second.buzzes) == 2
    assert second.mentions == []


async def test_a_mention_pings_that_player_alone(world):
    first, second = await settled_game(world)
    await second.command("garden settings", notify="mention")
    await world.wait(MINUTE)
    await first.press("do take")
    (mention,) = second.mentions
    assert second.dms == []
    allowed = [
        r.json["allowed_mentions"] for r in world.env.http_requests if "nonce" in (r.json or {})
    ]
    assert allowed[-1] == {"users": [second.id], "parse": []}
    assert all(each == {"parse": []} for each in allowed[:-1])
    assert (await second.press("play", mention)).offers("do choose")


async def test_neither_means_nothing(world):
    first, second = await settled_game(world)
    await second.command("garden settings")
    await second.press("set notify neither")
    await first.press("do take")
    await world.wait(DAY - 1)
    assert second.buzzes == []


async def test_a_notice_waits_two_minutes_for_somebody_who_is_here(world):
    first, second = await settled_game(world)
    await second.play()
    await first.press("do take")
    await world.wait(2 * MINUTE - 1)
    assert second.buzzes == []
    await world.wait(1)
    assert len(second.buzzes) == 1


async def test_a_waiting_notice_is_dropped_when_they_act(world):
    first, second = await settled_game(world)
    await second.play()
    await first.press("do take")
    await second.pick()
    await world.wait(HOUR)
    assert second.buzzes == []


async def test_quiet_hours_hold_the_notice_and_stop_the_clock(world):
    first, second = await settled_game(world, pace="8 hours")
    # The simulated day begins at midnight UTC, which is 1:00 in Berlin.
    await second.command("garden settings", time_zone="berlin", quiet_from=23, quiet_until=8)
    midnight = world.now - world.now % DAY
    await first.press("do take")
    await first.tend()
    assert times(world.table.line_of(second)) == [midnight + 15 * HOUR]
    await world.wait(midnight + 7 * HOUR - 1 - world.now)
    assert second.buzzes == []
    await world.wait(1)
    assert len(second.buzzes) == 1


async def test_a_nudge_is_once_a_turn_and_not_at_its_start(world):
    first, second = await world.game(2)
    assert (await second.press("nudge", world.table)).refuses("only just begun")
    await world.wait(HOUR)
    assert (await first.press("nudge", world.table)).refuses("nobody but you")
    assert (await world.player().press("nudge", world.table)).refuses("no seat")
    await second.press("nudge", world.table)
    assert (await second.press("nudge", world.table)).refuses("nudged already")
    assert [says(each, "nudge you") for each in first.buzzes] == [False, True]
