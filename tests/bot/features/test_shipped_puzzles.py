"""The puzzles as data: that they are sound, can be pressed, and come in a bot's own order."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from bot.features.puzzles import order, shipped, tries
from bot.features.puzzles.order import PUZZLERS
from scripts.prove_puzzles import faults
from scripts.puzzles.__main__ import made
from tests.bot import steps

MONDAY = (date(2027, 1, 4) - date(1970, 1, 1)).days
each_game = pytest.mark.parametrize("game", PUZZLERS)


def sample(game, size):
    return Random(game).sample(range(shipped.count(PUZZLERS[game].puzzles)), size)


@pytest.mark.long
@each_game
def test_a_sample_is_proved_and_is_solved_by_presses_but_not_by_the_greedy_move(game):
    for number in sample(game, 20):
        assert faults(game, tries.numbered(game, number)) == [], number
        for solving in (True, False):
            *_, table = steps.puzzle(game, number, solving=solving)
            assert not table.open and tries.tally_after(table).solved == solving, number


@each_game
def test_the_proof_finds_a_wrong_goal_a_wrong_answer_and_a_greedy_move_that_solves_it(game):
    puzzle = tries.numbered(game, 0)
    wrong = replace(puzzle, best=puzzle.best - 1, answer=puzzle.greedy, greedy=puzzle.answer)
    assert faults(game, wrong) == [
        "the goal is not the best",
        "the answer does not reach the best",
        "the greedy move is too near",
    ]


@pytest.mark.long
@each_game
def test_what_the_maker_makes_today_is_proved(game):
    assert faults(game, next(made(game, seed=2))) == []


@each_game
def test_a_year_has_no_repeat_and_no_spare_and_each_week_gets_harder(game):
    year = [order.daily(1, game, MONDAY + day) for day in range(371)]
    spares = {number for hard in range(1, 8) for number in order.spares(1, game, hard)}
    assert len(set(year)) == len(spares) == 371 and spares.isdisjoint(year)
    assert [order.difficulty_of(game, number) for number in year] == [*range(1, 8)] * 53
    hardness = [tries.numbered(game, number).hardness for number in year]
    assert all(hardness[at : at + 7] == sorted(hardness[at : at + 7]) for at in range(0, 371, 7))
    others = [order.daily(2, game, MONDAY + day) for day in range(371)]
    assert sum(ours == theirs for ours, theirs in zip(year, others, strict=True)) < 15
