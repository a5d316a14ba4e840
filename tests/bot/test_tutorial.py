async def follow(player):
    presses = 0
    while label := player.panel.pointed_at:
        presses += 1
        assert f"Step {presses} of" in player.panel.text
        await player.press(label)
    return presses


async def test_the_tutorial_teaches_a_chain_in_private_beside_a_running_game(world):
    first, _ = await world.game(2)
    table = world.table.text
    assert (await first.command("garden tutorial")).private
    assert await follow(first) == 14
    assert "5 blooms, 3 stars" in first.panel.text
    assert "met **Starry**" in first.panel.text
    assert "met **Sunny row**" in first.panel.text
    assert "Well done" in first.panel.text
    assert [each.text for each in world.messages()] == [table]


async def test_straying_from_the_lessons_is_allowed_and_they_can_be_had_again(world):
    wren = world.player()
    await wren.command("garden help")
    await wren.press("Tutorial")
    await wren.press("Nursery 2")
    assert "your own way" in (await wren.press("Confirm")).text
    await wren.press("Restart the tutorial")
    await world.restart()
    assert await follow(wren) == 14
    assert world.sql("SELECT status FROM tables") == [("ended",), ("playing",)]
    assert world.messages() == wren.dms == []
