"""The search for good turns, at many tables at once, on a budget of evaluations."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.network import Floats, Ints, Network
from engine.seedkeepers.computer import bits, goals
from engine.seedkeepers.computer.features import features
from engine.seedkeepers.tending import BLOOMS_BEFORE_A_STAR, DISCARD_PENALTY

# So many gardens at a time stay in the processor's cache: with the network's inputs, and without.
CHUNK = 512
_PLAYED_AT_ONCE = 4 * CHUNK


class Offers(NamedTuple):
    """Hauls, each with the garden that it is for. The last axis of every array is the offer."""

    # Offers of one group compete. Groups are numbered from 0.
    group: Ints
    gardens: Ints
    # The plots that were in bloom before this tend.
    earlier: Ints
    stars: Ints
    star_points: Ints
    # A row for each goal: what it pays now, or 0 if it cannot be won.
    prizes: Ints
    kind: Ints
    seeds: Ints
    # A row for each line: whether it may be watered.
    lines: Ints
    cost: Floats
    compost: Ints

    def at(self, which: Ints) -> "Offers":
        return Offers(*(each.take(which, axis=-1) for each in self))  # type: ignore[arg-type]


class Plans(NamedTuple):
    offer: Ints
    # The plots watered.
    line: Ints
    # A row for each seed: its plot, or 0 if it is discarded.
    plots: Ints

    def at(self, which: Ints) -> "Plans":
        return Plans(*(each.take(which, axis=-1) for each in self))


class Outcomes(NamedTuple):
    gardens: Ints
    stars: Ints
    progress: Ints
    open_goals: Ints
    gain: Floats


class Effort(NamedTuple):
    # How many plans of each group are improved, and how many times.
    width: int
    passes: int


# The points still to come after each outcome.
Outlook = Callable[[Offers, Outcomes], Floats]


def outlook_of(network: Network, chances: dict[int, float]) -> Outlook:
    """`chances` has each number of rounds that may be left after this one."""

    def outlook(offers: Offers, outcomes: Outcomes) -> Floats:
        points = np.zeros(len(outcomes.gain), np.float32)
        later = {left: chance for left, chance in chances.items() if left}
        told = outcomes.gardens, outcomes.progress, outcomes.open_goals, offers.compost
        for start in range(0, len(points), CHUNK) if later else ():
            some = slice(start, start + CHUNK)
            points[some] = network.expected(features(*(each[:, some] for each in told)), later)
        going_on: Floats = points * (bits.occupied(outcomes.gardens) != bits.ALL)
        return going_on

    return outlook


def played(offers: Offers, plans: Plans) -> Outcomes:
    """What comes of each plan, given its offer."""
    gardens = offers.gardens.copy()
    for plots in plans.plots:
        if (some := np.flatnonzero(plots)).size:
            planting = gardens.take(some, axis=1)
            bits.plant(planting, offers.kind[some], plots[some])
            gardens[:, some] = planting
    gardens[bits.NEEDS] = bits.watered(gardens, np.arange(len(plans.line)), plans.line)
    blooms = bits.occupied(gardens) & ~gardens[bits.BUDS]
    stars = np.maximum(bits.count(blooms & ~offers.earlier) - BLOOMS_BEFORE_A_STAR, 0)
    progress = goals.progress(gardens, blooms, offers.stars + stars)
    won = offers.prizes * (progress == goals.TARGETS)
    gain = (
        bits.points(gardens, blooms & ~offers.earlier)
        + stars * offers.star_points
        + won.sum(axis=0)
        - DISCARD_PENALTY * (offers.seeds - np.sign(plans.plots).sum(axis=0))
        - offers.cost
    )
    open_goals = np.sign(offers.prizes - won)
    return Outcomes(gardens, offers.stars + stars, progress, open_goals, gain.astype(np.float32))


def worth(offers: Offers, plans: Plans, outlook: Outlook) -> Floats:
    """The points that each plan gains now, and is expected to later."""
    worths = [np.zeros(0, np.float32)]
    for start in range(0, len(plans.offer), _PLAYED_AT_ONCE):
        some = plans.at(np.arange(start, min(start + _PLAYED_AT_ONCE, len(plans.offer))))
        theirs = offers.at(some.offer)
        outcomes = played(theirs, some)
        worths.append(outcomes.gain + outlook(theirs, outcomes))
    return np.concatenate(worths)


def search(offers: Offers, outlook: Outlook, effort: Effort) -> tuple[Plans, Floats]:
    """The best plans found, by group and then best first, with their worth."""
    plans = first_plans(offers, outlook)
    return improved(offers, plans, worth(offers, plans, outlook), outlook, effort)


def improved(
    offers: Offers, plans: Plans, worths: Floats, outlook: Outlook, effort: Effort
) -> tuple[Plans, Floats]:
    fresh = np.ones(len(worths), bool)
    for _ in range(effort.passes):
        kept = best_of(offers.group[plans.offer], worths, effort.width)
        plans, worths, fresh = plans.at(kept), worths[kept], fresh[kept]
        parents, others = with_a_seed_moved(offers, plans, fresh)
        theirs = worth(offers, others, outlook)
        # Each plan gives way to its best variation, so that the plans stay unlike each other.
        best = best_of(parents, theirs, 1)
        best = best[theirs[best] > worths[parents[best]] + 1e-3]
        plans.plots[:, parents[best]], worths[parents[best]] = others.plots[:, best], theirs[best]
        fresh = np.isin(np.arange(len(worths)), parents[best])
    kept = best_of(offers.group[plans.offer], worths, effort.width)
    return plans.at(kept), worths[kept]


def best_of(groups: Ints, worths: Floats, most: int) -> Ints:
    order = np.lexsort((-worths, groups))
    rank = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return order[rank < most]


def _empty(offers: Offers) -> np.ndarray:
    """A row for each offer, and a column for each plot."""
    empty: np.ndarray = (bits.occupied(offers.gardens)[:, None] & bits.PLOT_BITS) == 0
    return empty


def first_plans(offers: Offers, outlook: Outlook) -> Plans:
    """For each haul and line, the seeds on the plots where one alone does best."""
    alike = np.vstack([offers.group, offers.kind, offers.gardens[bits.BUZZED :]])
    _, first, same = np.unique(alike, axis=1, return_index=True, return_inverse=True)
    which, plots = np.nonzero(_empty(offers)[first])
    seed = bits.PLOT_BITS[plots]
    alone = np.full((2, len(first), len(bits.PLOT_BITS)), -np.inf, np.float32)
    for wet in (0, 1):
        plans = Plans(first[which], seed * wet, seed[None])
        alone[wet, which, plots] = worth(offers, plans, outlook)

    line, offer = np.nonzero(offers.lines)
    wet_plots = bits.LINE_BITS[line] | offers.gardens[bits.BUZZED, offer]
    most = max(min(offers.seeds.max(), len(bits.PLOT_BITS)), 1)
    chosen = np.zeros((most, len(offer)), np.int64)
    for start in range(0, len(offer), _PLAYED_AT_ONCE):
        some = slice(start, start + _PLAYED_AT_ONCE)
        dry, watered = alone[:, same.ravel()[offer[some]]]
        merit = np.where(wet_plots[some, None] & bits.PLOT_BITS, watered, dry)
        ranked = np.argsort(-merit, axis=1, kind="stable")[:, :most]
        sown = np.isfinite(np.take_along_axis(merit, ranked, 1))
        sown &= np.arange(most) < offers.seeds[offer[some], None]
        chosen[:, some] = (bits.PLOT_BITS[ranked] * sown).T
    return Plans(offer, bits.LINE_BITS[line], chosen)


def with_a_seed_moved(offers: Offers, plans: Plans, fresh: np.ndarray) -> tuple[Ints, Plans]:
    """Every way to put one seed of a fresh plan elsewhere or to discard it, and from which plan."""
    plots = np.append(bits.PLOT_BITS, 0)
    taken = bits.occupied(offers.gardens)[plans.offer] | np.bitwise_or.reduce(plans.plots)
    in_hand = (np.arange(len(plans.plots))[:, None] < offers.seeds[plans.offer]) & fresh
    free = ((taken[:, None] & plots) == 0) & (plans.plots[:, :, None] != plots)
    seed, parents, plot = np.nonzero(in_hand[:, :, None] & free)
    moved = plans.at(parents)
    moved.plots[seed, np.arange(len(seed))] = plots[plot]
    return parents, moved
