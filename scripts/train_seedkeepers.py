"""Train the Seedkeepers expert by self-play: `python -m scripts.train_seedkeepers`."""

import time
from pathlib import Path
from random import Random

import numpy as np
import typer

from bot.seedkeepers.computers import network_for, weights_for
from engine.network import Floats, Ints, Network
from engine.seedkeepers.board import ROUNDS
from engine.seedkeepers.computer import bits
from engine.seedkeepers.computer.features import MAPS, features
from engine.seedkeepers.computer.search import Effort, Offers, best_of, outlook_of, played, search
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.player import STAR_POINTS
from engine.seedkeepers.plots import LINES, PLOTS
from scripts import learning
from scripts.practice import Company, Solo

GAMES_AT_ONCE = 128
TRACE = 0.5


def self_play(network: Network | None, tables: list[Solo]) -> tuple[Floats, Ints, Floats, float]:
    """Positions of a game at each table, with their rounds left and targets, and the mean score."""
    gardens = np.zeros((bits.ROWS, len(tables)), np.int64)
    stars = np.zeros(len(tables), np.int64)
    open_goals = np.array([[goal in table.goals for table in tables] for goal in Goal], np.int64)
    gains, expected = np.zeros((2, ROUNDS, len(tables)), np.float32)
    inputs, going = [], np.zeros((ROUNDS + 1, len(tables)), bool)
    going[0] = True
    for turn in range(ROUNDS):
        offered = [(game, haul) for game, table in enumerate(tables) for haul in table.hauls()]
        group, hauls = np.array([game for game, _ in offered]), [haul for _, haul in offered]
        prizes = np.array([[table.prize(goal, turn + 1) for table in tables] for goal in Goal])
        offers = Offers(
            group,
            gardens[:, group],
            (bits.occupied(gardens) & ~gardens[bits.BUDS])[group],
            stars[group],
            np.full(len(group), STAR_POINTS),
            (prizes * open_goals)[:, group],
            np.array([bits.PLANTS.index(haul.plant) for haul in hauls]),
            np.array([len(haul.cards) for haul in hauls]),
            np.array([[line.number in n for line in LINES] for n in (h.numbers for h in hauls)]).T,
            np.array([tables[game].cost(haul) for game, haul in offered], np.float32),
            np.array([tables[game].compost_after(haul) for game, haul in offered]).T,
        )
        left = ROUNDS - 1 - turn
        outlook = outlook_of(network, {left if network else 0: 1})  # type: ignore[arg-type]
        plans, worths = search(offers, outlook, Effort(3, 2) if left else Effort(24, 3))
        best = best_of(group[plans.offer], worths, 1)
        plans = plans.at(best)
        taken = offers.at(plans.offer)
        gardens, stars, progress, open_goals, gain = played(taken, plans)
        for table, offer in zip(tables, plans.offer, strict=True):
            table.take(hauls[offer])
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


def main(
    games: int = 100_000,
    seed: int = 1,
    company: bool = False,
    out: Path | None = None,
    resume: bool = False,
) -> None:
    """The network for company starts from the solo one, and with `resume` so does that itself."""
    rng, numbers = Random(seed), np.random.default_rng(seed)

    def tables() -> list[Solo]:
        return [Company(rng) if company else Solo(rng) for _ in range(GAMES_AT_ONCE)]

    if company or resume:
        network = network_for(solo=True)
    else:
        width = self_play(None, tables())[0].shape[1]
        network = learning.new_network(width, 128, 32, ROUNDS, numbers)
    learner = learning.Learner(network, 150_000, numbers)
    rate = 5e-4 if company or resume else 1e-3
    batches, scores = games // GAMES_AT_ONCE, []
    for batch in range(1, batches + 1):
        inputs, left, targets, score = self_play(learner.steady, tables())
        scores.append(score)
        learner.remember(inputs, left, targets)
        learner.learn(60, rate * (1.05 - batch / batches), half_turned)
        if batch % 10 == 0 or batch == batches:
            minutes = time.process_time() / 60
            mean = np.mean(scores[-10:])
            print(
                f"{batch * GAMES_AT_ONCE} games, {minutes:.1f} CPU minutes: {mean:.1f}", flush=True
            )
            learning.save(learner.steady, out or weights_for(solo=not company))


if __name__ == "__main__":
    typer.run(main)
