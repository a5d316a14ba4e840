"""The tables of training deal and pass the pick as the engine does."""

from dataclasses import replace
from random import Random

import pytest

from engine.seedkeepers.deal import Deal
from engine.seedkeepers.market import COMPOST
from engine.seedkeepers.moves import Pick
from engine.seedkeepers.state import State
from scripts.practice import Company, Solo


def taken(state, seat, haul):
    state = state.play(Pick(seat=seat, source=haul.source, plant=haul.plant))
    tending = state.board.begin_tend(seat)
    return state.play(tending.water(tending.lines[0]).move(seat))


@pytest.mark.parametrize("seed", range(3))
def test_a_solo_table_offers_the_engines_hauls(seed):
    rng = Random(seed)
    table = Solo(rng)
    state = State.dealt(1, Deal(deck=table.deck, goals=table.goals))
    while not (board := state.board).over:
        assert table.hauls() == board.market.hauls
        assert all(table.prize(goal, board.round) == board.prize(goal) for goal in board.goals)
        haul = rng.choice(board.market.hauls)
        table.take(haul)
        state = taken(state, 0, haul)


@pytest.mark.parametrize("seed", range(6))
def test_a_table_with_company_picks_in_the_engines_order(seed):
    class Watched(Company):
        def _pick(self, seat, haul):
            nonlocal state
            assert (seat, self.market) == (state.board.picker, state.board.market)
            assert self.cost(haul) == state.board.compost_cost * (haul.source == COMPOST)
            super()._pick(seat, haul)
            state = taken(state, seat, haul)

    rng = Random(seed)
    table = Watched(rng)
    state = State.dealt(table.seats, Deal(deck=table.deck, goals=table.goals))
    state = replace(state, board=replace(state.board, first_player=table.first))
    for _ in range(12):
        table.take(rng.choice(table.hauls()))
    assert state.board.over
