"""Which turns make a puzzle, and how hard one is."""

from math import log2

# The most moves that may reach the best result, and the fewest that there are for each of those.
MOST_WAYS, LEAST_ODDS = 3, 12


def few(ways: int, moves: int) -> bool:
    return ways <= MOST_WAYS and moves >= LEAST_ODDS * ways


def hardness(steps: int, ways: int, moves: int) -> float:
    """How much of the answer must be foreseen, times how well it is hidden among the moves."""
    return round(steps * log2(moves / ways), 2)
