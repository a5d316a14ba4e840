"""Each rule of Cottage Garden, in a small position."""

from dataclasses import replace

import pytest

from engine.cottage.gardener import WALKS
from engine.cottage.pieces import TILES
from engine.cottage.shapes import marks, orientations
from engine.cottage.turn import passed
from engine.rules import IllegalMove
from tests.engine.cottage.sketches import FILLED, bed, do, game

POT = ("pot", 2, 3, 2)
# The solo game's last turn before the final round.
LAST = 31


def tile(shape, row, column):
    return "tile", {"space": [1, 1], "bed": 1, "shape": shape, "at": [row, column]}


def score(**cubes):
    return "score", {"bed": 1, **cubes}


def test_the_box_has_36_tiles_of_151_cells():
    assert (len(TILES), sum(len(marks(each)) for each in TILES)) == (36, 151)


@pytest.mark.parametrize(
    ("shape", "ways"), [("XX/XX", 1), ("XXX", 2), ("XX./.XX", 4), ("XXX/X..", 8)]
)
def test_each_orientation_counts_once(shape, ways):
    assert len(orientations(shape)) == ways


def test_the_gardener_walks_clockwise_and_with_four_players_stops_at_the_corners():
    assert [str(WALKS[2].stop(turn)) for turn in (0, 3, 4, 8, 12, 16)] == [
        *("column 1", "column 4", "row 1", "column 4", "row 4", "column 1")
    ]
    assert WALKS[4].stop(4).row == ((1, 4), (2, 3), (3, 2), (4, 1))
    assert WALKS[1].stop(1).row[0] == (1, 3)
    assert WALKS[3].stop(0).row[0] == (1, 2)


def test_a_tile_may_be_flipped_and_hides_what_is_printed():
    state = do(game(row=["XXX/X.."]), tile("XXX/..X", 1, 1))
    assert str(state.player.beds[0]) == "XXX.C/..X../.P.../...C./PP..."


def test_a_tile_brings_its_own_pot():
    assert str(do(game(row=["XP"]), tile("PX", 1, 2)).player.beds[0]).startswith("PPX.C")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([tile("XX", 1, 5)], "wholly inside"),
        ([tile("XXX", 2, 1)], "not the tile"),
        ([("pot", 1, 1, 1)], "empty cell"),
        ([("cat", 1, 2, 2)], "comes first"),
        ([POT, ("pot", 1, 2, 2)], "one tile or one pot"),
        ([POT, score(orange=0, blue=0)], "not complete"),
        ([POT, ("cat", 1, 2, 1), ("cat", 1, 2, 2), ("cat", 1, 2, 3)], "no cat"),
        ([("pay", {"orange": 0})], "nothing to pay"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        do(game(row=["XX"]), *moves)


def test_no_tile_lies_on_a_token():
    state = replace(do(game(row=["XX"]), ("pot", 1, 2, 2)), planted=False)
    with pytest.raises(IllegalMove, match="on a token"):
        do(state, tile("XX", 2, 1))


def test_a_row_with_three_gaps_is_refilled_from_the_gardener_outwards():
    before = replace(game(row=[None, "XX"], turn=8), turn=7)
    row = list(passed(before).row.values())
    assert [row[0], *row[2:]] == list(before.queue[:3])


def test_fewer_gaps_take_a_cat_and_an_empty_queue_takes_none():
    state = game(row=["XX", "XX"])
    assert (len(do(state, "refill").row), do(state, "refill").player.cats) == (4, 1)
    assert len(do(replace(state, queue=state.queue[:1]), "refill").row) == 3
    assert not replace(state, queue=()).may_refill


def test_a_complete_bed_must_be_scored_and_is_swapped_for_the_spare():
    start = game(bed=bed("PPC.X" + FILLED))
    full = do(start, ("pot", 1, 1, 4))
    with pytest.raises(IllegalMove, match="has to be scored"):
        do(full, "end")
    state = do(full, score(orange=0, blue=0, order=[3, 1, 2]))
    assert (state.player.orange, state.player.blue) == ((0, 0, 3), (0, 0, 2))
    assert [each.number for each in state.queue[-3:]] == [102, 100, 101]
    assert state.player.beds[0] == start.spare
    assert str(state.spare) == start.player.beds[0].faces[1]


def test_a_cube_is_named_exactly_when_its_item_shows():
    full = do(game(bed=bed("PPPPX" + FILLED)), POT)
    for cubes in ({}, {"orange": 3}, {"orange": 0, "blue": 0}):
        with pytest.raises(IllegalMove, match="cube"):
            do(full, score(**cubes))


def test_the_red_line_earns_a_cat_and_a_third_has_to_be_placed():
    state = do(game(bed=bed("PXXXX" + FILLED), orange=(1, 1, 6)), POT, score(orange=6))
    assert state.player.cats == 3
    with pytest.raises(IllegalMove, match="Cats beyond 2"):
        do(state, "end")


def test_the_last_cube_off_zero_earns_a_pot_that_is_placed_first():
    state = do(game(bed=bed("PXXXX" + FILLED), orange=(0, 2, 2)), POT, score(orange=0))
    with pytest.raises(IllegalMove, match="earned pot"):
        do(state, "end")
    assert do(state, ("pot", 1, 2, 1), "end").turn == 1


def test_a_cube_stops_on_twenty_and_the_first_two_players_there_take_beehives():
    state, hives = game(3), []
    for _ in range(3):
        ready = replace(
            state.player, beds=(bed("PPPPX" + FILLED), state.player.beds[1]), orange=(1, 1, 14)
        )
        state = do(replace(state.with_player(ready), planted=True), score(orange=14))
        hives.append((state.player.orange, state.player.beehives))
        state = do(state, "end")
    assert hives == [((1, 1, 20), 2), ((1, 1, 20), 1), ((1, 1, 20), 0)]


def test_the_last_round_takes_beds_of_two_tiles_and_then_charges_for_each_turn():
    beds = (bed("..XXX" + FILLED), bed("XX.../...../...../...../.....", tiles=2))
    state = do(game(turn=LAST, beds=beds, orange=(0, 1, 20), blue=(0, 0, 4)), POT, "end")
    assert (state.die, state.player.beds[1]) == (6, None)
    assert [(cube, to) for _, cube, to in state.player.payments] == [(20, 15), (4, 2)]
    with pytest.raises(IllegalMove, match="paying"):
        do(state, ("pot", 1, 1, 1))
    state = do(
        state, ("pay", {"blue": 4}), ("pot", 1, 1, 1), ("cat", 1, 1, 2), score(orange=0), "end"
    )
    assert (state.over, state.player.score, state.winners) == (True, 24, (0,))


def test_cubes_on_zero_and_one_pay_nothing():
    assert not do(game(turn=LAST, bed=bed("..XXX" + FILLED), orange=(0, 1, 1)), POT, "end").must_pay


def test_the_game_can_end_as_the_last_round_begins():
    assert do(game(turn=LAST), POT, "end").over


def test_a_seat_with_no_bed_is_passed_over():
    state = do(game(2, turn=63, bed=bed("..XXX" + FILLED)), ("pot", 1, 1, 1), "end")
    assert (state.turn, state.seat) == (65, 1)


def test_a_tie_goes_to_more_beehives_and_is_shared_after_that():
    state = game(3)
    players = [
        replace(state.player, orange=(0, 0, 9 - hives), beehives=hives) for hives in (2, 0, 2)
    ]
    assert replace(state, players=players, over=True).winners == (0, 2)
