"""Leaving, taking a seat, and ending a game."""

from tests.bot.reading import numbers, says
from tests.bot.world import DAY


async def test_a_seat_that_is_left_is_played_until_somebody_takes_it(world):
    first, second = await world.game(2)
    await first.leave()
    assert world.makers == ["stand-in"] * 2
    assert says(world.table.line("**Free seat**"), "stand-in plays")
    assert (await second.press("take", world.table)).refuses("a seat already")
    heir, late = world.player(), world.player()
    take = world.table.control("take 0").id
    await heir.press_id(take, world.table)
    assert (await late.press_id(take, world.table)).refuses("not free")
    assert (await first.play()).says("no seat")
    while world.picker([heir, second]) is second:
        await second.turn()
    await heir.turn()
    assert world.makers[-2:] == ["player"] * 2


async def test_when_the_host_leaves_another_player_is_host(world):
    players = await world.game(2)
    await world.host.leave()
    (other,) = (player for player in players if player is not world.host)
    await other.end()
    assert world.over


async def test_a_game_that_everybody_has_left_can_be_replaced_at_once(world):
    (wren,) = await world.game(1)
    await wren.leave()
    assert world.makers == []
    assert (await wren.command("garden new")).says("lobby is open")


async def test_ending_needs_a_confirmation_and_leaves_the_record(world):
    (wren,) = await world.game(1)
    await wren.turn()
    await wren.command("garden end")
    await wren.press("cancel")
    assert not world.over
    await wren.end()
    (final,) = world.messages()
    assert final.says("was ended in round")
    assert final.round == 2
    assert len(world.record["moves"]) == 2


async def test_a_moderator_ends_a_game_alone_and_others_cannot(world):
    players = await world.game(3)
    moderator = world.moderator()
    end = (await moderator.command("garden end")).control("end").id
    for other in (world.player(), next(each for each in players if each is not world.host)):
        assert (await other.command("garden end")).refuses("Only the host")
        assert (await other.press_id(end)).refuses("Only the host")
    await moderator.press("end")
    assert world.over


async def test_a_host_among_several_needs_a_majority(world):
    others = [player for player in await world.game(4) if player is not world.host]
    assert numbers((await world.host.end()).text) == [1, 3]
    assert numbers((await world.host.command("garden end")).text) == [1, 3]
    for voter in others[:2]:
        assert not world.over
        await voter.press("ask-end", world.table)
        await voter.press("end")
    assert world.over


async def test_a_panel_from_last_weeks_game_does_nothing_to_this_weeks(world):
    (wren,) = await world.game(1)
    old = await wren.pick()
    await wren.end()
    await world.wait(7 * DAY)
    await world.game([wren])
    await wren.pick()
    before = world.stored
    assert (await wren.press("do plant 1-2", old)).refuses("That game is over")
    assert world.stored == before


async def test_a_vote_to_end_can_be_joined_from_the_panel(world):
    players = await world.game(2)
    await world.host.end()
    other = next(player for player in players if player is not world.host)
    await other.play()
    assert numbers(other.panel.control("ask-end").label) == [1, 2]
    await other.press("ask-end")
    await other.press("end")
    marks = {world.messages()[-1].line_of(each).split()[0] for each in players}
    assert marks == {"🌿"}, "an unfinished game has no medals"
    assert world.over


async def test_whoever_takes_a_seat_is_not_told_of_its_old_players_missed_turns(world):
    first, _ = await world.game(2)
    await first.leave()
    assert not (await world.player().press("take", world.table)).says("A stand-in played")
    assert not world.table.says("stand-in")
