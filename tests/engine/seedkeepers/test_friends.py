"""Garden Friends: what each does, and how it comes to a garden."""

from dataclasses import replace

import pytest

from engine.rules import IllegalMove
from engine.seedkeepers import habitats
from engine.seedkeepers.friends import Friend, meadow_size
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Plot, column, row
from tests.engine.seedkeepers.sketches import dealt, haul, sketch
from tests.engine.seedkeepers.test_rounds import idle_round, pick, played

BEE, LADYBUG, EARTHWORM, FIREFLY, BUTTERFLY, DRAGONFLY = Friend
ROSES = sketch(row2="R* R* . . . .")


def gardener(garden=ROSES, nectar=0, **more):
    return Player(garden, nectar_gathered=nectar, **more)


def table(*players, meadow, **board):
    state = dealt(len(players), meadow=meadow, **board)
    return replace(state, board=replace(state.board, players=players))


def test_a_bee_extends_every_watering_but_never_doubles_it():
    garden = sketch(row1="# R0 . . . .", row2="R0 C* R0 R0 . .", bee=[(2, 2)])
    after = sketch(row1="# R1 . . . .", row2="R1 C* R1 R0 . .", bee=[(2, 2)])
    assert garden.water(column(3)).garden == garden.water(row(6)).garden == after


def test_an_earthworm_makes_a_neighbour_bloom_as_it_lands():
    chain = sketch(row2="C* S1 F0 R1 . .").land(EARTHWORM, Plot(2, 1))
    assert chain.garden == sketch(row2="C* S* F1 R2 . .", earthworm=[(2, 1)])


def test_earthworms_add_up_and_rings_allow_for_them():
    garden = sketch(row2="C* . C* . . .", earthworm=[(2, 1), (2, 3)])
    assert garden.plant(Plant.FERN, Plot(2, 2)).blooms == (Plot(2, 2),)
    assert garden.plant(Plant.ROSE, Plot(2, 2)).garden.ringed == {Plot(2, 2)}


def test_a_bloom_that_an_earthworm_causes_is_a_perch_for_the_next():
    tending = gardener(sketch(row2="C* F1 . . . ."), waiting=(BEE, EARTHWORM)).begin_tend(
        haul("R1")
    )
    with pytest.raises(IllegalMove, match="plant in bloom"):
        tending.land(BEE, Plot(2, 2))
    assert tending.next_to_land is EARTHWORM
    assert tending.land(EARTHWORM, Plot(2, 1)).land(BEE, Plot(2, 2)).waiting == ()


def test_friends_land_before_anything_else_and_one_to_a_perch():
    tending = gardener(waiting=(BEE, BEE)).begin_tend(haul("R1")).land(BEE, Plot(2, 1))
    with pytest.raises(IllegalMove, match="land first"):
        tending.plant(Plot(5, 5))
    with pytest.raises(IllegalMove, match="already has a Bee"):
        tending.land(BEE, Plot(2, 1))


def test_a_firefly_brightens_the_stars_of_its_own_tend_and_not_earlier_ones():
    player = gardener(sketch(row2="F* C0 C0 C0 C0 ."), stars=1, waiting=(FIREFLY,))
    after = player.after(player.begin_tend(haul("R2")).land(FIREFLY, Plot(2, 1)).water(row(2)))
    assert after.breakdown["stars"] == 4 + 2 * 5
    assert after.nectar == 4


def test_a_dragonfly_waters_one_more_line_once():
    player = gardener(sketch(row2="C* R0 . . . .", dragonfly=[(2, 1)]))
    once = player.begin_tend(haul("R2")).water(row(2))
    assert once.second_lines_open == (column(2),)
    twice = once.water(column(2))
    assert twice.garden.rows()[1] == "C* R2 . . . ."
    with pytest.raises(IllegalMove, match="different line"):
        once.water(row(2))
    with pytest.raises(IllegalMove, match="one line"):
        player.after(twice).begin_tend(haul("R2")).water(row(2)).water(column(2))


def test_ladybugs_butterflies_the_hotel_and_nectar_score_at_the_end():
    garden = sketch(
        row1="# R2 . . . .", row2="R* C* R* F* . .", ladybug=[(2, 2)], butterfly=[(2, 1), (2, 4)]
    )
    breakdown = gardener(garden, nectar=8, waiting=(BEE,)).breakdown
    assert [breakdown[name] for name in ("friends", "hotel", "nectar")] == [4 + 3 + 3, 3, 2]


@pytest.mark.parametrize(
    ("friend", "rows"),
    [
        (BEE, {"row2": "L* . L* . L* ."}),
        (LADYBUG, {"row2": "R* R* . . . ."}),
        (EARTHWORM, {"row2": "F* . F* F* . .", "row3": ". F* ~ ~ . ."}),
        (BUTTERFLY, {"row3": "C* F* ~ ~ R* M*"}),
        (DRAGONFLY, {"row2": ". . C* C* . .", "row3": ". C* ~ ~ C* .", "row4": ". C* ~ ~ C* ."}),
    ],
)
def test_a_habitat_needs_its_last_bloom(friend, rows):
    garden = sketch(**rows)
    assert habitats.progress(friend, gardener(garden)) == friend.target
    fewer = replace(garden, plantings=dict(list(garden.plantings.items())[:-1]))
    assert habitats.progress(friend, gardener(fewer)) == friend.target - 1


def test_buying_pays_at_once_and_takes_the_older_of_two_alike():
    state = table(gardener(nectar=4), gardener(), meadow=(BEE, FIREFLY, BEE))
    board = played(state, pick(0, 1) | {"buy": "bee"}).board
    assert (board.players[0].nectar, board.players[0].waiting) == (1, (BEE,))
    assert board.meadow == (FIREFLY, BEE)


@pytest.mark.parametrize(
    ("player", "friend", "reason"),
    [
        (gardener(nectar=2), BEE, "costs 3 nectar"),
        (gardener(nectar=9), FIREFLY, "no Firefly in the meadow"),
        (gardener(nectar=9, waiting=(BEE, BEE)), BEE, "needs a perch"),
    ],
)
def test_what_cannot_be_bought_is_not_for_sale(player, friend, reason):
    state = table(player, meadow=(BEE,))
    assert friend not in state.board.for_sale(0)
    with pytest.raises(IllegalMove, match=reason):
        played(state, pick(0, 1) | {"buy": friend})


@pytest.mark.parametrize(("nectars", "host"), [((0, 1), 1), ((1, 0), 0), ((1, 1), 1)])
def test_a_friend_goes_to_most_nectar_and_then_to_the_earlier_pick(nectars, host):
    state = table(*(gardener(nectar=each) for each in nectars), meadow=(LADYBUG,), first_player=1)
    players = idle_round(state).board.players
    assert (players[host].waiting, players[1 - host].waiting) == ((LADYBUG,), ())


def test_in_solo_one_of_a_kind_is_attracted_and_the_oldest_left_leaves():
    board = idle_round(table(gardener(), meadow=(LADYBUG, BEE, LADYBUG))).board
    assert (board.players[0].waiting, board.meadow) == ((LADYBUG,), (LADYBUG,))


def test_nobody_is_attracted_after_the_last_round():
    assert idle_round(table(gardener(), meadow=(LADYBUG,), round=12)).board.players[0].waiting == ()


def test_the_meadow_grows_with_the_table():
    assert [meadow_size(players) for players in (1, 4, 5, 7, 8, 10)] == [3, 3, 4, 4, 5, 5]
