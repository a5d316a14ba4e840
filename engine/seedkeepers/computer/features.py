"""What the network is told of a garden after a turn."""

import numpy as np

from engine.network import Floats, Ints
from engine.seedkeepers.computer import bits, goals
from engine.seedkeepers.market import COMPOST_KEPT, Market
from engine.seedkeepers.plants import NUMBERS, Plant
from engine.seedkeepers.plots import LINES, PLOTS

# The inputs begin with this many maps of the plots. The rest are the same for a garden turned
# half round, which training makes use of.
MAPS = 14
_ROWS = np.array([plot.row - 1 for plot in PLOTS])
_COLUMNS = np.array([1 << plot.column - 1 for plot in PLOTS], np.uint8)[:, None]
# A compost that nobody can foresee is taken to hold a little of everything.
USUAL_COMPOST = [1] * (len(Plant) + len(NUMBERS))


def leftovers(market: Market, *, solo: bool) -> list[int]:
    """What the next round can count on: the compost's cards of each plant, and its numbers."""
    if not solo:
        return USUAL_COMPOST
    counts, numbers = [0] * len(Plant), [0] * len(NUMBERS)
    for plant, number in market.compost[-COMPOST_KEPT:]:
        counts[bits.PLANTS.index(plant)] += 1
        numbers[number - 1] = 1
    return counts + numbers


def features(gardens: Ints, progress: Ints, open_goals: Ints, compost: Ints) -> Floats:
    """A row for each garden. The other arguments have a column for each."""
    size, kinds, needs = gardens.shape[1], gardens[bits.KINDS], gardens[bits.NEEDS]
    buds, planted = needs[0], bits.occupied(gardens)
    empty = bits.ALL & ~planted

    # What each plant, or a Rose on an empty plot, would still lack if every bud bloomed.
    short = needs | empty
    for growing in bits.set_off_by(buds, *gardens[bits.SUNFLOWER : bits.ROSE]):
        bits.grow(short, growing)

    which = np.tile(np.arange(size), len(LINES))
    after = bits.watered(gardens, which, np.repeat(bits.LINE_BITS, size))[0]
    chains = buds ^ after.reshape(len(LINES), size)
    lengths = bits.count(chains)
    gains = bits.points(gardens, chains) + 4 * np.maximum(lengths - 2, 0)
    best = chains[gains.argmax(axis=0), np.arange(size)]
    # A card waters the row or the column of its number.
    by_number = np.maximum(gains[:6], gains[6:])

    maps = np.stack([*(kinds & buds), *needs[1:], planted & ~buds, empty, *short, best])
    states = np.stack([*needs, short[0], short[1], best, np.bitwise_or.reduce(chains), ~buds])
    hopes = np.stack(goals.of_blooms(kinds)) >= goals.TARGETS[1:4] - np.arange(2)[:, None, None]
    numbers = [
        np.bitwise_count(states[:, None] & kinds).reshape(-1, size) / np.float32(4),
        np.bitwise_count(short & empty) / np.float32(8),
        np.bitwise_count(empty) > np.array([0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 20])[:, None],
        np.sort(gains, axis=0) / 100,
        np.sort(lengths, axis=0) / 12,
        np.sort(by_number, axis=0) / 100,
        (by_number * compost[6:]).max(axis=0, keepdims=True) / 100,
        compost[:6] / 2,
        open_goals,
        ((progress > np.arange(5)[:, None, None]) * open_goals).reshape(-1, size),
        (hopes * open_goals[1:4]).reshape(-1, size),
    ]
    rows = maps.astype("<i8").view(np.uint8).reshape(MAPS, size, 8).transpose(0, 2, 1).copy()
    plots = (rows[:, _ROWS] & _COLUMNS).reshape(-1, size) != 0
    inputs: Floats = np.concatenate([plots, *numbers], dtype=np.float32, casting="unsafe")
    return inputs.T
