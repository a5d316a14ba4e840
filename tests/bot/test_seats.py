"""Leaving, taking a seat, and ending a game."""

from tests.bot.world import DAY


async def leave(player):
    await player.command("garden leave")
    await player.press("Leave the game")


async def test_a_seat_that_is_left_is_played_until_somebody_takes_it(world):
    first, second = await world.game(2)
    await leave(first)
    assert world.makers == ["stand-in"] * 2
    assert "left, seat free" in world.table.text
    assert "a seat already" in (await second.press("Take the seat", world.table)).text
    heir, late = world.player(), world.player()
    take, _ = world.table.control("Take the seat")
    await heir.press_id(take, world.table)
    assert "not free" in (await late.press_id(take, world.table)).text
    assert "no seat" in (await first.play()).text
    while world.picker([heir, second]) is second:
        await second.turn()
    await heir.turn()
    assert world.makers[-2:] == ["player"] * 2


async def test_when_the_host_leaves_another_player_is_host(world):
    players = await world.game(2)
    await leave(world.host)
    (other,) = (player for player in players if player is not world.host)
    await other.command("garden end")
    await other.press("End the game")
    assert world.over


async def test_a_game_that_everybody_has_left_can_be_replaced_at_once(world):
    (wren,) = await world.game(1)
    await leave(wren)
    assert world.makers == []
    assert "lobby is open" in (await wren.command("garden new")).text


async def test_ending_needs_a_confirmation_and_leaves_the_record(world):
    (wren,) = await world.game(1)
    await wren.turn()
    await wren.command("garden end")
    await wren.press("Cancel")
    assert not world.over
    await wren.command("garden end")
    await wren.press("End the game")
    (final,) = world.messages()
    assert "ended in round 2" in final.text
    assert len(world.record["moves"]) == 2


async def test_a_moderator_ends_a_game_alone_and_others_cannot(world):
    players = await world.game(3)
    moderator = world.moderator()
    end, _ = (await moderator.command("garden end")).control("End the game")
    for other in (world.player(), next(each for each in players if each is not world.host)):
        assert "Only the host" in (await other.command("garden end")).text
        assert "Only the host" in (await other.press_id(end)).text
    await moderator.press("End the game")
    assert world.over


async def test_a_host_among_several_needs_a_majority(world):
    others = [player for player in await world.game(4) if player is not world.host]
    for _ in range(2):
        await world.host.command("garden end")
        assert "1 of the 3 needed" in (await world.host.press("Vote to end")).text
    for voter in others[:2]:
        assert not world.over
        await voter.press("End the game", world.table)
        await voter.press("Vote to end")
    assert world.over


async def test_a_panel_from_last_weeks_game_does_nothing_to_this_weeks(world):
    (wren,) = await world.game(1)
    old = await wren.pick()
    await wren.command("garden end")
    await wren.press("End the game")
    await world.wait(7 * DAY)
    await world.game([wren])
    await wren.pick()
    before = world.stored
    assert "That game is over" in (await wren.press("1·2", old)).text
    assert world.stored == before


async def test_a_vote_to_end_can_be_joined_from_the_panel(world):
    players = await world.game(2)
    await world.host.command("garden end")
    await world.host.press("Vote to end")
    other = next(player for player in players if player is not world.host)
    await other.play()
    await other.press("End the game · 1 of 2")
    await other.press("Vote to end")
    assert "🥇" not in world.messages()[-1].text
    assert world.over


async def test_whoever_takes_a_seat_is_not_told_of_its_old_players_missed_turns(world):
    first, _ = await world.game(2)
    await first.command("garden leave")
    await first.press("Leave the game")
    assert "stand-in" not in (await world.player().press("Take the seat", world.table)).text
    assert "stand-in" not in world.table.text
