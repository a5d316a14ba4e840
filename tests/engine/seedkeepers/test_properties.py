"""What holds in every game. The examples are the same on every run."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.record import read_record, replay
from engine.seedkeepers.events import FriendLeft, GardenerTook, Picked
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import LINES, PLOTS
from engine.seedkeepers.rules import RULES
from tests.engine.seedkeepers.sketches import random_game

SEEDED = settings(derandomize=True, database=None, deadline=None)
SEEDS = st.integers(0, 2**32)


def for_whole_games(test):
    test = example(1, 0)(example(10, 0)(test))
    return settings(SEEDED, max_examples=12)(given(st.integers(1, 10), SEEDS)(test))


@pytest.mark.long
@for_whole_games
def test_cards_are_conserved(players, seed):
    deal, _, states = random_game(players, seed)
    gone = Counter()
    for before, state in pairwise(states):
        for event in state.board.events[len(before.board.events) :]:
            if isinstance(event, Picked | GardenerTook):
                gone.update(event.haul.cards)
        if before.board.hauls and not state.board.hauls:
            gone.update(before.board.market.compost[:-8])
        market = state.board.market
        in_play = sum(market.nurseries, state.deck + market.compost)
        assert Counter(in_play) + gone == Counter(deal.deck)


@for_whole_games
def test_friends_are_conserved_and_each_has_a_perch(players, seed):
    deal, _, states = random_game(players, seed * 2)
    for state in states:
        board = state.board
        gone = [event.friend for event in board.events if isinstance(event, FriendLeft)]
        kept = [friend for player in board.players for friend in player.friends]
        assert Counter([*state.supply, *board.meadow, *kept, *gone]) == Counter(deal.friends)
        assert all(len(each.friends) <= len(each.garden.blooms) for each in board.players)


@for_whole_games
def test_every_seed_taken_is_planted_or_paid_for(players, seed):
    board = random_game(players, seed)[2][-1].board
    picks = [event for event in board.events if isinstance(event, Picked)]
    for seat, player in enumerate(board.players):
        taken = sum(len(pick.haul.cards) for pick in picks if pick.seat == seat)
        assert taken == len(player.garden.plantings) + player.discards


@for_whole_games
def test_every_game_ends_and_somebody_is_awaited_until_then(players, seed):
    _, moves, states = random_game(players, seed)
    end = states[-1].board
    assert end.round == 12 or any(player.garden.full for player in end.players)
    assert len(moves) == 2 * players * end.round
    assert [bool(RULES.progress(state).awaited) for state in states] == [*map(bool, moves), False]


@for_whole_games
def test_a_record_replays_to_the_same_state(players, seed):
    deal, moves, states = random_game(players, seed)
    record = {
        "format": 1,
        "game": "seedkeepers",
        "players": ["Wren"] * players,
        "options": {"friends": deal.friends is not None},
        "setup": deal.model_dump(mode="json"),
        "moves": [move.spelled() for move in moves],
    }
    assert replay(RULES, read_record(json.dumps(record).encode())) == states[-1]


@for_whole_games
def test_a_view_does_not_depend_on_the_deck(players, seed):
    for state in random_game(players, seed)[2]:
        other = replace(state, deck=state.deck[::-1], supply=state.supply[::-1])
        for seat in (None, *range(players)):
            assert RULES.view(state, seat) == RULES.view(other, seat)


@for_whole_games
def test_a_view_does_not_depend_on_how_another_has_tended(players, seed):
    _, moves, states = random_game(players, seed)
    for before, move, state in zip(states, moves, states[1:], strict=False):
        if move.do == "tend" and state.board.hauls:
            line = next(x for x in before.board.begin_tend(move.seat).lines if x != move.water[0])
            other = before.play(move.model_copy(update={"plant": (), "water": (line,)}))
            assert RULES.result(state) == RULES.result(other)
            for seat in (None, *range(players)):
                assert (RULES.view(state, seat) == RULES.view(other, seat)) == (seat != move.seat)


def one_at_a_time(garden, growing, rng):
    """Work a chain out pip by pip in a random order, sharing no code with the engine's waves."""
    plants = {plot: each.plant for plot, each in garden.plantings.items()}
    growth = {plot: each.growth for plot, each in garden.plantings.items()}
    due = list(growing)
    while due:
        plot = due.pop(rng.randrange(len(due)))
        if growth[plot] == plants[plot].pips:
            continue
        growth[plot] += 1
        if growth[plot] < plants[plot].pips:
            continue
        for other, plant in plants.items():
            down, across = abs(other.row - plot.row), abs(other.column - plot.column)
            due += [other] * (
                (plants[plot] == "sunflower" and down == 0)
                + (plants[plot] == "lavender" and max(down, across) == 1)
                + (plant == "mushroom" and down + across == 1)
            )
    return Garden({p: Planting(x, growth[p], growth[p] == x.pips) for p, x in plants.items()})


def crowded_garden(rng):
    plantings = {}
    for plot in rng.sample(PLOTS, rng.randint(15, 29)):
        plant = rng.choice(list(Plant))
        growth = rng.choice([plant.pips - 1, rng.randint(0, plant.pips)])
        plantings[plot] = Planting(plant, growth, growth == plant.pips)
    return Garden(plantings)


@settings(SEEDED, max_examples=200)
@given(SEEDS, st.sampled_from(LINES))
def test_a_watering_ends_the_same_in_any_order(seed, line):
    rng = Random(seed)
    garden = crowded_garden(rng)
    wet = [plot for plot in garden.plantings if getattr(plot, line.axis) == line.number]
    assert garden.water(line).garden == one_at_a_time(garden, wet, rng)


@settings(SEEDED, max_examples=200)
@given(SEEDS)
def test_a_clovers_chain_ends_the_same_in_any_order(seed):
    rng = Random(seed)
    garden = crowded_garden(rng)
    spot = rng.choice(garden.empty_plots)
    fed = [
        plot
        for plot, each in garden.plantings.items()
        if abs(plot.row - spot.row) + abs(plot.column - spot.column) == 1 and each.plant != "rose"
    ]
    seeded = Garden({**garden.plantings, spot: Planting(Plant.CLOVER, 0, False)})
    assert garden.plant(Plant.CLOVER, spot).garden == one_at_a_time(seeded, fed, rng)
