"""An allowance counts what was used, whatever somebody does and undoes."""

from dataclasses import replace
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.screens.pushes import time_left
from bot.tables.flow import seating, settling, votes
from bot.tables.model.visitor import Visitor
from tests.bot.helpers import erase, pause, resume
from tests.bot.reading import numbers, says, times
from tests.bot.steps import table_of
from tests.bot.world import DAY, HOUR, MINUTE


async def game_at(world, hour, players=2, **options):
    """It begins at that hour of the UTC day."""
    await world.wait((hour * HOUR - MINUTE - world.now) % DAY)
    return await world.game(players, **options)


async def quiet(player, begins, ends):
    await player.command("garden settings", quiet_from=begins, quiet_until=ends)


async def test_breaks_and_quiet_hours_that_are_undone_gain_nothing(world):
    first, _ = await game_at(world, 12)
    due = world.now + DAY
    for _ in range(6):
        await first.command("garden away", days=1)
        await quiet(first, 22, 8)
        await first.command("garden away", days=0)
        await quiet(first, 0, 0)
    assert world.seat(first, "deadline") == due


async def test_quiet_hours_set_before_a_break_take_nothing_from_the_time_left(world):
    first, _ = await game_at(world, 6)
    await world.wait(16 * HOUR)
    await quiet(first, 22, 7)
    await first.command("garden away", days=1)
    await world.wait(DAY)
    assert world.seat(first, "deadline") == world.now + 17 * HOUR


async def test_quiet_hours_apply_to_the_turn_in_which_they_are_set(world):
    first, _ = await game_at(world, 5)
    due = world.now + DAY + 10 * HOUR
    await world.wait(7 * HOUR)
    await quiet(first, 22, 8)
    assert world.table.times == first.dms[-1].times == [due]
    await world.wait(due - world.now - 1)
    assert world.makers == [] and says(first.buzzes[-1], "still your turn")
    await world.wait(1)
    assert world.makers == ["stand-in"] * 2


@pytest.mark.long
async def test_following_the_night_around_the_world_gains_ten_hours_a_day(world):
    first, _ = await game_at(world, 0)
    began = world.now
    while not world.makers:
        hour = world.now // HOUR % 24
        await quiet(first, hour, (hour + 10) % 24)
        await world.wait(2 * HOUR)
    assert world.now - began == DAY + 20 * HOUR


