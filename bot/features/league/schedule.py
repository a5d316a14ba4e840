"""Who plays whom: divisions, their games, and who goes up or down between seasons."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

FEWEST, MOST = 3, 50
IDEAL_SIZE, LARGEST_SIZE = 7, 9
# Which of these its games have is not known until the sign-up closes.
TABLES = (3, 4)

Move = Literal["up", "down", None]


def sizes(players: int) -> list[int]:
    """Of the divisions, from the top. They differ by one at most.

    >>> sizes(9), sizes(10), sizes(30)
    ([9], [5, 5], [8, 8, 7, 7])
    """
    count = 1 if players <= LARGEST_SIZE else max(round(players / IDEAL_SIZE), 2)
    return [(players + count - 1 - division) // count for division in range(count)]


def games(size: int) -> list[list[int]]:
    """A division's games, as its players in the order of their seats.

    Each game is the one before with every player moved on by one, so everybody has each seat once.
    Among seven, the gaps between 0, 1, 2 and 4 are each gap twice, so every pair meets twice. For
    the other sizes they are as even as can be.
    """
    first = range(size) if size <= 4 else (0, 1, 2, 4)
    return [[(player + game) % size for player in first] for game in range(size)]


def move(place: int, division: int, every_size: Sequence[int]) -> Move:
    """Two change places between divisions, or one if a division has fewer than six."""
    many = 2 if min(every_size) >= 6 else 1
    if division > 1 and place <= many:
        return "up"
    if division < len(every_size) and place > every_size[division - 1] - many:
        return "down"
    return None


class Finish(NamedTuple):
    division: int
    place: int
    move: Move


def seeded(ratings: Mapping[int, int], last_season: Mapping[int, Finish]) -> list[int]:
    """People's ids, best first: by their last season, and then newcomers by their ratings."""

    def merit(user_id: int) -> tuple[float, ...]:
        if (finish := last_season.get(user_id)) is None:
            return float("inf"), -ratings[user_id]
        # Where a division has shrunk, those at its bottom give way, and not those who earned it.
        step, rank = {"up": (-1, 1), "down": (1, 0), None: (0, 2)}[finish.move]
        return finish.division + step, rank, finish.place

    return sorted(ratings, key=merit)
