"""Masks of letters, figures and suits: from fonts, and from strokes in the card makers' manner."""

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training import fonts, paint
from training.chance import Array, Chance

SUITS = "♠♥♦♣"
_SUIT_FONTS = ("DejaVuSans", "FreeSerif", "LiberationSerif-Bold", "FreeMonoBold", fonts.SYMBOLS)
_PICTURES = [*range(0x1F330, 0x1F393), *range(0x1F3A0, 0x1F3C4), *range(0x1F400, 0x1F488)]
_RING = "~50,0 100,0 100,50 100,100 50,100 0,100 0,50 0,0 50,0"
_SQUARE_RING = "~50,0 100,0 100,25 100,75 100,100 50,100 0,100 0,75 0,25 0,0 50,0"
_TAILS = (
    "55,72 115,108",
    "~-12,68 45,60 70,105 120,100",
    "~45,85 55,118 105,115",
    "~-15,75 20,55 60,70 85,108 120,92",
    "~0,72 50,62 75,85 110,104",
    "50,70 95,112",
    "~30,100 60,100 80,116 115,108",
    "50,100 118,100",
)
# Each shape is strokes parted by ";" in a box of 100 by 100. "~" rounds a stroke; "_" is a serif.
_STROKES = {
    "A": [
        "0,100 50,0 100,100;18,68 82,68;_-15,100 22,100;_78,100 115,100",
        "5,100 42,0 58,0 95,100;16,72 84,72;_-15,100 28,100;_72,100 115,100;_20,0 60,0",
    ],
    "1": ["50,0 50,100;_15,100 85,100;50,0 15,20", "50,0 50,100;_20,100 80,100;_20,0 80,0"],
    "2": ["~0,28 0,0 50,0 100,0 100,42 50,55 0,68 0,100;0,100 100,100;_100,100 100,80"],
    "3": [
        "0,0 95,0 40,40;~40,40 100,38 100,70 100,100 50,100 0,100 0,76;_0,0 0,16",
        "~0,22 0,0 50,0 95,0 95,47 35,47;~35,47 100,47 100,100 50,100 0,100 0,76",
    ],
    "4": ["75,100 75,0 -5,70 105,70;_50,100 100,100"] * 5 + ["75,100 75,30;45,0 0,72 105,72"],
    "5": ["92,0 5,0 5,48;~5,48 25,36 100,36 100,68 100,100 50,100 0,100 0,78"],
    "6": [
        "~90,14 85,0 50,0 0,0 0,50 0,70;~50,40 100,40 100,70 100,100 50,100 0,100 0,70 0,40 50,40",
        "~75,0 30,0 0,35 0,70;~50,40 100,40 100,70 100,100 50,100 0,100 0,70 0,40 50,40",
    ],
    "7": ["0,0 100,0;~100,0 45,50 35,100;_0,0 0,20", "0,0 100,0 35,100;_0,0 0,20;_15,100 60,100"],
    "8": [
        "~50,0 93,0 93,23 93,46 50,46 7,46 7,23 7,0 50,0;"
        "~50,46 100,46 100,73 100,100 50,100 0,100 0,73 0,46 50,46"
    ],
    "0": [_RING, _SQUARE_RING],
    "J": [
        "~80,0 80,60 80,100 40,100 0,100 0,68;_50,0 110,0",
        "~75,0 75,70 75,100 35,100 0,100 0,80;_25,0 115,0",
        "~70,0 70,75 70,112 30,112 10,104;_35,0 105,0",
        "~85,0 85,75 85,100 45,100 5,100 5,62;_55,0 115,0;_-12,62 25,62",
    ],
    "Q": [f"{ring};{tail}" for ring in (_RING, _SQUARE_RING) for tail in _TAILS],
    "K": ["10,0 10,100;90,0 10,62;40,40 92,100;_-10,0 32,0;_-10,100 32,100;_65,0 110,0;"
          "_65,100 112,100",
          "10,0 10,100;92,0 14,50 95,100;_-10,0 32,0;_-10,100 32,100;_68,0 112,0;_68,100 115,100"],
    "H": ["8,0 8,100;92,0 92,100;8,50 92,50;_-12,0 28,0;_-12,100 28,100;_72,0 112,0;"
          "_72,100 112,100"],
    "V": ["0,0 50,100 100,0;_-15,0 22,0;_78,0 115,0"],
    "D": ["10,0 10,100;~10,0 55,0 100,0 100,50 100,100 55,100 10,100;_-10,0 10,0;_-10,100 10,100"],
    "R": ["10,0 10,100;~10,0 55,0 95,0 95,52 55,52 10,52;55,52 95,100;_-10,0 10,0;_-10,100 35,100"],
}  # fmt: skip


