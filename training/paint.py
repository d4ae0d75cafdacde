"""Ways to put ink on a picture. A picture is RGB bytes, and a mask is one byte of cover."""

import cv2
import numpy as np

from training.chance import Array, Chance, Colour


def plain(width: int, height: int, colour: Colour) -> Array:
    picture = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(picture, (0, 0), (width, height), colour, -1)


def resized(picture: Array, width: float, height: float) -> Array:
    size = max(1, round(width)), max(1, round(height))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def blend(under: Array, over: Array, mask: Array) -> Array:
    cover = mask.astype(np.float32) / 255
    return cv2.blendLinear(over, under, cover, 1 - cover)


def stamp(picture: Array, mask: Array, x: float, y: float, colour: Colour) -> None:
    """Print the mask with its middle at x, y."""
    height, width = mask.shape
    left, top = round(x - width / 2), round(y - height / 2)
    part = picture[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
    if part.size:
        rows, columns = part.shape[:2]
        cover = mask[max(0, -top) :, max(0, -left) :][:rows, :columns]
        part[:] = blend(part, plain(columns, rows, colour), cover)


def fill(picture: Array, points: Array, colour: Colour) -> None:
    cv2.fillPoly(picture, [np.int32(np.asarray(points) * 16)], colour, cv2.LINE_AA, 4)


def line(picture: Array, points: Array, colour: Colour, width: int, closed: bool = False) -> None:
    fixed = np.int32(np.asarray(points) * 16)
    cv2.polylines(picture, [fixed], closed, colour, width, cv2.LINE_AA, 4)


def rounded(points: Array, passes: int = 3) -> Array:
    """A smooth curve along an open run of points, made by cutting its corners."""
    curve = np.asarray(points, float)
    for _ in range(passes):
        cuts = np.stack([curve[:-1] * 3 + curve[1:], curve[:-1] + curve[1:] * 3], 1) / 4
        curve = np.vstack([curve[:1], cuts.reshape(-1, 2), curve[-1:]])
    return curve


def blob(chance: Chance, x: float, y: float, radius: float) -> Array:
    angles = np.sort(chance.arrays.uniform(0, 2 * np.pi, chance.randint(3, 7)))
    reach = chance.arrays.uniform(0.4, 1.2, (len(angles), 1)) * radius
    points = np.stack([np.cos(angles), np.sin(angles)], 1) * reach + (x, y)
    return rounded(np.vstack([points, points[:1]]), 2) if chance.odds(0.6) else points


def clouds(chance: Chance, width: int, height: int, across: int, down: int) -> Array:
    """Smooth noise around 0, with about that many bumps across and down."""
    bumps = chance.arrays.standard_normal((down, across), np.float32)
    return cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC)


def to_bytes(values: Array) -> Array:
    return np.clip(values, 0, 255).astype(np.uint8)
