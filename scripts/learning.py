"""Fitting a network to the returns of its own games, with Adam."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from engine.network import SCALE, Floats, Ints, Network

BATCH = 256


def new_network(
    inputs: int, wide: int, narrow: int, turns: int, rng: np.random.Generator
) -> Network:
    def weights(*shape: int, spread: float) -> Floats:
        return rng.normal(0, spread, shape).astype(np.float32)

    return Network(
        weights(inputs, wide, spread=0.05),
        weights(turns, wide, spread=0.05),
        weights(wide, narrow, spread=wide**-0.5),
        weights(turns, narrow, spread=0.05),
        np.tile(weights(narrow, spread=0.05), (turns, 1)),
        weights(turns, spread=0),
    )


def save(network: Network, path: Path) -> None:
    np.savez_compressed(path, allow_pickle=False, **network._asdict())


def returns(gains: Floats, expected: Floats, trace: float) -> Floats:
    """TD(λ) targets for the position after each turn. Turns are rows, and games columns."""
    targets = np.zeros_like(gains)
    for turn in reversed(range(len(gains) - 1)):
        later = trace * targets[turn + 1] + (1 - trace) * expected[turn + 1]
        targets[turn] = gains[turn + 1] + later
    return targets


class Learner:
    """It remembers the latest positions. `steady` is a running mean of the weights."""

    def __init__(self, network: Network, memory: int, rng: np.random.Generator) -> None:
        self.steady = network
        self._network = Network(*(each.copy() for each in network))
        self._moments = [(np.zeros_like(each), np.zeros_like(each)) for each in network]
        self._rng = rng
        self._inputs = np.zeros((memory, len(network.first)), np.float16)
        self._left = np.zeros(memory, np.int64)
        self._targets = np.zeros(memory, np.float32)
        self._seen = self._steps = 0

    def remember(self, inputs: Floats, left: Ints, targets: Floats) -> None:
        places = (self._seen + np.arange(len(left))) % len(self._left)
        self._inputs[places], self._left[places], self._targets[places] = inputs, left, targets
        self._seen += len(left)

    def learn(self, steps: int, rate: float, varied: Callable[[Floats], Floats]) -> None:
        """`varied` turns inputs into others of the same worth."""
        for _ in range(steps):
            # Early games are poor ones, so only the latest quarter is learned from.
            recent = min(self._seen // 4 + 4 * BATCH, self._seen, len(self._left))
            some = (self._seen - 1 - self._rng.integers(recent, size=BATCH)) % len(self._left)
            inputs = varied(self._inputs[some].astype(np.float32))
            self._step(self._slopes(inputs, self._left[some], self._targets[some]), rate)

    def _slopes(self, inputs: Floats, left: Ints, targets: Floats) -> Network:
        network = self._network
        wide, narrow, points = network.layers(inputs, left)
        error = ((points - targets) / (SCALE * BATCH)).astype(np.float32)
        by_narrow = error[:, None] * network.output[left] * (narrow > 0)
        by_wide = by_narrow @ network.second.T * (wide > 0)
        turns = np.eye(len(network.output), dtype=np.float32)[left].T
        return Network(
            inputs.T @ by_wide,
            turns @ by_wide,
            wide.T @ by_narrow,
            turns @ by_narrow,
            turns @ (error[:, None] * narrow),
            turns @ error,
        )

    def _step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, steady, slope, (mean, square) in zip(
            self._network, self.steady, slopes, self._moments, strict=True
        ):
            # The small constants keep idle weights clear of denormal numbers, which are slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square) + 1e-20
            weights -= size * mean / (np.sqrt(square) + 1e-8) + rate * 0.05 * weights
            steady += 0.02 * (weights - steady)
