"""Where the players' hands lie on a table. The first is at the bottom, and the rest go clockwise.

A seat is the middle of its hand, and the angle by which the hand is turned.
"""

import math

import numpy as np

from training import scenes
from training.chance import Array, Chance

Seat = tuple[Array, float]
# How many people sit along the near side, the left end, the far side and the right end.
_SIDES = {
    2: [(1, 0, 1, 0), (2, 0, 0, 0), (1, 1, 0, 0)],
    3: [(2, 0, 1, 0), (1, 1, 1, 0)],
    4: [(2, 0, 2, 0), (2, 0, 2, 0), (1, 1, 1, 1), (2, 1, 1, 0)],
    5: [(2, 1, 2, 0), (3, 0, 2, 0)],
    6: [(3, 0, 3, 0), (2, 1, 2, 1)],
}


def round_table(chance: Chance, count: int, half: Array) -> list[Seat]:
    """`half` is half the width and height of the largest hand."""
    clear = (half[0] + 0.2) / math.tan(math.pi / max(count, 3))
    angles = [seat * 2 * math.pi / count + chance.gauss(0, 0.04) for seat in range(count)]
    out = half[1] + max(1.6, clear) + chance.uniform(0.1, 1)
    return [(scenes.turned(np.array([0, out + chance.uniform(0, 0.4)]), a), a) for a in angles]


def oblong_table(chance: Chance, count: int, half: Array) -> list[Seat]:
    sides = chance.choice(_SIDES[count])
    pitch = half[0] * 2 + chance.uniform(0.5, 2.2)
    to_side = half[1] + chance.uniform(1.1, 2)
    to_end = (max(sides) - 1) / 2 * pitch + half.sum() + chance.uniform(0.4, 1)
    seats = []
    for side, people in enumerate(sides):
        angle, out = side * math.pi / 2, to_end if side % 2 else to_side
        for person in range(people):
            along = ((people - 1) / 2 - person) * pitch + chance.gauss(0, 0.1)
            middle = np.array([along, out + chance.gauss(0, 0.15)])
            seats.append((scenes.turned(middle, angle), angle))
    first = chance.randrange(count)
    x, y = seats[first][0]
    turn = math.atan2(x, y)
    return [(scenes.turned(at, turn), angle + turn) for at, angle in seats[first:] + seats[:first]]
