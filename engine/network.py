"""A small network that tells how many points are still to come."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

# Outputs are in units of this many points, which keeps the weights near 1.
SCALE = 50


class Network(NamedTuple):
    """Two hidden layers. Each number of turns left has its own biases and its own output."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    output: Floats
    output_bias: Floats

    def layers(self, inputs: Floats, left: Ints) -> tuple[Floats, Floats, Floats]:
        """Both hidden layers and the points, for a row of inputs each."""
        wide = np.maximum(inputs @ self.first + self.first_bias[left], 0)
        narrow = np.maximum(wide @ self.second + self.second_bias[left], 0)
        output = np.einsum("ij,ij->i", narrow, self.output[left]) + self.output_bias[left]
        return wide, narrow, output * SCALE

    def expected(self, inputs: Floats, chances: Mapping[int, float]) -> Floats:
        """The points over several numbers of turns left, which share the costly first layer."""
        first, points = inputs @ self.first, np.zeros(len(inputs), np.float32)
        for left, chance in chances.items():
            wide = np.maximum(first + self.first_bias[left], 0)
            narrow = np.maximum(wide @ self.second + self.second_bias[left], 0)
            points += chance * SCALE * (narrow @ self.output[left] + self.output_bias[left])
        return points

    def points(self, inputs: Floats, left: Ints) -> Floats:
        return self.layers(inputs, left)[2]
