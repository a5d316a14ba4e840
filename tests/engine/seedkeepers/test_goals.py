"""Each goal: a garden that meets it, and gardens that just miss."""

from engine.seedkeepers.garden import Garden
from engine.seedkeepers.goals import Goal
from tests.engine.seedkeepers.sketches import sketch


def meets(goal, **rows):
    return Goal(goal).met(sketch(**rows), stars=0)


def test_starry_needs_three_stars():
    assert [Goal.STARRY.met(Garden(), stars) for stars in (2, 3, 4)] == [False, True, True]


def test_a_bouquet_is_a_block_of_four_different_blooms():
    assert meets("bouquet", row5="C* F*", row6="R* M*")
    assert meets("bouquet", row1="# . . . C* F*", row2=". . . . R* M*")
    assert not meets("bouquet", row5="C* F*", row6="R* M2")
    assert not meets("bouquet", row5="C* F*", row6="R* C*")
    assert not meets("bouquet", row5="C* F* R* M*")


def test_a_rose_garden_is_three_bloomed_roses_anywhere():
    assert meets("rose_garden", row2="R* . . R*", row6="R*")
    assert not meets("rose_garden", row2="R* R* R2 M*")


def test_a_sunny_row_is_two_bloomed_sunflowers_in_one_row():
    assert meets("sunny_row", row3="S* . ~ ~ . S*")
    assert not meets("sunny_row", row3="S* S1")
    assert not meets("sunny_row", row2="S*", row3="S*")


def test_a_meadow_is_six_of_a_kind_joined_by_edges():
    assert meets("meadow", row2="F0 F* F0 F1", row3="F0", row4="F0")
    assert not meets("meadow", row2=". F0 F0 F0 F0", row3="F0", row4="F0")
    assert not meets("meadow", row2="F0 F0 R0 F0 F0 F0", row3="F0")
    assert not meets("meadow", row3="F0 F0 ~ ~ F0 F0", row4="F0 F0 ~ ~ F0 F0")


def test_a_rainbow_line_is_five_kinds_in_a_row_or_column():
    assert meets("rainbow_line", row2="C0 F0 . S* L0 M0")
    assert meets("rainbow_line", row2="C0", row3="F0", row4="S0", row5="L0", row6="R*")
    assert not meets("rainbow_line", row2="C0 F0 . S* L0 L0", row3="R0")
