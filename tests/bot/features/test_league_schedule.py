"""A league's schedule, for every size."""

from collections import Counter
from itertools import combinations

import pytest

from bot.features.league import schedule
from bot.features.league.schedule import Finish

EVERY = range(schedule.FEWEST, schedule.MOST + 1)


def test_divisions_hold_everybody_and_are_as_near_to_seven_as_equal_ones_can_be():
    for players in EVERY:
        sizes = schedule.sizes(players)
        assert sum(sizes) == players and max(sizes) - min(sizes) <= 1
        assert players < 5 or 5 <= min(sizes) <= max(sizes) <= 9
        assert players % 7 or set(sizes) == {7}


@pytest.mark.parametrize("size", sorted({size for n in EVERY for size in schedule.sizes(n)}))
def test_everybody_has_each_seat_once_and_meets_the_others_evenly(size):
    games = schedule.games(size)
    seats = min(size, 4)
    assert all(len(set(game)) == len(game) == seats for game in games)
    assert all(sorted(game[seat] for game in games) == [*range(size)] for seat in range(seats))
    met = Counter(pair for game in games for pair in combinations(sorted(game), 2))
    times = [met[pair] for pair in combinations(range(size), 2)]
    assert max(times) - min(times) <= 1 and (size != 7 or set(times) == {2})


def test_with_everybody_back_each_goes_where_the_standings_said():
    for players in EVERY:
        sizes, ids = schedule.sizes(players), iter(range(players))
        last = {
            next(ids): Finish(division, place, schedule.move(place, division, sizes))
            for division, size in enumerate(sizes, 1)
            for place in range(1, size + 1)
        }
        order = schedule.seeded({each: each for each in last}, last)
        divisions = [division for division, size in enumerate(sizes, 1) for _ in range(size)]
        for user_id, division in zip(order, divisions, strict=True):
            step = {"up": -1, "down": 1, None: 0}[last[user_id].move]
            assert division == last[user_id].division + step


def test_newcomers_follow_last_seasons_players_by_rating():
    assert schedule.seeded({1: 900, 2: 1200, 3: 800}, {3: Finish(1, 3, None)}) == [3, 2, 1]