def trimmed(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else mask


@cache
def lettered(font: str, text: str, bolder: int = 0, size: int = 72) -> Array:
    face = ImageFont.truetype(fonts.files()[font], size)
    sheet = Image.new("L", (size * (len(text) + 2), size * 2))
    ImageDraw.Draw(sheet).text((size / 2, size / 4), text, 255, face, stroke_width=bolder)
    return trimmed(np.array(sheet)).copy()


def stroked(chance: Chance, letter: str, weight: int, serifs: bool) -> Array | None:
    """The letter in strokes of even weight, or None if it has no such shape."""
    if letter == "9":
        return np.flip(stroked(chance, "6", weight, serifs)).copy()
    if letter not in _STROKES:
        return None
    mask = np.zeros((110, 90), np.uint8)
    for stroke in chance.choice(_STROKES[letter]).split(";"):
        if stroke[0] == "_" and not serifs:
            continue
        points = np.array([pair.split(",") for pair in stroke.strip("~_").split()], float)
        points = paint.rounded(points) if stroke[0] == "~" else points
        paint.line(mask, points * (0.42, 0.7) + (22, 12), (255,), weight)
    return trimmed(mask)


def reshaped(chance: Chance, mask: Array) -> Array:
    """The letter as another designer might cut it: its waist moved, its bowls squarer or not."""
    if chance.odds(0.4):
        return mask

    def along(count: int) -> Array:
        turn = np.linspace(0, np.pi, count)
        bend = np.sin(turn) * chance.gauss(0, 0.04) + np.sin(turn * 2) * chance.gauss(0.01, 0.025)
        return np.float32((turn / np.pi + bend) * (count - 1))

    x, y = np.meshgrid(along(mask.shape[1]), along(mask.shape[0]))
    return cv2.remap(mask, x, y, cv2.INTER_LINEAR)


def hollowed(mask: Array) -> Array:
    """Only the shape's outline."""
    framed = cv2.copyMakeBorder(mask, *[1] * 4, cv2.BORDER_CONSTANT)
    return cv2.morphologyEx(framed, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))


def badge(chance: Chance) -> Array:
    """What a joker has in place of an index: a star, a rosette or a little picture."""
    look = chance.random()
    if look < 0.8:
        signs = "★★★★✪✪✪☆✶✯$" if look < 0.55 else "✦✿❀❁❂❃❉❋✺✹☸☼⊛◉♛⚜☺"
        return lettered("DejaVuSans", chance.choice(signs))
    return symbol(chance)


def symbol(chance: Chance) -> Array:
    """An animal, plant, person or thing, as line art."""
    return lettered(fonts.SYMBOLS, chr(chance.choice(_PICTURES)), size=128)


def suit(chance: Chance, sign: str) -> Array:
    if chance.odds(0.3):
        return lettered(chance.choice(_SUIT_FONTS), sign)
    mask = np.zeros((104, 104), np.uint8)
    some = chance.uniform
    if sign == "♦":
        waist = some(0, 9)
        side = paint.rounded([(50, 0), (75 - waist, 25 + waist), (100, 50)])
        paint.fill(mask, np.vstack([side, (side * (1, -1) + (0, 100))[::-1]]), (255,))
    elif sign == "♣":
        radius, low = chance.randint(20, 25), chance.randint(54, 62)
        for middle in ((50, radius), (100 - radius, low)):
            cv2.circle(mask, middle, radius, (255,), -1, cv2.LINE_AA)
        paint.fill(mask, [(50, 30), (some(54, 62), 45), (75, low), (50, low + 4)], (255,))
    else:
        lobe = [(50, some(15, 30)), (58, 0), (some(90, 102), -2), (104, some(35, 48))]
        half = paint.rounded([*lobe, (some(62, 76), some(66, 76)), (50, 100)])
        paint.fill(mask, half if sign == "♥" else half * (1, -some(0.76, 0.86)) + (0, 86), (255,))
    if sign in "♠♣":
        foot = paint.rounded([(52, 55), (53, 88), (some(60, 74), 100)])
        paint.fill(mask, np.vstack([[(50, 100), (50, 55)], foot]), (255,))
    return trimmed(np.hstack([mask[:, :50:-1], mask[:, 50:]]))
