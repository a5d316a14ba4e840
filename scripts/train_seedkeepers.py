"""Train the Seedkeepers expert by solo self-play: `python -m scripts.train_seedkeepers`."""

import time
from pathlib import Path
from random import Random

import numpy as np
import typer

from bot.seedkeepers.computers import WEIGHTS
from engine.network import Floats, Ints, Network
from engine.seedkeepers.board import ROUNDS
from engine.seedkeepers.computer import bits
from engine.seedkeepers.computer.features import MAPS, features, leftovers
from engine.seedkeepers.computer.search import Effort, Offers, best_of, outlook_of, played, search
from engine.seedkeepers.deal import shuffle
from engine.seedkeepers.goals import FIRST_PRIZE, LAST_SOLO_ROUND_FOR_FIRST_PRIZE, LATER_PRIZE, Goal
from engine.seedkeepers.market import COMPOST, Market
from engine.seedkeepers.player import COMPOST_PENALTY, STAR_POINTS
from engine.seedkeepers.plots import LINES, PLOTS
from scripts import learning

GAMES_AT_ONCE = 128
TRACE = 0.5


def self_play(network: Network | None, rng: Random) -> tuple[Floats, Ints, Floats, float]:
    """Positions of some games, with their rounds left and targets, and the mean score."""
    deals = [shuffle(1, rng) for _ in range(GAMES_AT_ONCE)]
    decks, markets = [deal.deck for deal in deals], [Market(((), ()))] * len(deals)
    gardens = np.zeros((bits.ROWS, len(deals)), np.int64)
    stars = np.zeros(len(deals), np.int64)
    open_goals = np.array([[goal in deal.goals for deal in deals] for goal in Goal], np.int64)
    gains, expected = np.zeros((2, ROUNDS, len(deals)), np.float32)
    inputs, going = [], np.zeros((ROUNDS + 1, len(deals)), bool)
    going[0] = True
    for turn in range(ROUNDS):
        rests, hauls, games = [], [], []
        for game, market in enumerate(markets):
            market, decks[game] = market.restocked(decks[game])
            for haul in market.hauls:
                rest = market.without(haul)
                rests.append(rest.without(rest.gardeners_haul).cut())
                hauls.append(haul)
                games.append(game)
        group = np.array(games)
        prize = FIRST_PRIZE if turn < LAST_SOLO_ROUND_FOR_FIRST_PRIZE else LATER_PRIZE
        offers = Offers(
            group,
            gardens[:, group],
            (bits.occupied(gardens) & ~gardens[bits.BUDS])[group],
            stars[group],
            np.full(len(group), STAR_POINTS),
            prize * open_goals[:, group],
            np.array([bits.PLANTS.index(haul.plant) for haul in hauls]),
            np.array([len(haul.cards) for haul in hauls]),
            np.array([[line.number in n for line in LINES] for n in (h.numbers for h in hauls)]).T,
            np.array([COMPOST_PENALTY * (haul.source == COMPOST) for haul in hauls], np.float32),
            np.array([leftovers(rest) for rest in rests]).T,
        )
        left = ROUNDS - 1 - turn
        outlook = outlook_of(network, {left if network else 0: 1})  # type: ignore[arg-type]
        plans, worths = search(offers, outlook, Effort(3, 2) if left else Effort(24, 3))
        best = best_of(group[plans.offer], worths, 1)
        plans = plans.at(best)
        taken = offers.at(plans.offer)
        gardens, stars, progress, open_goals, gain = played(taken, plans)
        markets = [rests[offer] for offer in plans.offer]
        gains[turn], expected[turn] = gain * going[turn], (worths[best] - gain) * going[turn]
        going[turn + 1] = going[turn] & (bits.occupied(gardens) != bits.ALL) & (left > 0)
        inputs.append(features(gardens, progress, open_goals, taken.compost))
    turns, games_ = np.nonzero(going[1:])
    targets = learning.returns(gains, expected, TRACE)
    score = float(gains.sum(axis=0).mean())
    return np.stack(inputs)[turns, games_], ROUNDS - 1 - turns, targets[turns, games_], score


def half_turned(inputs: Floats) -> Floats:
    """A garden turned half round is worth the same."""
    maps = inputs[::2, : MAPS * len(PLOTS)]
    maps[:] = maps.reshape(len(maps), MAPS, -1)[:, :, ::-1].reshape(len(maps), -1)
    return inputs


def main(games: int = 100_000, seed: int = 1, out: Path = WEIGHTS) -> None:
    rng, numbers = Random(seed), np.random.default_rng(seed)
    width = self_play(None, rng)[0].shape[1]
    learner = learning.Learner(
        learning.new_network(width, 128, 32, ROUNDS, numbers), 150_000, numbers
    )
    batches, scores = games // GAMES_AT_ONCE, []
    for batch in range(1, batches + 1):
        inputs, left, targets, score = self_play(learner.steady, rng)
        scores.append(score)
        learner.remember(inputs, left, targets)
        learner.learn(60, 1e-3 * (1.05 - batch / batches), half_turned)
        if batch % 10 == 0 or batch == batches:
            minutes = time.process_time() / 60
            mean = np.mean(scores[-10:])
            print(
                f"{batch * GAMES_AT_ONCE} games, {minutes:.1f} CPU minutes: {mean:.1f}", flush=True
            )
            learning.save(learner.steady, out)


if __name__ == "__main__":
    typer.run(main)
