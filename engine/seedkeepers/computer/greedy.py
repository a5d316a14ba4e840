"""The turn that advice is compared with: for points now, and nothing else."""

import numpy as np

from engine.network import Floats
from engine.seedkeepers.board import Board
from engine.seedkeepers.computer import beginner
from engine.seedkeepers.computer.friends import friend_to_buy
from engine.seedkeepers.computer.search import Effort, Offers, Outcomes, search
from engine.seedkeepers.computer.turns import Turn, begun_turns, offers, played_out


def _no_outlook(_: Offers, outcomes: Outcomes) -> Floats:
    return np.zeros(outcomes.gardens.shape[1:], np.float32)


def choose(board: Board, seat: int) -> Turn:
    """Where no search scores more, it plants as a beginner would, and not just anywhere."""
    turns = begun_turns(board, seat, friend_to_buy(board, seat))
    plain = [turn._replace(tending=beginner.finish_tend(turn.tending)) for turn in turns]
    plans, _ = search(offers(turns, last=True), _no_outlook, Effort(3, 2))
    return max(
        [*plain, *played_out(turns, plans)[:1]],
        key=lambda turn: (turn.player.score, len(turn.tending.planted)),
    )
