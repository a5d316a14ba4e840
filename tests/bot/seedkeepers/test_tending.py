"""Planting and watering, by buttons."""

import re

from tests.bot.reading import numbers, says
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


async def test_discarding_shows_its_cost_and_charges_it(world):
    (wren,) = await world.game(1)
    haul = max(wren.panel.offers("do choose"), key=seeds_in)
    seeds = seeds_in(haul)
    assert numbers((await wren.take(haul)).control("do discard").label) == [-2 * seeds]
    assert numbers((await wren.press("do discard")).line("⚠️")) == [seeds, -2 * seeds]
    assert not wren.panel.refusal
    await wren.tend()
    assert numbers(world.table.line_of(wren))[0] == -2 * seeds


async def test_each_water_button_does_what_it_says(world):
    (wren,) = await world.game(1)
    promised = 0
    for _ in range(8):
        await wren.pick()
        await wren.plant()
        earlier = re.search(r"So far: (\d+) bloom", wren.panel.text)
        water = max(
            wren.panel.offers("do water"),
            key=lambda each: ("bloom" in each.label, "row" in each.name, len(each.label)),
        )
        blooms, stars = (re.search(rf"(\d+) {word}", water.label) for word in ("bloom", "star"))
        total = sum(int(found[1]) for found in (earlier, blooms) if found)
        told = re.search(r"You watered .*", (await wren.press(water)).text)[0]
        assert f"{total or 'no'} bloom" in told
        assert stars[0] in told if stars else not says(told, "star")
        promised += bool(blooms)
    assert promised


async def test_the_panel_opens_with_what_happened(world):
    first, second = await world.game(2)
    await first.turn()
    await second.turn()
    await second.pick()
    assert (await first.play()).says("You watered")
    assert f"{second.name} took" in first.panel.text
