"""The garden's rules again, for thousands of gardens at once. A test holds them to the engine.

A set of plots is an integer with a byte for each row. Gardens are an array with a column for
each garden, and the rows named below.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from engine.network import Ints
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.plants import Plant
from engine.seedkeepers.plots import BESIDE, LINES, PLOTS, SHORE, Plot

# Where each plant stands, in bloom or not.
CLOVER, FERN, SUNFLOWER, LAVENDER, MUSHROOM, ROSE = range(6)
KINDS = slice(0, 6)
# The plants that need at least 1, 2 and 3 more growth.
BUDS, NEEDS = 6, slice(6, 9)
# The plots beside a Bee, and beside at least 1, 2 and 3 Earthworms.
BUZZED, EASED = 9, slice(10, 13)
ROWS = 13

PLANTS = tuple(Plant)
PIPS = np.array([plant.pips for plant in Plant])
_ROW_STARTS = 0x010101010101


def mask(plots: Iterable[Plot]) -> int:
    return sum({1 << (plot.row - 1) * 8 + plot.column - 1 for plot in plots})


ALL = mask(PLOTS)
SHORE_BITS = mask(SHORE)
PLOT_BITS = np.array([mask([plot]) for plot in PLOTS])
PLOT_AT = {mask([plot]): plot for plot in PLOTS}
LINE_BITS = np.array([mask(line.plots) for line in LINES])


def packed(garden: Garden) -> list[int]:
    buds = {plot: each for plot, each in garden.plantings.items() if not each.bloomed}
    worms = [plot for worm in garden.plots_of(Friend.EARTHWORM) for plot in BESIDE[worm]]
    return [
        *(mask(p for p in garden.plantings if garden.plant_at(p) is plant) for plant in Plant),
        *(mask(p for p in buds if garden.pips(p) - buds[p].growth >= n) for n in (1, 2, 3)),
        mask(plot for bee in garden.plots_of(Friend.BEE) for plot in BESIDE[bee]),
        *(mask(plot for plot in worms if worms.count(plot) >= n) for n in (1, 2, 3)),
    ]


def count(plots: Ints) -> Ints:
    return np.bitwise_count(plots).astype(np.int64)


def occupied(gardens: Ints) -> Ints:
    plots: Ints = np.bitwise_or.reduce(gardens[KINDS])
    return plots


def points(gardens: Ints, plots: Ints) -> Ints:
    """What the plants on these plots score in bloom."""
    total = sum(np.bitwise_count(gardens[k] & plots) * p.points for k, p in enumerate(Plant))
    return np.asarray(total, np.int64)


def beside(plots: Ints) -> Ints:
    return (plots << 1 | plots >> 1 | plots << 8 | plots >> 8) & ALL


def whole_rows(plots: Ints) -> Ints:
    return ((plots + 0x3F * _ROW_STARTS) >> 6 & _ROW_STARTS) * 0x3F


def but_each_rows_first(plots: Ints) -> Ints:
    return plots & ((plots | 0x40 * _ROW_STARTS) - _ROW_STARTS)


def grow(needs: Ints, plots: Ints) -> None:
    others = ~plots
    needs[0] &= others | needs[1]
    needs[1] &= others | needs[2]
    needs[2] &= others


def set_off_by(blooms: Ints, sunflowers: Ints, lavenders: Ints, mushrooms: Ints) -> Iterator[Ints]:
    """The plots that these blooms make grow, a pip for each set."""
    suns, scents = blooms & sunflowers, blooms & lavenders
    for _ in range(3):
        yield whole_rows(suns) & ~suns | whole_rows(suns := but_each_rows_first(suns))
    for step in (1, 7, 8, 9):
        yield scents << step
        yield scents >> step
    for step in (1, 8):
        yield blooms << step & mushrooms
        yield blooms >> step & mushrooms


def chain(gardens: Ints, which: Ints, needs: Ints, blooms: Ints) -> None:
    """Run chains to their ends in `needs`, whose columns belong to the gardens `which`."""
    live = np.flatnonzero(blooms)
    blooms = blooms[live]
    while live.size:
        wave = needs.take(live, axis=1)
        buds = wave[0].copy()
        for plots in set_off_by(blooms, *gardens[SUNFLOWER:ROSE].take(which[live], axis=1)):
            grow(wave, plots)
        needs[:, live] = wave
        blooms = buds ^ wave[0]
        going = np.flatnonzero(blooms)
        live, blooms = live[going], blooms[going]


def plant(gardens: Ints, kinds: Ints, plots: Ints) -> None:
    """Plant a seed in each garden, or none where its plot is 0."""
    each, needs = np.arange(len(plots)), gardens[NEEDS]
    head_start = plots & (SHORE_BITS | beside(gardens[SUNFLOWER])) * (kinds == FERN)
    fed = beside(plots) & ~gardens[ROSE] * (kinds == CLOVER)
    gardens[kinds, each] |= plots
    needs |= plots * (PIPS[kinds] > np.arange(3)[:, None])
    buds = needs[0].copy()
    for growing in (head_start, fed, *(plots & gardens[EASED])):
        grow(needs, growing)
    chain(gardens, each, needs, buds ^ needs[0])


def watered(gardens: Ints, which: Ints, lines: Ints) -> Ints:
    """The needs of the gardens `which`, each after watering a set of plots."""
    needs = gardens[NEEDS].take(which, axis=1)
    buds = needs[0].copy()
    grow(needs, lines | gardens[BUZZED, which])
    chain(gardens, which, needs, buds ^ needs[0])
    return needs
