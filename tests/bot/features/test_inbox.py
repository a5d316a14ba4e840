"""The list of one's games."""

from tests.bot.world import DAY, HOUR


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
        await world.wait(600)
        await wren.command("garden new", where=world.guild.create_text_channel(f"bed-{number}"))
    assert len((await wren.command("garden games")).offers("play")) == 10
    assert len((await wren.press("games 1")).offers("play")) == 2
