"""What a revealed garden holds in store, which its score does not show."""

from engine.seedkeepers.board import Board
from engine.seedkeepers.market import COMPOST, Haul
from engine.seedkeepers.plots import LINES
from engine.seedkeepers.tending import Tending

_NO_SEEDS = Haul(COMPOST, ())


def ready(board: Board, seat: int) -> int:
    """The points that the best single watering would add, with its stars and goals."""
    player = board.players[seat]
    garden = player.garden
    if board.over or not garden.ringed:
        return 0
    waterings = (
        Tending(garden, _NO_SEEDS, watered=(line,), chains=(chain,))
        for line in LINES
        if (chain := garden.water(line)).blooms
    )
    return max(board.awarded(player.after(each)).score for each in waterings) - player.score
