"""What is said of a seat is what the bot does with it, and votes follow it."""

from tests.bot.reading import numbers, says
from tests.bot.world import DAY, MINUTE


async def test_the_table_stops_saying_away_when_the_break_ends(world):
    _, second = await world.game(2, pace="3 days")
    await second.command("garden away", days=1)
    assert says(world.table.line_of(second), "away, back")
    await world.wait(DAY + 1)
    assert not world.table.says("away, back") and not world.table.offers("back")


async def test_a_vote_to_go_on_holds_for_one_break_and_no_more(world):
    first, second = await world.game(2)
    await first.command("garden away", days=3)
    await second.press("go-on", world.table)
    longer = await first.command("garden away", days=9)
    assert longer.says("A stand-in goes on playing") and not longer.says("Your games wait")
    await first.command("garden away", days=0)
    assert (await first.command("garden away", days=2)).says("Your games wait")
    made = world.makers.count("stand-in")
    await second.turn()
    await second.turn()
    assert world.makers.count("stand-in") == made
    assert not world.table.says("stand-in plays") and world.table.offers("go-on")


async def test_after_two_missed_turns_a_break_says_so_and_coming_back_takes_the_seat(world):
    first, second = await world.game(2, pace="10 minutes")
    while world.seat(first, "missed") < 2:
        await (second.turn() if world.seat(second, "turn") else world.wait(10 * MINUTE))
    assert (await first.command("garden away", days=2)).says("A stand-in goes on playing")
    assert (await first.command("garden away", days=0)).says("Welcome back")
    assert not world.table.says("stand-in plays")


async def test_a_break_changes_nothing_where_nobody_is_waiting(world):
    (wren,) = await world.lobby(1)
    await wren.press("add-computer", world.table)
    await wren.press("start", world.table)
    await wren.command("garden daily")
    assert (await wren.command("garden away", days=3, games="stand-in")).says("I wait for you")
    listed = await wren.command("garden games")
    assert listed.text.count("**Your turn**") == 2
    for play in listed.offers("play"):
        panel = await wren.press_id(play.id, listed)
        assert panel.offers("do choose") and not panel.says("stand-in")
    assert "stand-in" not in world.makers and not world.table.says("stand-in")


async def test_a_vote_is_counted_again_when_a_voter_goes(world):
    players = await world.game(4)
    await world.host.end()
    aye, leaver, _ = (each for each in players if each is not world.host)
    await aye.end()
    assert numbers(world.table.control("ask-end").label) == [2, 3]
    await leaver.leave()
    assert world.statuses == ["ended"]


async def test_nobody_waits_for_the_vote_of_somebody_whose_stand_in_plays(world):
    players = await world.game(2)
    (other,) = (each for each in players if each is not world.host)
    await world.host.command("garden away", days=14, games="stand-in")
    assert (await other.command("garden end")).says("for everybody")
    await other.press("end")
    assert world.statuses == ["ended"]


async def test_a_vote_can_be_withdrawn_and_casting_it_again_calls_nobody(world):
    players = await world.game(2)
    (other,) = (each for each in players if each is not world.host)
    for _ in range(2):
        await world.host.end()
        withdraw = world.host.panel.control("withdraw").id
        await world.wait(5 * MINUTE)
        assert (await world.host.press("withdraw")).says("withdrawn")
        assert not world.table.offers("ask-end")
    assert (await world.host.press_id(withdraw)).refuses("no vote standing")
    assert sum(says(each, "a vote to end the game") for each in other.buzzes) == 1


async def test_nobody_takes_a_second_seat_at_one_table(world):
    first, second, _ = await world.game(3)
    await first.leave()
    await second.leave()
    assert (await first.press("take 1", world.table)).refuses("another seat")
