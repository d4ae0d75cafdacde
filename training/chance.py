"""The seeded random choices that all drawing is made from."""

import math
import random
from typing import Any

import numpy as np

Array = Any
"""A NumPy array. The linters run without NumPy, so they cannot know more."""
Colour = tuple[float, ...]


class Chance(random.Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(self.getrandbits(64))

    def odds(self, probability: float) -> bool:
        return self.random() < probability

    def scale(self, low: float, high: float) -> float:
        """A size between two others, where doubling is as likely at either end."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self) -> Colour:
        grey, strength = self.uniform(10, 245), self.random()
        return tuple(grey + strength * (self.uniform(0, 255) - grey) for _ in range(3))

    def near(self, colour: Colour, spread: float) -> Colour:
        return tuple(min(255, max(0, part + self.uniform(-spread, spread))) for part in colour)
