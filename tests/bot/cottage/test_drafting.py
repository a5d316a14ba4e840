"""The buttons of a turn reach exactly what is legal, in few choices."""

from contextlib import suppress

import pytest

from bot.cottage.asking import asking
from bot.cottage.drafting import Question, Turn
from bot.screens.parts import Control, Row
from engine.cottage.moves import LayTile, PlacePot
from engine.cottage.shapes import CELLS, orientations
from engine.cottage.turn import played
from engine.rules import IllegalMove
from tests.bot.reading import says
from tests.engine.cottage.sketches import FILLED, bed, game, random_game


def buttons(turn):
    question = asking(turn, lambda answer: Control("do", value=answer))
    found = [each for part in question.controls if isinstance(part, Row) for each in part.buttons]
    return {each.control.value: each for each in (*found, *question.buttons)}


def reached(turn, made, choices=0):
    if len(turn.moves) > made:
        assert choices <= 4
        yield turn.moves[made]
        return
    offered = [answer for answer, button in buttons(turn).items() if not button.disabled]
    assert len(offered) > 1 or turn.question is Question.PLANT
    # The six best fits are among those of Somewhere else.
    for answer in ["else"] if "else" in offered else offered:
        if answer != "refill":
            yield from reached(turn.after([answer]), made, choices + 1)


def legal_plantings(state):
    for number in (1, 2):
        for at in CELLS:
            place = {"seat": state.seat, "bed": number, "at": at}
            moves = [PlacePot(**place)]
            for space, tile in state.row.items():
                moves += [LayTile(space=space, shape=s, **place) for s in orientations(tile.shape)]
            for move in moves:
                with suppress(IllegalMove):
                    played(state, move)
                    yield move


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_each_legal_planting_is_reached_once_in_four_choices(seed):
    states = [s for s in random_game(1, seed)[2] if not (s.planted or s.must_pay or s.over)]
    for state in states[::2]:
        assert sorted(map(str, reached(Turn.begun(state), 0))) == sorted(
            map(str, legal_plantings(state))
        )


def test_the_first_fits_hide_nothing_and_leave_no_lone_hole():
    turn = Turn.begun(game(row=["XX"], beds=(bed("...PX/..XXX" + FILLED[6:]), None)))
    (tile,) = turn.state.row.values()
    offered = [*buttons(turn.after([f"tile {tile.number}"]))]
    assert offered[:3] == ["lay 1 XX 1-2", "lay 1 XX 2-1", "lay 1 X/X 1-1"]
    assert offered[-2:] == ["lay 1 X/X 1-2", "lay 1 XX 1-3"]


def test_a_pot_is_offered_a_lone_hole_first():
    turn = Turn.begun(game(beds=(bed("....X/..XX." + FILLED[6:]), None))).after(["pot"])
    assert [*buttons(turn)][::6] == ["lay 1 P 2-5", "else"]


def test_a_tile_that_fits_nowhere_is_marked():
    turn = Turn.begun(game(row=["XXXX"], beds=(bed("...XX" + FILLED), None)))
    (marked,) = (each for each in buttons(turn).values() if each.disabled)
    assert marked.control.value.startswith("tile")
    assert says(marked.spoken, "fits nowhere")


def test_cubes_are_asked_for_only_where_they_differ_and_say_what_follows():
    start = game(bed=bed("PPPP./CXXXX" + FILLED[6:]), orange=(0, 6, 14), cats=0)
    turn = Turn.begun(start).after(["pot", "bed 1"])
    assert [each.spoken for each in buttons(turn).values()] == [
        "Orange 0 → 5 · earns a pot",
        "Orange 6 → 11 · earns a cat",
        "Orange 14 → 20 · earns 2 beehives · 3 steps lost",
    ]
    scored = turn.after(["orange 6"])
    assert (scored.question, scored.state.player.blue) == (Question.REVIEW, (0, 0, 2))
    assert turn.after(["orange 0"]).question is Question.FIT


def test_beehives_are_promised_once_when_both_colours_can_reach_20():
    start = game(bed=bed("PPPP./CXXXX" + FILLED[6:]), orange=(1, 6, 14), blue=(2, 4, 14), cats=0)
    turn = Turn.begun(start).after(["pot", "bed 1"])
    assert says(buttons(turn)["orange 14"].label, "beehives")
    assert not says(buttons(turn.after(["orange 14"]))["blue 14"].label, "beehive")
    assert says(buttons(turn.after(["orange 6"]))["blue 14"].label, "beehives")
    assert turn.after(["orange 14", "blue 14"]).state.player.beehives == 2


def test_the_returned_tiles_can_be_put_in_any_order():
    turn = Turn.begun(game(bed=bed("PPPP." + FILLED))).after(
        ["pot", "bed 1", "first 1 2", "first 1 3"]
    )
    assert [tile.number for tile in turn.state.queue[-3:]] == [102, 101, 100]
