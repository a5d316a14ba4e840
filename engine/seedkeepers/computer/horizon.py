"""How soon a rival may end the game by filling their garden."""

import numpy as np

from engine.seedkeepers.board import ROUNDS, Board

# How often a haul has 0, 1, 2 and more seeds.
_SEEDS = (0, 0.2, 0.48, 0.24, 0.08)
UNLIKELY = 0.03


def rounds_left(board: Board, seat: int) -> dict[int, float]:
    """The chance of each number of rounds after this one."""
    most = ROUNDS - board.round
    lasts = np.ones(most + 2)
    lasts[-1] = 0
    for rival, player in enumerate(board.players):
        if rival != seat:
            haul = board.hauls.get(rival)
            sown = np.eye(len(haul.cards) + 1)[-1] if haul else np.array(_SEEDS)
            for later in range(1, most + 1):
                lasts[later] *= sown[: len(player.garden.empty_plots)].sum()
                sown = np.convolve(sown, _SEEDS)
    chances = {left: float(c) for left, c in enumerate(-np.diff(lasts)) if c > UNLIKELY}
    return {left: chance / sum(chances.values()) for left, chance in chances.items()}
