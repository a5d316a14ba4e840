"""The plants, and the chains that they set off."""

import pytest

from engine.rules import IllegalMove
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import Plot, column, row
from tests.engine.seedkeepers.sketches import sketch


def planted(garden, plant, *place):
    return garden.plant(Plant(plant), Plot(*place)).garden


def watered(garden, line):
    return garden.water(line).garden


def test_a_new_garden_has_two_rocks_a_pond_and_thirty_plots():
    assert Garden().rows() == [
        "# . . . . .",
        ". . . . . .",
        ". . ~ ~ . .",
        ". . ~ ~ . .",
        ". . . . . .",
        ". . . . . #",
    ]
    assert len(Garden().empty_plots) == 30


@pytest.mark.parametrize(
    ("plant", "pips", "points"),
    [
        ("clover", 1, 1),
        ("fern", 2, 2),
        ("sunflower", 2, 4),
        ("lavender", 2, 2),
        ("mushroom", 3, 5),
        ("rose", 3, 7),
    ],
)
def test_a_plant_scores_once_its_growth_reaches_its_pips(plant, pips, points):
    garden = planted(Garden(), plant, 2, 1)
    for _ in range(pips):
        assert garden.points == 0
        garden = watered(garden, row(2))
    assert garden.points == points
    assert watered(garden, row(2)) == garden


def test_watering_a_row_reaches_across_the_pond_and_no_other_row():
    garden = sketch(row2="R0", row3="R0 . ~ ~ M1 F0")
    assert watered(garden, row(3)) == sketch(row2="R0", row3="R1 . ~ ~ M2 F1")


def test_watering_a_column_reaches_across_the_pond_and_no_other_column():
    garden = sketch(row2=". R0 R0", row5=". . R1")
    assert watered(garden, column(3)) == sketch(row2=". R0 R1", row5=". . R2")


def test_planting_a_clover_feeds_the_plants_beside_it_but_not_itself():
    garden = sketch(row1="# F0 F0", row2="M0 . L0", row3="F0 S0")
    assert planted(garden, "clover", 2, 2) == sketch(row1="# F1 F0", row2="M1 C0 L1", row3="F0 S1")


def test_a_clover_does_not_feed_a_rose():
    assert planted(sketch(row2="R2"), "clover", 2, 2) == sketch(row2="R2 C0")


def test_a_clover_makes_the_clover_beside_it_bloom():
    assert planted(sketch(row2="C0"), "clover", 2, 2) == sketch(row2="C* C0")


def test_a_blooming_clover_feeds_nothing():
    assert watered(sketch(row2="C0 F0"), column(1)) == sketch(row2="C* F0")


def test_a_rose_grows_from_a_bloom_that_a_clover_set_off():
    assert planted(sketch(row2="R0 . S1"), "clover", 2, 2) == sketch(row2="R1 C* S*")


def test_a_fern_starts_at_one_on_the_eight_plots_of_the_shore():
    ahead = {
        plot
        for plot in Garden().empty_plots
        if planted(Garden(), "fern", *plot).plantings[plot].growth == 1
    }
    assert ahead == {(2, 3), (2, 4), (3, 2), (4, 2), (3, 5), (4, 5), (5, 3), (5, 4)}


@pytest.mark.parametrize("sunflower", ["S0", "S*"])
def test_a_fern_starts_at_one_beside_a_sunflower(sunflower):
    assert planted(sketch(row2=sunflower), "fern", 2, 2) == sketch(row2=f"{sunflower} F1")


def test_a_fern_gets_nothing_from_a_sunflower_at_its_corner():
    assert planted(sketch(row2="S0"), "fern", 1, 2) == sketch(row1="# F0", row2="S0")


def test_a_fern_gets_nothing_from_a_sunflower_planted_later():
    assert planted(sketch(row2="F0"), "sunflower", 2, 2) == sketch(row2="F0 S0")


def test_the_shore_and_a_sunflower_together_still_give_a_fern_one():
    assert planted(sketch(row2=". S0"), "fern", 2, 3) == sketch(row2=". S0 F1")


def test_a_sunflower_lifts_its_row_across_the_pond():
    garden = sketch(row3="S1 . ~ ~ F1 R0")
    assert watered(garden, column(1)) == sketch(row3="S* . ~ ~ F* R1")


def test_a_sunflower_does_not_lift_its_column():
    garden = sketch(row2="S1", row3="F0")
    assert watered(garden, row(2)) == sketch(row2="S*", row3="F0")


def test_a_lavender_lifts_the_eight_plots_around_it():
    garden = sketch(row1="# . . R0 R0 R0", row2=". . R0 R0 L0 R0", row3=". . ~ ~ R0 R0")
    assert watered(watered(garden, column(5)), row(2)) == sketch(
        row1="# . . R1 R2 R1", row2=". . R1 R2 L* R2", row3=". . ~ ~ R2 R1"
    )


def test_a_mushroom_grows_for_each_bloom_beside_it_and_none_at_its_corners():
    garden = sketch(row1="# C0 C0 C0", row2=". . M0")
    assert watered(garden, row(1)) == sketch(row1="# C* C* C*", row2=". . M1")
    assert watered(sketch(row2="C0 M0 C0"), row(2)) == sketch(row2="C* M* C*")


def test_a_mushroom_gets_nothing_from_earlier_blooms():
    assert planted(sketch(row2="R* . R*"), "mushroom", 2, 2) == sketch(row2="R* M0 R*")


@pytest.mark.parametrize("plant", ["L", "S"])
def test_effects_add_up(plant):
    assert watered(sketch(row2=f"{plant}1 M0"), column(1)) == sketch(row2=f"{plant}* M2")


def test_a_chain_runs_wave_by_wave_until_nothing_blooms():
    garden = sketch(row2="S1 . . . . L1", row3=". . ~ ~ R2 .", row4=". . ~ ~ M2 .")
    chain = garden.water(column(1))
    assert [wave.bloomed for wave in chain.waves] == [((2, 1),), ((2, 6),), ((3, 5),), ((4, 5),)]
    assert chain.garden.points == 4 + 2 + 7 + 5


def test_a_plant_has_its_effect_only_once():
    garden = sketch(row2="S* S1 R0")
    assert watered(garden, column(2)) == sketch(row2="S* S* R1")


def test_plants_one_pip_short_are_ringed_and_counted_by_line():
    garden = sketch(row2="C0 F0 F1 R1 R2 R*")
    assert garden.ringed == {(2, 1), (2, 3), (2, 5)}
    assert [garden.ringed_in(line) for line in (row(2), column(1), column(2))] == [3, 1, 0]


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        ((3, 3), "is the pond"),
        ((1, 1), "is a rock"),
        ((6, 6), "is a rock"),
        ((0, 2), "is outside"),
        ((2, 7), "is outside"),
        ((2, 1), "already has a Rose"),
    ],
)
def test_only_an_empty_plot_can_be_planted(place, reason):
    with pytest.raises(IllegalMove, match=reason):
        planted(sketch(row2="R0"), "fern", *place)
