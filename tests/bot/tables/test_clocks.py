"""Deadlines, stand-ins, being away, sleep and downtime."""

import pytest

from tests.bot.reading import WARNING, numbers, says, times
from tests.bot.world import DAY, HOUR, MINUTE

ASLEEP = "Asleep until somebody presses a button."


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [("10 minutes", 600), ("8 hours", 8 * HOUR), (None, DAY), ("3 days", 3 * DAY)],
)
@pytest.mark.long
async def test_pick_and_tend_share_a_deadline_at_which_a_stand_in_plays(world, pace, seconds):
    first, _ = await world.game(2, **({"pace": pace} if pace else {}))
    due = world.now + seconds
    await world.wait(seconds // 2)
    await first.pick()
    await first.press("do plant 5-5")
    assert first.panel.times == times(world.table.line_of(first)) == [due]
    await world.wait(seconds // 2 - 1)
    assert world.makers == ["player"]
    await world.wait(1)
    assert world.makers == ["player", "stand-in"]
    assert world.moves[1]["plant"][0] == [5, 5]
    assert first.name in world.table.line("⏰")
    assert numbers((await first.play()).line("⏰")) == [1]


async def play_while_awaited(world, player, players, most=4):
    for _ in range(most):
        await world.wait(2 * MINUTE)
        if world.picker(players) is not player:
            return
        await player.turn()


async def miss_a_turn(world, absent, present):
    await play_while_awaited(world, present, [absent, present])
    await world.wait(DAY)


@pytest.mark.long
async def test_after_two_missed_turns_the_stand_in_plays_at_once_until_they_are_back(world):
    absent, present = await world.game(2)
    for _ in range(2):
        await miss_a_turn(world, absent, present)
    told = len(absent.dms)
    await play_while_awaited(world, present, [absent, present], most=2)
    assert world.makers.count("stand-in") >= 6
    assert len(absent.dms) == told
    await absent.play()
    assert says(world.table.line_of(absent), "stand-in plays")
    await absent.press("back")
    await play_while_awaited(world, present, [absent, present])
    assert world.picker([absent, present]) is absent


@pytest.mark.long
async def test_a_turn_made_in_between_starts_the_count_again(world):
    players = flaky, steady = await world.game(2)
    await miss_a_turn(world, flaky, steady)
    await play_while_awaited(world, steady, players)
    await flaky.turn()
    await miss_a_turn(world, flaky, steady)
    assert world.makers.count("stand-in") == 4
    assert not world.table.says("stand-in plays")
    assert not world.table.offers("back")


@pytest.mark.parametrize(("players", "options"), [(1, {}), (2, {"pace": "no clock"})])
@pytest.mark.long
async def test_without_a_clock_nothing_is_played_for_anyone(world, players, options):
    await world.game(players, **options)
    assert world.table.times == []
    await world.wait(8 * DAY)
    assert world.makers == []
    assert world.table.says(ASLEEP)


async def test_without_a_clock_the_others_can_go_on_after_three_days(world):
    _, second = await world.game(2, pace="no clock")
    assert not (await second.play()).offers("go-on")
    await world.wait(3 * DAY)
    assert (await second.press("go-on", world.table)).offers("do choose")


async def test_a_table_that_nobody_moves_sleeps_and_wakes_on_a_press(world):
    first, second = await world.game(2, pace="10 minutes")
    await world.wait(40 * MINUTE)
    assert world.table.says(ASLEEP)
    requests = len(world.env.http_requests)
    await world.wait(29 * DAY)
    assert len(world.makers) == 8
    assert len(world.env.http_requests) == requests
    await first.command("garden new")
    assert world.statuses == ["playing", "lobby"]
    assert (await second.play()).offers("do choose")
    await world.wait(2 * MINUTE)
    assert not world.table.says(ASLEEP)


async def test_a_spectators_press_gives_everybody_another_turn(world):
    await world.game(2, pace="10 minutes")
    await world.wait(DAY)
    await world.player().press("show", world.table)
    assert world.table.times == [world.now + 10 * MINUTE]
    assert len(world.makers) == 8


async def test_a_table_asleep_for_thirty_days_can_be_replaced(world):
    await world.game(2, pace="10 minutes")
    await world.wait(30 * DAY + 40 * MINUTE)
    assert (await world.player().command("garden new")).says("lobby is open")
    assert world.statuses == ["ended", "lobby"]


async def test_a_game_waits_for_somebody_away_with_their_time_kept(world):
    first, _ = await world.game(2)
    await world.wait(6 * HOUR)
    await first.command("garden away", days=5)
    assert times(world.table.line_of(first)) == [world.now + 5 * DAY]
    assert world.table.says("away, back")
    await world.wait(5 * DAY + 18 * HOUR - 1)
    assert world.makers == []
    await world.wait(1)
    assert world.makers == ["stand-in"] * 2


@pytest.mark.long
async def test_a_game_waits_fourteen_days_in_all_and_an_early_return_is_refunded(world):
    first, _ = await world.game(2)
    await first.command("garden away", days=14)
    await world.wait(4 * DAY)
    await first.command("garden away", days=0)
    assert world.now + DAY in world.table.times
    await first.command("garden away", days=14)
    await world.wait(11 * DAY - 1)
    assert world.makers == []
    await world.wait(1)
    assert world.makers == ["stand-in"] * 2


async def test_somebody_away_is_told_of_their_turn_when_they_return(world):
    first, second = await world.game(2)
    await second.command("garden away", days=2)
    await first.turn()
    await world.wait(2 * DAY - 1)
    assert second.buzzes == []
    await world.wait(1)
    assert len(second.buzzes) == 1


async def test_the_others_can_vote_to_go_on(world):
    first, second, third = await world.game(3)
    await first.command("garden away", days=9)
    assert (await first.press("go-on", world.table)).refuses("for the others")
    await second.press("go-on", world.table)
    assert world.makers == []
    vote = world.table.control("go-on 0")
    assert first.name in vote.label
    assert numbers(vote.label) == [1, 2]
    await third.press(vote, world.table)
    assert world.makers == ["stand-in"] * 2


async def test_a_stand_in_covers_a_break_and_the_table_wakes_when_it_ends(world):
    first, second = await world.game(2)
    await first.command("garden away", days=3, games="stand-in")
    assert world.makers == ["stand-in"] * 2
    await second.command("garden away", days=2, games="stand-in")
    assert world.table.says(ASLEEP)
    await world.wait(2 * DAY)
    assert world.picker([first, second]) is second
    assert world.now + DAY in world.table.times


async def test_downtime_is_charged_to_nobody_and_sends_no_burst(world):
    first, _ = await world.game(2)
    await world.wait(6 * HOUR)
    await world.restart(down=5 * DAY)
    assert world.makers == []
    assert len(first.dms) == 1
    assert world.table.times == [world.now + 18 * HOUR]
    await world.wait(18 * HOUR)
    assert world.makers == ["stand-in"] * 2


@pytest.mark.parametrize("moves", [True, False])
async def test_after_downtime_the_table_waits_for_a_move_that_is_being_made(world, moves):
    first, _ = await world.game(2)
    due = world.now + DAY
    await world.wait(10 * MINUTE)
    await world.restart(down=20 * MINUTE)
    assert (await first.play()).times == [due + 20 * MINUTE]
    assert times(world.table.line_of(first)) == [due]
    await (first.pick() if moves else world.wait(90))
    assert times(world.table.line_of(first)) == [due + 20 * MINUTE]


async def test_that_wait_does_not_shorten_the_one_before_an_old_table_is_posted_anew(world):
    first, _ = await world.game(2)
    await world.wait(10 * MINUTE)
    await world.restart(down=2 * HOUR)
    old = world.table.id
    await first.play()
    await world.wait(80)
    await first.pick()
    await world.wait(80)
    assert world.table.id == old
    await world.wait(10)
    assert world.table.id != old


async def test_time_cut_off_from_discord_is_downtime_too(world):
    first, _ = await world.game(2, pace="10 minutes")
    await world.wait(4 * MINUTE)
    await world.in_its_time(world.env.bot.on_shard_disconnect(0))
    await world.wait(HOUR)
    assert (await first.play()).times == [world.now + 6 * MINUTE]
    assert world.makers == []


@pytest.mark.parametrize("early", [True, False])
async def test_a_deadline_that_falls_as_its_player_presses_makes_one_move(world, early):
    first, _ = await world.game(2, pace="10 minutes")
    await first.pick()
    await first.plant()
    water = first.panel.control("do water").id
    if early:
        # The time is up, but the alarm has yet to be heard.
        world.env.backend.advance_clock(10 * MINUTE)
        result = first.send_press(water, first.panel)
        await world.env.settle()
        assert result.acknowledged
    else:
        await world.wait(10 * MINUTE)
        await first.press_id(water)
    (_, (maker,)) = world.sql("SELECT made_by FROM moves WHERE seat = 0 ORDER BY number")
    assert (maker == "stand-in") == first.panel.refuses("That was for an earlier step")
    assert early or maker == "stand-in"


@pytest.mark.parametrize("pace", ["1 day", "no clock"])
@pytest.mark.long
async def test_a_turn_that_began_before_a_break_is_recalled_once_on_return(world, pace):
    first, _ = await world.game(2, pace=pace)
    await world.wait(HOUR)
    await first.command("garden away", days=5)
    await world.wait(5 * DAY)
    assert [says(each, "still your turn") for each in first.buzzes] == [False, True]
    assert not world.table.offers("go-on")
    await world.wait(22 * HOUR)
    assert len(first.buzzes) == 2


@pytest.mark.long
async def test_a_break_says_which_games_will_not_wait_for_all_of_it(world):
    first, _ = await world.game(2)
    assert WARNING not in (await first.command("garden away", days=12)).text
    await world.wait(12 * DAY)
    warning = (await first.command("garden away", days=5)).text.partition(WARNING)[2]
    assert numbers(warning.partition(world.channel.mention)[2])[0] == 2
