"""Progress towards each goal, for many gardens at once."""

import numpy as np

from engine.network import Ints
from engine.seedkeepers.computer import bits
from engine.seedkeepers.goals import Goal

TARGETS = np.array([goal.target for goal in Goal])[:, None]


def progress(gardens: Ints, blooms: Ints, stars: Ints) -> Ints:
    """A row for each goal, in the order of `Goal`."""
    kinds = gardens[bits.KINDS]
    counts = [
        stars,
        *of_blooms(kinds & blooms),
        _largest_patch(kinds),
        _most_kinds_in_a_line(kinds),
    ]
    capped: Ints = np.minimum(np.stack(counts), TARGETS)
    return capped


def of_blooms(kinds: Ints) -> list[Ints]:
    """Bouquet, Rose garden and Sunny row, if these plants are in bloom."""
    pairs = kinds | kinds >> 1
    suns = kinds[bits.SUNFLOWER]
    return [
        _deepest((pairs | pairs >> 8) & _BLOCKS),
        bits.count(kinds[bits.ROSE]),
        np.sign(suns) + np.sign(bits.but_each_rows_first(suns)),
    ]


_BLOCKS = bits.ALL & bits.ALL >> 1 & bits.ALL >> 8 & bits.ALL >> 9


def _deepest(layers: Ints) -> Ints:
    """The most layers that any one plot is in, up to 5."""
    at_least = np.zeros((5, layers.shape[1]), np.int64)
    for layer in layers:
        at_least[1:] |= at_least[:-1] & layer
        at_least[0] |= layer
    depth: Ints = np.sign(at_least).sum(axis=0)
    return depth


def _most_kinds_in_a_line(kinds: Ints) -> Ints:
    columns = kinds | kinds >> 24
    columns = (columns | columns >> 8 | columns >> 16) & 0x3F
    return _deepest(bits.whole_rows(kinds) | columns << 48)


def _largest_patch(kinds: Ints) -> Ints:
    across = np.bitwise_or.reduce(kinds & kinds >> 1)
    down = np.bitwise_or.reduce(kinds & kinds >> 8)
    largest: Ints = np.sign(np.bitwise_or.reduce(kinds)) + np.sign(across | down)
    # Every patch of three or more has a plant that is joined to two others.
    sideways, upright = across | across << 1, down | down << 8
    hubs = sideways & upright | across & across << 1 | down & down << 8
    while hubs.any():
        patch, before = hubs & -hubs, np.zeros_like(hubs)
        while (patch != before).any():
            before = patch
            patch = patch | (patch & across) << 1 | patch >> 1 & across
            patch = patch | (patch & down) << 8 | patch >> 8 & down
        largest = np.maximum(largest, bits.count(patch))
        hubs = hubs & ~patch
    return largest
