"""What a garden can expect of its next turn, over the cards that may come.

Each garden is tried once with every plant, number of seeds and number to water. Any market is then
only a look-up, so that hundreds can be sampled.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.network import Floats, Ints
from engine.seedkeepers.computer import bits
from engine.seedkeepers.computer.features import USUAL_COMPOST
from engine.seedkeepers.computer.search import (
    Effort,
    Offers,
    Outlook,
    first_plans,
    improved,
    worth,
)
from engine.seedkeepers.market import COMPOST, NURSERY_SIZE, Cards, Market
from engine.seedkeepers.plants import CARDS, NUMBERS
from engine.seedkeepers.player import COMPOST_PENALTY
from engine.seedkeepers.plots import LINES
from engine.seedkeepers.rulings import COPIES_IN_A_SET

SAMPLES = 400
KINDS = len(bits.PLANTS)


def sampled_nurseries(drawn: Cards, rng: np.random.Generator) -> Ints:
    """Plant, seeds and number of each card of two fresh nurseries, from what has not been seen."""
    one_set = CARDS * COPIES_IN_A_SET
    seen = drawn[len(drawn) // len(one_set) * len(one_set) :]
    unseen = list((Counter(one_set) - Counter(seen)).elements())
    if len(unseen) < 2 * NURSERY_SIZE:
        unseen += one_set
    cards = np.array([(bits.PLANTS.index(plant), number - 1) for plant, number in unseen])
    shuffled = rng.random((SAMPLES, len(cards))).argsort(axis=1)[:, : 2 * NURSERY_SIZE]
    kinds, numbers = cards[shuffled.reshape(SAMPLES, 2, NURSERY_SIZE)].transpose(3, 0, 1, 2)
    seeds = (kinds[..., None] == kinds[..., None, :]).sum(axis=-1)
    return np.stack([kinds, seeds - 1, numbers])


def next_turn(
    gardens: Offers, markets: Sequence[Market], fresh: Ints, outlook: Outlook, effort: Effort
) -> Floats:
    """`gardens` has one offer for each, of any haul, and `markets` what each leaves behind."""
    expected = []
    for worths, market in zip(_every_haul(gardens, outlook, effort), markets, strict=True):
        known = [
            worths[bits.PLANTS.index(haul.plant), min(len(haul.cards), NURSERY_SIZE) - 1, n - 1]
            - (COMPOST_PENALTY if haul.source == COMPOST else 0)
            for haul in market.hauls
            for n in haul.numbers
        ]
        new = worths[tuple(fresh[:, :, : max(market.nurseries.count(()), 1)])].max(axis=(1, 2))
        expected.append(np.maximum(new, max(known, default=-np.inf)).mean())
    return np.array(expected, np.float32)


def _every_haul(gardens: Offers, outlook: Outlook, effort: Effort) -> Floats:
    """The worth of a turn, by garden, plant, number of seeds and number watered."""
    shape = len(gardens.group), KINDS, NURSERY_SIZE
    garden, kind, seeds = np.indices(shape).reshape(3, -1)
    offers = gardens.at(garden)._replace(
        group=garden,
        kind=kind,
        seeds=seeds + 1,
        lines=np.ones((len(LINES), len(garden)), np.int64),
        cost=np.zeros(len(garden), np.float32),
        compost=np.array([USUAL_COMPOST] * len(garden)).T,
    )
    first = first_plans(offers, outlook)
    found = [(first, worth(offers, first, outlook))]
    if effort.passes:
        each_alone = offers._replace(group=np.arange(len(garden)))
        found.append(improved(each_alone, *found[0], outlook, effort))
    table = np.full((len(garden), len(NUMBERS)), -np.inf, np.float32)
    for plans, worths in found:
        line = (plans.line[:, None] == bits.LINE_BITS).argmax(axis=1)
        np.maximum.at(table, (plans.offer, line % len(NUMBERS)), worths)
    return table.reshape(*shape, -1)
