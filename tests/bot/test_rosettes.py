"""What wins each rosette, and what just fails to."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import GAMES
from bot.tables.play import played_on
from engine.cottage import state as cottage
from engine.cottage.events import Laid, Paid, Scored
from engine.cottage.player import Advance
from engine.cottage.tracks import ORANGE
from engine.seedkeepers.board import View
from engine.seedkeepers.events import Revealed
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import Plot, column, row
from render.canvas import ART, drawing
from tests.engine.cottage.sketches import bed, game
from tests.engine.seedkeepers.sketches import dealt, haul, sketch


def won(name, view, seat=0):
    return {each.key for each in GAMES[name].rosettes if each.earned(view, seat)}


def tended(garden, cards, plots, line):
    before = Player(garden)
    tend = before.begin_tend(haul(cards))
    for plot in plots:
        tend = tend.plant(Plot(*plot))
    tend = tend.water(line)
    players, events = (before.after(tend), Player()), (Revealed(1, 1, 0, tend, before),)
    view = View(replace(dealt(2).board, players=players, events=events))
    assert not won("seedkeepers", view, 1)
    return won("seedkeepers", view)


@pytest.mark.parametrize(("growth", "wins"), [(2, True), (1, False)])
def test_three_roses_in_one_turn(growth, wins):
    garden = sketch(row2=f". R2 R2 R{growth} . .")
    assert ("rose-show" in tended(garden, "F2", [], row(2))) == wins


@pytest.mark.parametrize(("growth", "wins"), [(1, True), (0, False)])
def test_blooms_before_watering(growth, wins):
    garden = sketch(row2=f". F1 . F{growth} . .", row1="# . F1 . . .")
    assert ("green-fingers" in tended(garden, "C2", [(2, 3)], row(2))) == wins


@pytest.mark.parametrize(("growth", "wins"), [(1, True), (0, False)])
def test_a_mushroom_in_the_turn_of_its_planting(growth, wins):
    garden = sketch(row2=f". F1 . F{growth} . .")
    assert ("overnight" in tended(garden, "M2", [(2, 3)], row(2))) == wins


@pytest.mark.parametrize(("growth", "wins"), [(1, True), (0, False)])
def test_four_waves_and_six_kinds(growth, wins):
    garden = sketch(row2=f". L1 L1 L1 F{growth} .", row5=". C* S* M* R* .")
    assert tended(garden, "F2", [], column(2)) == ({"ripple", "one-of-each"} if wins else set())


@pytest.mark.parametrize(("growth", "wins"), [(1, True), (0, False)])
def test_ten_blooms(growth, wins):
    garden = sketch(row1="# F1 F1 F1 . .", row2="F1 F1 L1 F1 F1 F1", row3=f". F{growth} ~ ~ . .")
    assert ("chain-of-ten" in tended(garden, "F2", [], row(2))) == wins


def laid(number, hidden=0):
    return Laid(0, 0, number, None, None, 0, hidden)


def scored(turn, number, gain=5, cats=0):
    advance = Advance(ORANGE, 0, gain, False, False, 0, 0)
    return Scored(turn, 0, number, replace(bed("XXXXX"), cats=2**cats - 1), (advance,))


@pytest.mark.parametrize(
    ("events", "over", "keys"),
    [
        ([laid(1, 1), laid(1), scored(1, 1, gain=17, cats=2)], False, set()),
        ([laid(1), laid(2, 1), scored(1, 1)], False, {"nothing-hidden"}),
        ([laid(1, 1), scored(1, 1), laid(1), scored(3, 1)], False, {"nothing-hidden"}),
        ([laid(1, 1), laid(2, 1), scored(1, 1), scored(1, 2)], False, {"double-harvest"}),
        ([laid(1, 1), scored(1, 1, gain=18, cats=3)], False, {"bumper-bed", "cat-nap"}),
        ([laid(1, 1), scored(1, 1), Paid(2, 1, ORANGE, 5, 3)], True, {"home-by-dusk"}),
        ([laid(1, 1), scored(1, 1), Paid(2, 0, ORANGE, 5, 3)], True, set()),
    ],
)
def test_beds(events, over, keys):
    view = cottage.View(replace(game(2), events=tuple(events), over=over))
    assert (won("cottage", view), won("cottage", view, 1)) == (keys, set())


@pytest.mark.parametrize(("beehives", "keys"), [(2, {"beekeeper"}), (1, set())])
def test_only_the_first_beehive(beehives, keys):
    assert won("cottage", cottage.View(game(2, beehives=beehives))) == keys


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_each_has_its_art_and_is_won_in_real_games(name):
    play, found = GAMES[name], set()
    every = {each.key for each in play.rosettes}
    for seed in range(40):
        if found == every:
            break
        state = play.rules.start(2, {}, play.rules.deal(2, {}, Random(seed)))
        for move in played_on(play, state, ["regular", "beginner"], seed):
            state = play.rules.play(state, move)
        found.update(*(won(name, play.rules.view(state, None), seat) for seat in (0, 1)))
    assert found == every
    assert all(drawing(ART / each.sprite, 56).getbbox() for each in play.rosettes)
