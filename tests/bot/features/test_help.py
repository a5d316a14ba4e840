"""The help pages."""


async def test_help_has_pictures_and_leads_back_to_a_half_planted_turn(world):
    (wren,) = await world.game(1)
    assert (await wren.command("garden help")).says("Grow the best garden")
    await wren.pick()
    garden = (await wren.press("do plant 2-2")).alt
    assert (await wren.press("help")).shows("chain")
    assert "Rose: 3 pips, 7 points" in (await wren.press("help seedkeepers/Plants")).alt
    assert (await wren.press("play")).alt == garden


async def test_help_follows_the_table_and_reaches_the_other_game(world):
    (wren,) = await world.game(1, game="cottage")
    assert (await wren.press("help")).says("How to play Cottage Garden")
    await wren.press("help seedkeepers/")
    assert "Rose: 3 pips" in (await wren.press("help seedkeepers/Plants")).alt
