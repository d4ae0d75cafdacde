"""Tablecloths and tiles whose panels are of a card's size, each with a motif that is no card."""

import cv2
import numpy as np

from training import artwork, glyphs, paint
from training.chance import Array, Chance, Colour
from training.scenes import UNIT

_PANEL = 96


def _motif(chance: Chance, inks: list[Colour], ground: Colour) -> Array:
    panel, middle, look = paint.plain(_PANEL, _PANEL, ground), _PANEL / 2, chance.random()
    size = _PANEL * chance.uniform(0.25, 0.85)
    if look < 0.45:
        for share in (1, 0.6)[: chance.randint(1, 2)]:
            sign = glyphs.symbol(chance) if chance.odds(0.6) else glyphs.badge(chance)
            sign = paint.resized(sign, size * share, size * share)
            paint.stamp(panel, sign, middle, middle, chance.choice(inks))
    elif look < 0.9:
        for x, y in chance.arrays.normal(middle, size / 5, (chance.randint(3, 12), 2)):
            petal = paint.blob(chance, x, y, size * chance.uniform(0.1, 0.3))
            paint.fill(panel, petal, chance.choice(inks))
        if chance.odds(0.5):
            panel[_PANEL // 2 :] = panel[_PANEL // 2 - 1 :: -1]
            panel[:, _PANEL // 2 :] = panel[:, _PANEL // 2 - 1 :: -1]
    turn = cv2.getRotationMatrix2D((middle, middle), chance.choice([0, 45]), 1)
    return cv2.warpAffine(panel, turn, (_PANEL, _PANEL), borderValue=ground)


def _repeat(chance: Chance) -> tuple[Array, int]:
    """Two panels by two, and the width of the band around each."""
    inks = artwork.palette(chance, 0.3)
    pale = chance.near((230, 226, 215), 20) if chance.odds(0.7) else chance.colour()
    first = _motif(chance, inks, pale)
    second = first if chance.odds(0.4) else _motif(chance, inks, chance.choice([pale, *inks]))
    band, colour = int(chance.scale(1, 18)), chance.choice([*inks, chance.near(pale, 70)])
    trim, beads = chance.choice([pale, *inks]), chance.choice([0, 0, 5, 9, 14])
    side = _PANEL + 2 * band
    panels = []
    for motif in (first, second):
        panel = cv2.copyMakeBorder(motif, *[band] * 4, cv2.BORDER_CONSTANT, value=colour)
        for along in np.linspace(0, side, beads).astype(int).tolist():
            for spot in ((along, 0), (along, side), (0, along), (side, along)):
                cv2.circle(panel, spot, band // 2 + 2, trim, -1)
        panels.append(panel)
    return np.vstack([np.hstack(panels), np.hstack(panels[::-1])]), band


def spread(chance: Chance, corners: Array, width: int, height: int) -> Array:
    """A picture of a cloth that has one of its panels at those corners."""
    repeat, band = _repeat(chance)
    weave = paint.clouds(chance, len(repeat), len(repeat), 60, 60) * chance.scale(1, 14)
    repeat = cv2.add(repeat, cv2.merge([weave] * 3), dtype=cv2.CV_8U)
    matrix = cv2.getPerspectiveTransform(np.float32(UNIT * _PANEL + band), np.float32(corners))
    return cv2.warpPerspective(repeat, matrix, (width, height), borderMode=cv2.BORDER_WRAP)
