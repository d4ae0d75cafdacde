"""What cards lie on and beside: wood, cloth, stone, paper, cups and cables."""

import cv2
import numpy as np

from training import artwork, cloths, glyphs, paint, scenes
from training.chance import Array, Chance, Colour

SIZE = 384


def surface(chance: Chance) -> Array:
    """A square of some material."""
    look, light = chance.random(), chance.uniform(50, 245)
    colour: Colour
    if look < 0.35:
        colour = (light, light * chance.uniform(0.62, 0.92), light * chance.uniform(0.35, 0.75))
    else:
        colour = chance.near((232, 230, 225), 12) if chance.odds(0.2) else chance.colour()
    base = paint.plain(SIZE, SIZE, colour)
    grain = np.zeros((SIZE, SIZE), np.float32)
    for _ in range(chance.randint(1, 4)):
        across = int(chance.scale(4, 380))
        down = chance.randint(2, 14) if look < 0.35 else across
        layer = paint.clouds(chance, SIZE, SIZE, across, down)
        if across < 30 and chance.odds(0.5):
            layer = np.sin(layer * chance.uniform(3, 16))
        grain += layer * chance.scale(0.01, 0.22)
    if look > 0.65 or chance.odds(0.2):
        _pattern(chance, base)
    return paint.to_bytes(base * (1 + grain[..., None]))


def _pattern(chance: Chance, base: Array) -> None:
    look, step = chance.random(), int(chance.scale(10, 150))
    if look < 0.55:
        ink, width = chance.colour(), chance.choice([1, 2, 4, step // 2])
        for view in (base, base.transpose(1, 0, 2))[: chance.randint(1, 2)]:
            bands = np.arange(SIZE) % step < width
            view[bands] = view[bands] * 0.45 + np.array(ink) * 0.55
    elif look < 0.8:
        motif = paint.resized(glyphs.symbol(chance), step * 0.8, step * 0.8)
        inks = artwork.palette(chance)
        for x in range(0, SIZE, max(step, 20)):
            for y in range(0, SIZE, max(step, 20)):
                paint.stamp(base, motif, x, y, chance.choice(inks))
    else:
        inks = artwork.palette(chance)
        for x, y in chance.arrays.uniform(0, SIZE, (chance.randint(10, 150), 2)):
            paint.fill(base, paint.blob(chance, x, y, step / 3), chance.choice(inks))


def _spread(chance: Chance, material: Array, width: int, height: int) -> Array:
    zoom = max(width, height, 200) / SIZE * chance.scale(0.8, 3)
    middle = chance.uniform(0, SIZE), chance.uniform(0, SIZE)
    turn = cv2.getRotationMatrix2D(middle, chance.uniform(0, 360), zoom)
    return cv2.warpAffine(material, turn, (width, height), borderMode=cv2.BORDER_REFLECT)


def table(chance: Chance, surfaces: list[Array], width: int, height: int, card: float) -> Array:
    """A table with its clutter, for cards that are `card` pixels long."""
    if chance.odds(0.12):
        panel = scenes.place(0, 0, chance.uniform(0, 7), chance.uniform(0.6, 1))
        panel = scenes.seen(panel, 0, chance.uniform(0, 0.7), 40) * card * chance.scale(0.5, 1.5)
        picture = cloths.spread(chance, panel + np.array([width, height]) / 2, width, height)
    else:
        picture = _spread(chance, chance.choice(surfaces), width, height)
    if chance.odds(0.3):
        mask = np.zeros((height, width), np.uint8)
        paint.fill(mask, _oblong(chance, width, height, max(width, height) * 0.9), (255,))
        floor = _spread(chance, chance.choice(surfaces), width, height)
        picture = paint.blend(picture, floor, mask)
    for _ in range(chance.choice([0, 0, 1, 2, 3, 6])):
        _clutter(chance, picture, card)
    return picture


def _oblong(chance: Chance, width: int, height: int, length: float) -> Array:
    middle = chance.uniform(0, width), chance.uniform(0, height)
    return cv2.boxPoints((middle, (length, length * chance.scale(0.1, 1)), chance.uniform(0, 180)))


def _clutter(chance: Chance, picture: Array, card: float) -> None:
    height, width = picture.shape[:2]
    x, y, look = chance.uniform(0, width), chance.uniform(0, height), chance.random()
    colour = chance.near((235, 233, 225), 20) if chance.odds(0.45) else chance.colour()
    if look < 0.45:
        corners = _oblong(chance, width, height, card * chance.scale(0.4, 4))
        paint.fill(picture, corners, colour)
        ink = chance.colour()
        for share in np.linspace(0.1, 0.9, chance.choice([0, 0, 5, 12])):
            start, end = corners[[0, 3]] * share + corners[[1, 2]] * (1 - share)
            writing = np.linspace(start, end, 30)[3 : chance.randint(8, 28)]
            writing += chance.arrays.normal(0, card * chance.scale(0.001, 0.02), writing.shape)
            paint.line(picture, writing, ink, max(1, int(card / 90)))
    elif look < 0.7:
        size = card * chance.scale(0.2, 2)
        for ring in (1, 0.85, 0.6)[: chance.randint(1, 3)]:
            cv2.ellipse(picture, ((x, y), (size * ring, size * ring * 0.85), 0), colour, -1)
            colour = chance.near(colour, 70)
    elif look < 0.85:
        paint.fill(picture, paint.blob(chance, x, y, card * chance.scale(0.2, 1.5)), colour)
    else:
        cable(chance, picture, card)


def cable(chance: Chance, picture: Array, card: float) -> None:
    run = chance.arrays.uniform(-0.2, 1.2, (chance.randint(2, 4), 2)) * picture.shape[1::-1]
    colour = (20, 20, 20) if chance.odds(0.5) else chance.colour()
    paint.line(picture, paint.rounded(run), colour, max(1, int(card * chance.uniform(0.01, 0.06))))
