"""What a revealed garden holds in store, which its score does not show."""

from engine.seedkeepers.board import Board
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.plots import LINES
from engine.seedkeepers.tending import Tending

_NO_SEEDS = Haul(COMPOST, ())


def ready(board: Board, seat: int) -> int:
    """The points that the best single watering would add, with its stars and goals."""
    player = board.players[seat]
    garden, ringed = player.garden, player.garden.ringed
    if board.over or not ringed:
        return 0
    # Only a Bee can make a line bloom that has no ringed plant.
    lines = LINES if garden.friends else [e for e in LINES if not ringed.isdisjoint(e.plots)]
    waterings = (
        Tending(garden, _NO_SEEDS, watered=(line,), chains=(chain,))
        for line in lines
        if (chain := garden.water(line)).blooms
    )
    return max(board.awarded(player.after(each)).score for each in waterings) - player.score
