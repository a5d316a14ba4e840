"""Gardens, the table, help, and the list of one's games."""

from tests.bot.helpers import owners
from tests.bot.world import DAY, HOUR


async def test_a_spectator_can_see_anyones_garden(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    spectator = world.player()
    shown = await spectator.command("garden show", player=first.member)
    assert shown.private
    assert owners(shown, first, second) == [first]
    assert "Row 1, by column: 2 " in shown.alt
    assert owners(await spectator.press("show 1"), first, second) == [second]
    assert owners(await second.command("garden show"), first, second) == [second]
    assert (await first.command("garden show", player=spectator.member)).refuses("no seat")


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
        assert (await wren.command(name)).refuses("no game here")
    assert (await wren.command("garden games")).says("no game going")


async def test_help_has_pictures_and_leads_back_to_a_half_planted_turn(world):
    (wren,) = await world.game(1)
    assert (await wren.command("garden help")).says("Grow the best garden")
    await wren.pick()
    garden = (await wren.press("do plant 2-2")).alt
    assert (await wren.press("help")).shows("chain")
    assert "Rose: 3 pips, 7 points" in (await wren.press("help seedkeepers/Plants")).alt
    assert (await wren.press("play")).alt == garden


async def test_games_that_await_me_come_first_and_open_with_one_press(world):
    first, second = await world.game(2)
    waiting = world.channel
    due = world.now + DAY
    await world.wait(HOUR)
    world.channel = world.guild.create_text_channel("allotment")
    await world.game([second])
    text = (await second.command("garden games")).text
    assert text.index(world.channel.mention) < text.index(waiting.mention)
    assert (await second.press("play")).offers("do choose")
    assert (await first.command_in_dm("garden games")).says("Your turn")
    assert first.panel.times == [due]


async def test_a_long_list_of_games_has_pages(world):
    wren = world.player()
    for number in range(12):
        await wren.command("garden new", where=world.guild.create_text_channel(f"bed-{number}"))
    assert len((await wren.command("garden games")).offers("play")) == 10
    assert len((await wren.press("games 1")).offers("play")) == 2
