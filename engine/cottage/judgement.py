"""What a computer thinks that a position is worth, in points at the end of the game."""

from functools import lru_cache
from typing import NamedTuple

from engine.cottage.bed import Bed
from engine.cottage.player import Player
from engine.cottage.shapes import NOT_FIRST_COLUMN, NOT_LAST_COLUMN
from engine.cottage.state import State
from engine.cottage.tracks import TOP, TRACKS


class Taste(NamedTuple):
    """All in points, and tuned together by playing seeded games."""

    # What a turn brings in, and what the items that show on a bed will.
    turn: float = 2.5
    pot: float = 0.65
    cloche: float = 1.7
    cat: float = 1.45
    # What it will cost to fill a bed: to have any gap at all, each cell, each edge of the gaps,
    # each cell with no empty neighbour, and each with one.
    unfinished: float = 0.55
    cell: float = 0.38
    edge: float = 0.11
    hole: float = 0.34
    dead_end: float = 0.1
    # How much of the leap to 20 a cube is credited with as it nears it.
    leap: float = 0.7


# A beginner covers ground, and gives no thought to the shape of what is left.
HASTY = Taste(pot=0.2, cloche=0.4, cell=0.6, edge=0, hole=0, dead_end=0, leap=0)
# A casual gardener does the same, but cares about twice as much for what it covers.
EASYGOING = HASTY._replace(pot=0.4, cloche=0.9)
# A regular spares its pots and cloches, and gives that shape a glance.
STEADY = Taste(cell=0.5, edge=0.03, hole=0, dead_end=0)


@lru_cache(maxsize=1 << 10)
def toil(empty: int, taste: Taste) -> float:
    if not empty:
        return 0
    left, right = empty & empty << 1 & NOT_FIRST_COLUMN, empty & empty >> 1 & NOT_LAST_COLUMN
    up, down = empty & empty << 5, empty & empty >> 5
    joined = left | right | up | down
    twice = left & right | up & down | (left | right) & (up | down)
    cells = empty.bit_count()
    return (
        taste.unfinished
        + taste.cell * cells
        + taste.edge * (4 * cells - 2 * (left.bit_count() + up.bit_count()))
        + taste.hole * (empty & ~joined).bit_count()
        + taste.dead_end * (joined & ~twice).bit_count()
    )


def promise(empty: int, pots: int, cloches: int, taste: Taste) -> float:
    """What a bed will score, less the turns that it will take."""
    return taste.pot * pots.bit_count() + taste.cloche * cloches.bit_count() - toil(empty, taste)


def bed_promise(bed: Bed, taste: Taste) -> float:
    return promise(bed.empty, bed.pots, bed.cloches, taste)


def cubes_worth(player: Player, turns_left: int, taste: Taste) -> float:
    hope = taste.leap * min(turns_left / 8, 1)
    return player.score + _leaps(player.orange, player.blue, hope)


@lru_cache(maxsize=1 << 10)
def _leaps(orange: tuple[int, ...], blue: tuple[int, ...], hope: float) -> float:
    return sum(
        hope * 4 * (cube / track.spaces[-2]) ** 2
        for track, cubes in zip(TRACKS, (orange, blue), strict=True)
        for cube in cubes
        if cube < TOP
    )


def worth(state: State, seat: int, taste: Taste) -> float:
    player, left = state.players[seat], state.turns_left(seat)
    if not any(player.beds):
        return player.score
    beds = sum(bed_promise(bed, taste) for bed in player.beds if bed)
    return cubes_worth(player, left, taste) + beds + taste.cat * player.cats + taste.turn * left
