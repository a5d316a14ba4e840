"""Games played on from the middle, quickly and well, to see what a turn was worth."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Any

import numpy as np

from bot.cottage.computers import SKILLS
from bot.seedkeepers.computers import network_for
from engine.cottage import state as cottage
from engine.cottage.computer import Skill, plan
from engine.cottage.judgement import Taste
from engine.cottage.moves import read_move as cottage_move
from engine.cottage.turn import played
from engine.rules import Json
from engine.seedkeepers import state as seedkeepers
from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import beginner
from engine.seedkeepers.computer.horizon import rounds_left
from engine.seedkeepers.computer.search import Effort, best_of, outlook_of, search
from engine.seedkeepers.computer.turns import Turn, begun_turns, offers, played_out
from engine.seedkeepers.moves import read_move
from engine.seedkeepers.plants import CARDS
from engine.seedkeepers.rulings import COPIES_IN_A_SET

# A seat's final score after its turn, for each seed.
PlayOut = Callable[[Any, int, Sequence[Json], Sequence[int]], list[int]]


def _reshuffled(state: seedkeepers.State, seed: int) -> seedkeepers.State:
    """All that a seat could not see is made anew: the deck, and its rivals' tends."""
    one_set, drawn, rng = CARDS * COPIES_IN_A_SET, state.board.drawn, Random(seed)
    seen = drawn[len(drawn) // len(one_set) * len(one_set) :]
    deck = list((Counter(one_set) - Counter(seen)).elements())
    rng.shuffle(deck)
    while len(deck) < len(state.deck):
        deck += rng.sample(one_set, len(one_set))
    board = replace(state.board, tended=frozenset())
    return replace(state, board=board, deck=tuple(deck), tends={})


def _rivals_played(state: seedkeepers.State, seat: int) -> seedkeepers.State:
    while not (board := state.board).over and board.picker != seat:
        if board.picker is not None:
            state = state.play(beginner.choose_pick(board, board.picker))
        else:
            rival = min(board.tenders)
            state = state.play(beginner.finish_tend(board.begin_tend(rival)).move(rival))
    return state


def network_turns(boards: Sequence[Board], seat: int) -> list[Turn]:
    """The expert's first thought in each of these games, which are in one round."""
    begun = [begun_turns(board, seat, None) for board in boards]
    turns, chances = [turn for each in begun for turn in each], rounds_left(boards[0], seat)
    groups = np.repeat(np.arange(len(boards)), [len(each) for each in begun])
    offered = offers(turns, last=not any(chances))._replace(group=groups)
    outlook = outlook_of(network_for(solo=boards[0].solo), chances)
    plans, worths = search(offered, outlook, Effort(1, 1))
    return played_out(turns, plans.at(best_of(groups[plans.offer], worths, 1)))


def _seedkeepers(
    state: seedkeepers.State, seat: int, moves: Sequence[Json], seeds: Sequence[int]
) -> list[int]:
    play = seedkeepers.State.play
    scores: dict[int, int] = {}
    going = {s: reduce(play, map(read_move, moves), _reshuffled(state, s)) for s in seeds}
    while True:
        going = {seed: _rivals_played(each, seat) for seed, each in going.items()}
        scores |= {seed: each.board.players[seat].score for seed, each in going.items()}
        going = {seed: each for seed, each in going.items() if not each.board.over}
        if not going:
            return [scores[seed] for seed in seeds]
        turns = network_turns([each.board for each in going.values()], seat)
        for seed, turn in zip(going, turns, strict=True):
            going[seed] = reduce(play, turn.moves, going[seed])


def _gardener(number: int) -> Skill:
    rng = Random(number)
    return Skill(Taste(*(each * rng.uniform(0.8, 1.2) for each in Taste())), depth=3, width=3)


# Nothing is hidden, so a seed says which of these good gardeners takes each turn.
GARDENERS = [_gardener(number) for number in range(6)]


def _cottage(
    state: cottage.State, seat: int, moves: Sequence[Json], seeds: Sequence[int]
) -> list[int]:
    scores = []
    for seed in seeds:
        now, rng = reduce(played, map(cottage_move, moves), state), Random(seed)
        while any(now.players[seat].beds):
            skill = rng.choice(GARDENERS)
            if now.seat != seat:
                skill = SKILLS["regular"]._replace(taste=skill.taste)
            now = reduce(played, plan(now, skill), now)
        scores.append(now.players[seat].score)
    return scores


PLAY_OUTS: dict[str, PlayOut] = {"seedkeepers": _seedkeepers, "cottage": _cottage}
