"""Garden Friends, by buttons."""

import pytest

from tests.bot.test_whole_games import check_the_final_message


async def with_nectar(world, monkeypatch, count, *friends):
    """A game of Clovers in its second round, with 4 blooms and 4 nectar in row 2 of each garden."""
    supply = [*friends, *["firefly"] * 15]
    world.deal(monkeypatch, deck=["clover 2"] * 96, friends=supply, goals=["bouquet", "sunny_row"])
    players = await world.game(count, friends=True)
    for player in players:
        await player.pick()
        for label in ("2·1", "2·2", "2·3", "2·4", "Row 2"):
            await player.press(label)
    return players[::-1]


@pytest.mark.parametrize("count", [1, 3])
async def test_a_whole_game_with_friends(world, count):
    players = await world.game(count, friends=True)
    while not world.over:
        player = world.picker(players)
        await player.play()
        await player.press(player.panel.options[0])
        await player.press([each for each in player.panel.buttons if "Confirm" in each][-1])
        await player.tend()
    check_the_final_message(world, players)
    assert any(move.get("buy") for move in world.record["moves"])
    assert "hotel +" in world.messages()[-1].text


async def test_only_what_can_be_afforded_is_offered_and_replant_undoes_a_landing(
    world, monkeypatch
):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "bee", "butterfly")
    assert "Bee: 3 nectar, or free for 3 Lavenders in bloom" in world.table.alt
    await wren.command("pick", haul=(await wren.hauls())[0]["value"])
    assert "Nectar: 4. Habitats: Bee 0 of 3" in wren.panel.alt
    assert "Confirm + Butterfly · 4 nectar" in wren.panel.buttons
    assert (await wren.press("Confirm + Bee")).buttons == ["2·1", "2·2", "2·3", "2·4"]
    assert "in bloom with a Bee" in (await wren.press("2·4")).alt
    await world.restart()
    assert "Land your Bee" in (await wren.press("Replant")).text
    for label in ("2·4", "1·4", "6·1", "6·3", "6·5"):
        await wren.press(label)
    assert "Column 2 · 1 bloom" in wren.panel.buttons
    await wren.press("Column 2")
    await wren.press(wren.panel.options[0])
    assert "Nectar: 2." in wren.panel.alt
    assert [each for each in wren.panel.buttons if "Confirm" in each] == ["Confirm"]


async def test_the_dragonfly_is_spent_only_on_purpose(world, monkeypatch):
    (wren,) = await with_nectar(world, monkeypatch, 1, "firefly", "dragonfly")
    for label in ("Nursery 1", "Confirm + Dragonfly", "2·1", "2·6", "5·2", "6·4", "4·6"):
        await wren.press(label)
    for label in (
        "Use the Dragonfly",
        "Row 2 · 1 bloom",
        "Keep the Dragonfly",
        "Use the Dragonfly",
    ):
        await wren.press(label)
    assert (await wren.press("Row 2")).buttons[:2] == ["Column 2 · 1 bloom", "Keep the Dragonfly"]
    assert len(world.makers) == 3
    assert "You watered row 2 and column 2: 2 blooms" in (await wren.press("Column 2")).text
    await wren.pick()
    assert "Dragonfly" not in str((await wren.plant()).buttons)


@pytest.mark.parametrize(
    ("rivals_buy", "landing"), [("Confirm + Firefly", True), ("Confirm + Bee", False)]
)
async def test_a_queued_pick_buys_its_friend_if_it_is_still_there(
    world, monkeypatch, rivals_buy, landing
):
    first, second = await with_nectar(world, monkeypatch, 2, "bee")
    await second.play()
    await second.press("Nursery 2")
    assert "I buy a Bee" in (await second.press("Bee · 3 nectar")).text
    await first.play()
    await first.press("Nursery 1")
    await first.press(rivals_buy)
    assert world.makers[-1] == "queue"
    assert ("Land your Bee" if landing else "Plant your") in (await second.play()).text


async def test_the_stand_in_buys_and_lands_friends(world, monkeypatch):
    first, _ = await with_nectar(world, monkeypatch, 2)
    await first.command("garden away", days=1, games="stand-in")
    assert "with a Firefly" in (await first.play()).alt
