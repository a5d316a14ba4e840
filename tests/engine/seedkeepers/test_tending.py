"""A tend: planting in order, discards, one watering, and stars."""

import pytest

from engine.rules import IllegalMove
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Plot, column, row
from engine.seedkeepers.tending import Tending
from tests.engine.seedkeepers.sketches import haul, sketch


def test_the_order_of_planting_matters():
    tending = Tending(Garden(), haul("C1 C1"))
    left, right = Plot(2, 1), Plot(2, 2)
    assert tending.plant(left).plant(right).garden == sketch(row2="C* C0")
    assert tending.plant(right).plant(left).garden == sketch(row2="C0 C*")


def test_each_number_taken_offers_its_row_and_its_column():
    assert Tending(Garden(), haul("R5 R2 R5")).lines == (row(2), column(2), row(5), column(5))


def test_a_discarded_seed_costs_two_and_still_lends_its_number():
    tending = Tending(Garden(), haul("R1 R1 R2")).plant(Plot(2, 1)).water(row(2))
    assert tending.garden == sketch(row2="R1")
    assert Player().after(tending).score == -4


def test_seeds_in_hand_cost_nothing_before_the_watering():
    assert Player().after(Tending(Garden(), haul("R1 R1"))).score == 0


def test_an_empty_line_may_be_watered():
    tending = Tending(Garden(), haul("R5")).plant(Plot(2, 1)).water(row(5))
    assert tending.garden == sketch(row2="R0")


@pytest.mark.parametrize(("blooms", "stars"), [(0, 0), (1, 0), (2, 0), (3, 1), (6, 4)])
def test_each_bloom_after_the_second_earns_a_star_worth_four(blooms, stars):
    tending = Tending(sketch(row2="C0 " * blooms), haul("R2")).plant(Plot(5, 1)).water(row(2))
    assert tending.stars == stars
    assert Player().after(tending).score == blooms + 4 * stars


def test_blooms_from_planting_and_watering_count_together_but_older_ones_do_not():
    garden = sketch(row2="F1 . F1 R* R*")
    assert Tending(garden, haul("C2")).plant(Plot(2, 2)).water(row(2)).stars == 1


def test_no_more_can_be_planted_than_was_taken():
    with pytest.raises(IllegalMove, match="only 1 Rose"):
        Tending(Garden(), haul("R1")).plant(Plot(2, 1)).plant(Plot(2, 2))


def test_only_a_number_taken_can_be_watered():
    with pytest.raises(IllegalMove, match="No card taken has the number 2"):
        Tending(Garden(), haul("R1 R3")).water(column(2))


def test_watering_ends_the_tend():
    tending = Tending(Garden(), haul("R1 R2")).water(row(1))
    with pytest.raises(IllegalMove, match="one line"):
        tending.water(row(2))
    with pytest.raises(IllegalMove, match="before watering"):
        tending.plant(Plot(2, 1))
