"""The levels in between take the best of a few turns, as somebody would who looks no further."""

import numpy as np

from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import regular
from engine.seedkeepers.computer.friends import friend_to_buy
from engine.seedkeepers.computer.search import Outlook, first_plans, worth
from engine.seedkeepers.computer.turns import Turn, begun_turns, offers, played_out

# No turn is noticed that seems this many points worse than the best, so none is absurd.
BLUNDER = 12


def choose(board: Board, seat: int, seed: int, outlook: Outlook, few: int) -> Turn:
    """Each haul and line is one turn, with its seeds on the plots where one alone does best."""
    hope = regular.hope_of(board, seat)
    turns = begun_turns(board, seat, friend_to_buy(board, seat))
    offered = offers(turns, last=not hope)
    plans = first_plans(offered, outlook)
    worths = worth(offered, plans, outlook)
    sensible = np.flatnonzero(worths > worths.max() - BLUNDER)
    noticed = np.random.default_rng([abs(seed), board.round, seat]).permutation(sensible)[:few]
    best = noticed[[worths[noticed].argmax()]]
    return regular.finished(played_out(turns, plans.at(best))[0], hope)