async def test_short_breaks_do_not_put_off_the_offer_to_go_on(world):
    first, second = await world.game(2, pace="no clock")
    await world.wait(DAY * 5 // 2)
    await first.command("garden away", days=1)
    await first.command("garden away", days=0)
    assert not world.table.offers("go-on")
    await world.wait(DAY // 2)
    assert (await second.press("go-on", world.table)).offers("do")


@pytest.mark.long
@pytest.mark.parametrize("erasing", [False, True])
async def test_leaving_and_returning_gives_no_second_fortnight(world, erasing):
    first, second = await world.game(2)
    await first.command("garden away", days=13)
    await world.wait(13 * DAY)
    await (erase(first) if erasing else first.leave())
    await first.press("take", world.table)
    while world.seat(second, "turn") and not world.seat(first, "turn"):
        await second.turn()
    made = len(world.makers)
    await first.command("garden away", days=14)
    await world.wait(2 * DAY)
    assert "stand-in" in world.makers[made:]


async def test_erasing_gives_no_second_seat(world):
    first, second, _ = await world.game(3)
    await erase(first)
    await second.leave()
    assert (await first.press("take 1", world.table)).refuses("another seat")


async def lose_four_days(world, how):
    if how == "downtime":
        await world.restart(down=4 * DAY)
    elif how == "pause":
        admin = await pause(world)
        await world.wait(4 * DAY)
        await resume(admin)
    else:
        world.remove_bot()
        await world.wait(4 * DAY)
        world.invite_bot()
    await world.wait(2 * MINUTE)


HALTS = ["downtime", "pause", "removal"]


@pytest.mark.parametrize("how", HALTS)
@pytest.mark.long
async def test_lost_time_counts_towards_no_offer_to_go_on(world, how):
    await world.game(2, pace="no clock")
    await lose_four_days(world, how)
    await world.wait(3 * DAY - HOUR)
    assert not world.table.offers("go-on")
    await world.wait(HOUR)
    assert world.table.offers("go-on")


@pytest.mark.long
@pytest.mark.parametrize("how", HALTS)
async def test_lost_time_counts_towards_no_fortnight(world, how):
    first, _ = await world.game(2)
    await first.command("garden away", days=14)
    await lose_four_days(world, how)
    await first.command("garden away", days=14)
    await world.wait(15 * DAY - HOUR)
    assert world.makers == []


@pytest.mark.long
@pytest.mark.parametrize("how", HALTS)
async def test_lost_time_counts_towards_no_offer_of_a_seat(world, how):
    absent, present = await world.game(2, pace="3 days")
    while not world.seat(absent, "offer_from"):
        await (present.turn() if world.seat(present, "turn") else world.wait(3 * DAY))
    await lose_four_days(world, how)
    assert not world.table.offers("offer")
    await world.wait(DAY)
    assert world.table.offers("offer")


async def test_downtime_brings_no_sleeping_game_nearer_to_being_replaced(world):
    await world.game(2, pace="10 minutes")
    await world.wait(DAY)
    await world.restart(down=30 * DAY)
    await world.player().command("garden new")
    assert world.statuses == ["playing", "lobby"]


async def test_no_press_wakes_a_game_whose_server_has_removed_the_bot(world):
    first, _ = await world.game(2)
    await world.wait(5 * MINUTE)
    (dm,) = first.dms
    world.remove_bot()
    await world.wait(HOUR)
    assert (await first.press("do", dm)).refuses("I was removed from this game's server")
    await world.wait(3 * DAY)
    assert world.makers == []
    world.invite_bot()
    await world.wait(MINUTE)
    assert world.seat(first, "deadline") and says(first.buzzes[-1], "it is your turn")


@pytest.mark.parametrize("going_on", [False, True])
async def test_somebody_who_is_away_has_a_vote_on_ending(world, going_on):
    away, other = await world.game(2)
    await away.command("garden away", days=14)
    if going_on:
        await other.press("go-on", world.table)
    assert (await other.end()).says("Your vote is in")
    await world.wait(HOUR)
    assert world.statuses == ["playing"]
    assert not any(says(each, "a vote to end the game") for each in away.buzzes)
    await away.end()
    assert world.statuses == ["ended"]


async def test_coming_back_for_a_moment_wipes_no_vote_to_go_on(world):
    away, second, third = await world.game(3)
    await away.command("garden away", days=14)
    await second.press("go-on", world.table)
    await away.command("garden away", days=0)
    await away.command("garden away", days=14)
    await third.press("go-on", world.table)
    assert world.makers == ["stand-in"] * 2


@pytest.mark.long
async def test_a_game_with_no_clock_counts_a_whole_fortnight_in_which_nobody_presses(world):
    away, _ = await world.game(2, pace="no clock")
    await away.command("garden away", days=14)
    await world.wait(14 * DAY + HOUR)
    assert world.seat(away, "waited") == 14 * DAY and "💤" not in world.table.text


async def test_a_mention_that_gives_the_time_left_goes_with_a_pause(world):
    first, second = await world.game(2)
    await second.command("garden settings", notify="mention")
    await world.wait(5 * MINUTE)
    await first.pick()
    assert second.mentions
    await pause(world)
    assert not second.mentions


async def test_a_moderator_ends_a_game_that_waits(world):
    away, _ = await world.game(2)
    await away.command("garden away", days=14)
    await world.moderator().end()
    assert world.statuses == ["ended"]


async def test_a_call_that_is_held_as_a_break_begins_comes_after_it(world):
    first, second = await world.game(2)
    await second.play()
    await first.pick()
    await second.command("garden away", days=2)
    await world.wait(2 * DAY - 1)
    assert second.buzzes == []
    await world.wait(1)
    (call,) = second.buzzes
    assert call.endswith("with 24 hours left.")


async def test_everybody_who_waits_reads_who_is_away_and_until_when(world):
    first, second, third = await world.game(3)
    await first.command("garden away", days=5)
    back = world.now + 5 * DAY
    for screen in (await second.play(), await second.command("garden games")):
        line = screen.line(first.name)
        assert says(line, "away, back") and times(line) == [back]
    await second.press("go-on", world.table)
    assert f"{first.name} (away, back in 5 days)" in third.buzzes[-1]
    assert back in third.dms[-1].times


async def test_a_dm_says_no_time_left_during_a_pause(world):
    first, _ = await world.game(2)
    await world.wait(5 * MINUTE)
    assert "24 hours left" in first.dms[-1].text
    await pause(world)
    (dm,) = first.dms
    assert dm.says("has paused this game") and "hours left" not in dm.text and not dm.times


@pytest.mark.parametrize(
    ("seconds", "told"), [(3 * DAY - 2 * MINUTE, 3), (8 * HOUR - 2 * MINUTE, 8), (96 * MINUTE, 2)]
)
def test_time_left_is_rounded_as_discord_rounds_a_deadline(seconds, told):
    assert numbers(time_left(seconds)) == [told]


ZONES = ("UTC", "Europe/Berlin", "Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata")
STEP = 30 * MINUTE


def do_or_undo(table, rng):
    seat = table.seats[0]
    person = table.person(seat)
    deed = rng.choice(("away", "back", "quiet", "no quiet", "zone", "leave"))
    if deed in ("away", "back"):
        person.away_until = table.now + (deed == "away") * rng.choice((1, 3, 14)) * DAY
    elif deed in ("quiet", "no quiet"):
        person.quiet_from = rng.randrange(24)
        person.quiet_until = (person.quiet_from + (deed == "quiet") * rng.randint(6, 10)) % 24
    elif deed == "zone":
        person.time_zone = rng.choice(ZONES)
    else:
        seating.abandon(table, seat)
        visitor = replace(Visitor(person.user_id, seat.name), let_in_at=table.row.id)
        seating.take(table, visitor, 0)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_done_and_undone_a_clock_keeps_its_bounds(seed):
    rng = Random(seed)
    pace = rng.choice((8 * HOUR, DAY, 3 * DAY, None))
    table = table_of("cottage", 2, rng, pace=pace)
    seat = table.seats[0]
    person, waited = table.person(seat), 0
    # For each half hour of the turn, whether the clock ran, stood for quiet hours, or waited.
    was = []
    settling.settle(table)
    while not table.moves and (pace or seat.paused_until or not votes.holding_up(table)):
        if rng.random() < 0.15:
            do_or_undo(table, rng)
            settling.settle(table)
        hour = datetime.fromtimestamp(table.now, ZoneInfo(person.time_zone)).hour
        night = (hour - person.quiet_from) % 24 < (person.quiet_until - person.quiet_from) % 24
        if person.away_until > table.now and waited < 14 * DAY:
            was.append("waited")
            waited += STEP
        else:
            rested = was[-47:].count("stood") * STEP >= 10 * HOUR
            was.append("stood" if pace and night and not rested else "ran")
        table.now += STEP
        table.note_activity()
        settling.settle(table)
    assert was.count("ran") * STEP == (pace or 3 * DAY)
