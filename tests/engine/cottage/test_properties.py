"""What holds in every game of Cottage Garden."""

import json
from functools import cache

import pytest

from engine.cottage.rules import RULES
from engine.record import read_record, replay
from tests.engine.cottage import sketches

random_game = cache(sketches.random_game)
pytestmark = pytest.mark.parametrize(
    ("players", "seed"), [(p, s) for p in (1, 2, 3, 4) for s in (0, 1)]
)


def test_the_tiles_are_conserved(players, seed):
    for state in random_game(players, seed)[2]:
        beds = [bed for player in state.players for bed in player.remaining_beds.values()]
        tiles = [*state.nursery.values(), *state.queue, *(t for bed in beds for t, _ in bed.tiles)]
        assert sorted(tile.number for tile in tiles) == list(range(36))


def test_every_game_ends_after_its_turns_and_a_last_round(players, seed):
    _, moves, states = random_game(players, seed)
    ends = [m.seat for m, s in zip(moves, states, strict=False) if m.do == "end" and s.die < 6]
    turns = {1: 32, 2: 32, 3: 26, 4: 25}[players]
    assert [ends.count(seat) for seat in range(players)] == [turns] * players
    assert [states[0].turns_left(seat) for seat in range(players)] == [turns] * players
    assert not any(any(player.beds) for player in states[-1].players)


def test_a_record_replays_to_the_same_state(players, seed):
    deal, moves, states = random_game(players, seed)
    record = {
        "format": 1,
        "game": "cottage",
        "players": ["Wren"] * players,
        "setup": deal.model_dump(mode="json"),
        "moves": [move.spelled() for move in moves],
    }
    assert replay(RULES, read_record(json.dumps(record).encode())) == states[-1]
