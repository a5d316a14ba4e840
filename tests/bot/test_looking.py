"""Gardens, the table, help, and the list of one's games."""

from tests.bot.world import HOUR


async def test_a_spectator_can_see_anyones_garden(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    spectator = world.player()
    shown = await spectator.command("garden show", player=first.member)
    assert shown.private
    assert f"Garden of {first.name}" in shown.alt
    assert "Row 1, by column: 2 " in shown.alt
    assert f"Garden of {second.name}" in (await spectator.press(second.name)).alt
    assert f"Garden of {second.name}" in (await second.command("garden show")).alt
    assert "no seat" in (await first.command("garden show", player=spectator.member)).text


async def test_the_table_is_brought_back_and_the_old_one_removed(world):
    first, _ = await world.game(2)
    old = world.table
    await first.command("garden table")
    (table,) = world.messages()
    assert table.id > old.id
    assert table.silent


async def test_commands_say_when_there_is_no_game(world):
    wren = world.player()
    for name in ("garden table", "garden show", "garden end", "garden leave", "pick"):
        assert "no game here" in (await wren.command(name)).text
    assert "no game going" in (await wren.command("garden games")).text


async def test_help_has_pictures_and_leads_back_to_a_half_planted_turn(world):
    (wren,) = await world.game(1)
    assert "How to play" in (await wren.command("garden help")).text
    await wren.pick()
    garden = (await wren.press("2·2")).alt
    assert "chain" in (await wren.press("Help")).alt
    assert "Rose: 3 pips, 7 points" in (await wren.press("Plants")).alt
    assert (await wren.press("Back to my game")).alt == garden


async def test_games_that_await_me_come_first_and_open_with_one_press(world):
    first, second = await world.game(2)
    waiting = world.channel
    await world.wait(HOUR)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([second])
    text = (await second.command("garden games")).text
    assert text.index(world.channel.mention) < text.index(waiting.mention)
    assert "Your pick" in (await second.press("Play")).text
    assert "**Your turn**, due <t:" in (await first.command_in_dm("garden games")).text


async def test_a_long_list_of_games_has_pages(world):
    wren = world.player()
    for number in range(12):
        await wren.command("garden new", where=world.guild.create_text_channel(f"bed-{number}"))
    assert (await wren.command("garden games")).buttons.count("Open") == 10
    assert (await wren.press("Next page")).buttons.count("Open") == 2
