"""The computer's faster copy of the rules agrees with the engine."""

from dataclasses import replace

import numpy as np
import pytest

from engine.seedkeepers.computer import bits, goals
from engine.seedkeepers.computer.horizon import rounds_left
from engine.seedkeepers.computer.search import Plans, played
from engine.seedkeepers.computer.turns import Turn, offers
from engine.seedkeepers.events import Revealed
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS
from tests.engine.seedkeepers.sketches import dealt, haul, random_game


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.long
def test_the_bitboards_give_the_engines_gardens_stars_and_goals(seed):
    board = random_game(10, seed)[2][-1].board
    reveals = [e for e in board.events if isinstance(e, Revealed) and len(e.tending.watered) == 1]
    assert len(reveals) > 90
    for reveal in reveals:
        tending, before = reveal.tending, reveal.before
        landed = replace(tending, chains=tending.chains[: len(tending.landed)])
        offered = offers([Turn(replace(board, players=(before,)), 0, None, landed)], last=False)
        plots = np.array([[bits.mask([plot])] for plot in tending.planted] or [[0]])
        line = np.array([bits.mask(tending.watered[0].plots)])
        outcome = played(offered, Plans(np.array([0]), line, plots))
        after = before.after(tending)
        assert outcome.gardens[:, 0].tolist() == bits.packed(after.garden)
        assert outcome.stars[0] == after.stars
        assert bits.points(outcome.gardens, bits.mask(after.garden.blooms)) == after.garden.points
        assert outcome.progress[:, 0].tolist() == [
            goal.progress(after.garden, after.stars) for goal in Goal
        ]
    assert goals.TARGETS[:, 0].tolist() == [goal.target for goal in Goal]


def test_a_rival_whose_haul_fills_their_garden_ends_the_game_now():
    board = dealt(2, round=9).board
    assert rounds_left(board, 0) == {3: 1}
    crowded = Player(Garden(dict.fromkeys(PLOTS[2:], Planting(Plant.ROSE, 0, False))))
    board = replace(board, players=(Player(), crowded))
    assert rounds_left(board, 0).keys() == {0, 1}
    assert rounds_left(replace(board, hauls={1: haul("R1 R2")}), 0) == {0: 1}
    assert rounds_left(board, 1) == {3: 1}
