"""Planting and watering, by buttons."""

from tests.bot.reading import numbers
from tests.bot.world import seeds_in


async def test_filled_plots_stay_in_place_and_replant_clears_them(world):
    first, _ = await world.game(2)
    start = (await first.pick()).alt
    await first.press("do plant 2-2")
    assert len(first.panel.parts(2)) == 30
    assert len(first.panel.offers("do plant")) == 29
    await first.press("do replant")
    assert first.panel.alt == start
    await first.plant()
    assert (await first.press("do replant")).alt == start


async def test_the_keypad_looks_like_the_garden_and_takes_the_last_seed_back(world, monkeypatch):
    world.deal(monkeypatch, deck=["rose 2"] * 96)
    (wren,) = await world.game(1)
    await wren.pick()
    one = (await wren.press("do plant 2-2")).alt
    keys = [each["label"] for each in (await wren.press("do plant 5-4")).parts(2)]
    assert [" ".join(keys[n : n + 5]) for n in range(0, 30, 5)] == [
        "1·2 1·3 1·4 1·5 1·6",
        "2·1 🌹 2·4 2·5 2·6",
        "3·1 3·2 2·3 3·5 3·6",
        "4·1 4·2 🌹 4·5 4·6",
        "5·1 5·2 5·3 5·5 5·6",
        "6·1 6·2 6·3 6·4 6·5",
    ]
    assert wren.panel.parts(2)[17]["custom_id"] == wren.panel.control("do undo").id
    assert (await wren.press("do undo")).alt == one


async def test_discarding_shows_its_cost_and_charges_it(world):
    (wren,) = await world.game(1)
    haul = max(wren.panel.offers("do choose"), key=seeds_in)
    seeds = seeds_in(haul)
    assert numbers((await wren.take(haul)).control("do discard").label) == [-2 * seeds]
    assert numbers((await wren.press("do discard")).line("⚠️")) == [seeds, -2 * seeds]
    assert not wren.panel.refusal and not wren.panel.shows("In hand")
    await wren.tend()
    assert numbers(world.table.line_of(wren))[0] == -2 * seeds


async def test_the_panel_opens_with_what_happened(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    await second.pick()
    assert (await first.play()).says("You watered")
    assert f"{second.name} took" in first.panel.text
