"""Seedkeepers puzzles: the tend of a haul, with every way to make it played on bitboards."""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import comb
from random import Random

import numpy as np

from bot.features.puzzles.shipped import Puzzle
from engine.rules import Json
from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.computer import beginner, bits, regular, search
from engine.seedkeepers.computer.turns import Turn, begun_turns, offers, played_out
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.rules import RULES
from engine.seedkeepers.state import picked
from scripts.puzzles.keeping import few, hardness

# The points by which the answer beats the next best result, and the greedy move.
OVER_NEXT, OVER_GREEDY = 3, 6
# More than these cannot be followed in the head.
MOST_BLOOMS, MOST_PLANTINGS = 12, 400
# With fewer there is no star, and no chain to find.
FEWEST_BLOOMS = 4
FIRST_ROUND, SEEDS = 5, (2, 3)


def of_a_game(rng: Random) -> Iterator[Puzzle]:
    """From each haul on offer in a solo game."""
    setup = RULES.deal(1, {}, rng)
    state, moves = RULES.start(1, {}, setup), list[Json]()
    while not state.board.over and state.board.round < ROUNDS:
        for turn in begun_turns(state.board, 0, None) if state.board.round >= FIRST_ROUND else ():
            yield from _of_a_haul(setup, moves, turn)
        for move in _next_turn(state.board, rng).moves:
            state, moves = state.play(move), [*moves, move.spelled()]


def _next_turn(board: Board, rng: Random) -> Turn:
    """The regular gardener alone builds chains that are too long for a puzzle."""
    if rng.random() < 0.5:
        return regular.choose(board, 0)
    pick = beginner.choose_pick(board, 0)
    after = picked(board, pick)
    return Turn(after, 0, pick, beginner.finish_tend(after.begin_tend(0)))


def _every_plan(turn: Turn) -> search.Plans:
    """With any of the seeds discarded. Only a Clover does anything as it is planted."""
    tending, seeds = turn.tending, turn.tending.seeds_left
    empty = [bits.mask([plot]) for plot in tending.garden.empty_plots]
    chosen = permutations if tending.haul.plant is Plant.CLOVER else combinations
    plots = [(*some, *[0] * (seeds - n)) for n in range(seeds + 1) for some in chosen(empty, n)]
    lines = [bits.mask(line.plots) for line in tending.lines]
    watered = np.repeat(lines, len(plots))
    return search.Plans(np.zeros_like(watered), watered, np.tile(np.array(plots).T, len(lines)))


def _of_a_haul(setup: Json, moves: list[Json], turn: Turn) -> Iterator[Puzzle]:
    tending, seeds = turn.tending, turn.tending.seeds_left
    room = len(tending.garden.empty_plots)
    if seeds not in SEEDS or room < seeds + 3 or comb(room, seeds) > MOST_PLANTINGS:
        return
    plans = _every_plan(turn)
    offer = offers([turn], last=False)
    gains = search.played(offer.at(plans.offer), plans).gain + offer.cost
    best, winning = int(gains.max()), np.flatnonzero(gains == gains.max())
    # The order of planting makes no other move.
    every = np.bitwise_or.reduce(plans.plots), plans.line
    ways = len({*zip(*(each[winning] for each in every), strict=True)})
    choices = sum(comb(room, n) for n in range(seeds + 1)) * len(tending.lines)
    if not few(ways, choices) or gains[gains < best].max() > best - OVER_NEXT:
        return
    answer = played_out([turn], plans.at(winning[:1]))[0].tending
    greedy = turn._replace(tending=beginner.finish_tend(tending))
    clear = greedy.player.score - turn.board.players[0].score <= best - OVER_GREEDY
    if clear and FEWEST_BLOOMS <= len(answer.blooms) <= MOST_BLOOMS:
        assert turn.pick is not None
        yield Puzzle(
            setup,
            [*moves, turn.pick.spelled()],
            best,
            [answer.move(0).spelled()],
            [greedy.tending.move(0).spelled()],
            hardness(len(answer.blooms), ways, choices),
        )
