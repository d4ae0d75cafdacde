"""A deck of made-up design, which draws any of its cards."""

import cv2
import numpy as np

from training import artwork, glyphs, paint
from training.chance import Array, Chance, Colour

WIDTH, HEIGHT = 200, 280
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "*")
BACK = "?"
# The Dutch queen is left as Q, because her V is the French jack.
_LETTERS: tuple[dict[str, str], ...] = (
    {},
    {"A": "1", "J": "V", "Q": "D", "K": "R"},
    {"J": "V", "Q": "D", "K": "R"},
    {"J": "B", "Q": "D"},
    {"J": "B", "K": "H"},
)
_LETTERS_ODDS = (54, 27, 5, 8, 6)
_PALE_INKS = ((235, 235, 235), (185, 190, 195), (215, 180, 95), (170, 215, 225))
_BRIGHT_INKS = ((225, 45, 50), (225, 45, 50), (215, 170, 70), (60, 160, 220))
_FOUR: list[tuple[float, float]] = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [*_FOUR, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3)]
_PIPS: dict[str, list[list[tuple[float, float]]]] = {
    "2": [[(0, -1), (0, 1)]],
    "3": [[(0, -1), (0, 0), (0, 1)]],
    "4": [[*_FOUR]],
    "5": [[*_FOUR, (0, 0)]],
    "6": [[*_SIX]],
    "7": [[*_SIX, (0, -0.5)]] * 5 + [[*_SIX, (0, 0)]],
    "8": [[*_SIX, (0, -0.5), (0, 0.5)]] * 3 + [_EIGHT],
    "9": [[*_EIGHT, (0, 0)]] * 5 + [[*_EIGHT, (0, -2 / 3)]],
    "10": [[*_EIGHT, (0, -2 / 3), (0, 2 / 3)]],
}


class Deck:
    def __init__(self, chance: Chance, fonts: list[str], strokes: float = 0.3) -> None:
        """`strokes` is the odds that the indexes are drawn as strokes, and not set in a font."""
        self.chance, some = chance, chance.uniform
        self.fonts, self.strokes = fonts, strokes
        self.choose_lettering()
        self.letters = chance.choices(_LETTERS, _LETTERS_ODDS)[0]
        self.four_corners = chance.odds(0.7 if self.letters else 0.2)
        self.large = chance.odds(0.22)
        self.index_height = chance.triangular(36, 80, 42) if self.large else some(14, 36)
        self.index_width = min(self.index_height * some(0.42, 0.95), 48 if self.large else 27)
        self.index_x = some(2, 13) + self.index_width * 0.6
        self.index_top = some(5, 20)
        self.pip = some(22, 34) if self.large else some(30, 56)
        self.pip_shape = some(0.78, 1)
        self.reach = (some(20, 30), some(52, 85)) if self.large else (some(36, 50), some(76, 98))
        self.pips = {sign: glyphs.suit(chance, sign) for sign in glyphs.SUITS}
        self.inlaid = chance.odds(0.07)
        self.dark = chance.odds(0.07)
        self.paper, black, red = _dark_colours(chance) if self.dark else _colours(chance)
        self.inks: dict[str, Colour] = {"♠": black, "♥": red, "♦": red, "♣": black}
        if chance.odds(0.02):
            self.inks |= {"♦": chance.near((30, 90, 200), 30), "♣": chance.near((20, 130, 60), 20)}
        self.small_suit = chance.choices(["below", "beside", "none"], [95, 2.5, 2.5])[0]
        self.illustrated = chance.odds(0.02)
        self.framed = chance.odds(0.55)
        self.full_courts = chance.odds(0.5 if self.letters else 0.2)
        self.bordered = chance.odds(0.15) and self.index_top > 9
        self.panel = chance.odds(0.6 if self.large else 0.06)
        self.back_seed = str(chance.random())

    def choose_lettering(self) -> None:
        chance = self.chance
        self.font = chance.choice(self.fonts)
        self.bolder = chance.choice([0, 0, 0, 1, 1, 2])
        self.stroke_weight = chance.randint(4, 14) if chance.odds(self.strokes) else 0
        self.serifs = chance.odds(0.7)
        self.hollow = self.bolder == 2 and chance.odds(0.1)

    def draw(self, rank: str, suit: str, joker_index: bool = True) -> Array:
        card = self.face(rank, suit)
        if rank != BACK and (rank != "*" or joker_index):
            self.add_indexes(card, rank, suit)
        return card

    def face(self, rank: str, suit: str) -> Array:
        """A card without its indexes."""
        card = paint.plain(WIDTH, HEIGHT, self.paper)
        if rank == BACK:
            artwork.back(Chance(self.back_seed), card)
        elif rank == "*":
            self._joker(card)
        elif rank in "JQK":
            self._court(card, suit)
        else:
            self._number(card, rank, suit)
        return card

    def add_indexes(self, card: Array, rank: str, suit: str) -> None:
        if rank == "*":
            self._corners(card, self._joker_index(), self._joker_ink())
        else:
            self._corners(card, self._index(rank, suit), self.inks[suit])

    def _letter(self, letter: str) -> Array:
        mask = None
        if self.stroke_weight:
            mask = glyphs.stroked(self.chance, letter, self.stroke_weight, self.serifs)
        if mask is None:
            mask = glyphs.lettered(self.font, letter, self.bolder)
        return glyphs.reshaped(self.chance, glyphs.hollowed(mask) if self.hollow else mask)

    def _pip(self, suit: str, size: float) -> Array:
        pip = paint.resized(self.pips[suit], size * self.pip_shape, size)
        if not self.inlaid:
            return pip
        lace = paint.resized(glyphs.symbol(self.chance), *pip.shape[::-1])
        return cv2.multiply(pip, 255 - lace // 4 * 3, scale=1 / 255)

    def _rank(self, rank: str) -> Array:
        chance, width, height = self.chance, self.index_width, self.index_height
        if rank == "10":
            if chance.odds(0.9 if self.stroke_weight else 0.25):
                one = np.full((60, chance.randint(6, 12)), 255, np.uint8)
            else:
                one = paint.resized(self._letter("1"), chance.uniform(16, 28), 60)
            gap = np.zeros((60, chance.randint(3, 10)), np.uint8)
            ten = np.hstack([one, gap, paint.resized(self._letter("0"), 36, 60)])
            return paint.resized(ten, width * chance.uniform(1, 1.4), height)
        mask = self._letter(self.letters.get(rank, rank))
        natural = min(1.2, mask.shape[1] / mask.shape[0] / 0.68)
        return paint.resized(mask, width * natural, height * (1.1 if rank == "Q" else 1))

    def _index(self, rank: str, suit: str) -> Array:
        size = min(self.index_height * self.chance.uniform(0.55, 0.9), self.index_width * 1.25, 34)
        pip = paint.resized(self.pips[suit], size * self.pip_shape, size)
        if self.small_suit == "none":
            return self._rank(rank)
        if self.small_suit == "beside" and not self.large:
            return _stacked([self._rank(rank).T, pip.T], 2).T.copy()
        return _stacked([self._rank(rank), pip], self.chance.randint(2, 7))

    def _corners(self, card: Array, index: Array, ink: Colour) -> None:
        height, width = index.shape
        x, y = max(self.index_x, width / 2 + 3), self.index_top + height / 2
        clearing = np.full_like(index, 255)
        if self.bordered:
            inset = int(min(x - width / 2, self.index_top)) - 3
            cv2.rectangle(card, (inset, inset), (WIDTH - inset, HEIGHT - inset), self.inks["♠"])
        for column in (x, WIDTH - x) if self.four_corners else (x,):
            paint.stamp(card, clearing, column, y, self.paper)
            paint.stamp(card, index, column, y, ink)
            paint.stamp(card, np.flip(clearing), WIDTH - column, HEIGHT - y, self.paper)
            paint.stamp(card, np.flip(index), WIDTH - column, HEIGHT - y, ink)

    def _window(self, card: Array, framed: bool) -> Array:
        """The part of the card between the indexes."""
        chance = self.chance
        left = int(self.index_x + self.index_width * 0.6 + chance.uniform(0, 5))
        left = chance.randint(8, 20) if chance.odds(0.25) else min(left, 56)
        top = chance.randint(12, 38)
        window = card[top:-top, left:-left]
        if self.panel and not self.dark:
            tint = chance.choice([(248, 240, 190), (215, 230, 245), self.paper])
            window[:] = chance.near(tint, 10)
        if framed:
            ink = chance.choice([(30, 30, 40), (40, 70, 160), chance.colour()])
            corners = (left - 1, top - 1), (WIDTH - left, HEIGHT - top)
            cv2.rectangle(card, *corners, ink, chance.randint(1, 2))
        return window

    def _number(self, card: Array, rank: str, suit: str) -> None:
        chance, ink = self.chance, self.inks[suit]
        if self.panel:
            self._window(card, framed=True)
        if rank == "A":
            self._ace(card, suit)
        elif self.illustrated:
            artwork.figure(chance, self._window(card, self.framed))
        elif self.large and chance.odds(0.15):
            middle = self._rank(rank) if chance.odds(0.5) else self.pips[suit]
            paint.stamp(card, paint.resized(middle, 70, 90), WIDTH / 2, HEIGHT / 2, ink)
        else:
            pip = self._pip(suit, self.pip)
            way_up = chance.choice([1, -1])
            for across, down in chance.choice(_PIPS[rank]):
                x, y = across * self.reach[0], down * self.reach[1] * way_up
                turned = np.flip(pip) if down * way_up > 0 or (not down and way_up < 0) else pip
                paint.stamp(card, turned, WIDTH / 2 + x, HEIGHT / 2 + y, ink)

    def _ace(self, card: Array, suit: str) -> None:
        chance, ink = self.chance, self.inks[suit]
        if chance.odds(0.08):
            artwork.view(chance, self._window(card, chance.odds(0.5)))
            return
        ornate = chance.odds(0.7 if suit == "♠" else 0.2)
        size = chance.uniform(60, 140) if ornate else self.pip * chance.uniform(1, 1.5)
        if ornate and chance.odds(0.3):
            artwork.figure(chance, card[70:-70, 35:-35])
        elif chance.odds(0.15):
            artwork.wreath(chance, card, ink)
        paint.stamp(card, self._pip(suit, size), WIDTH / 2, HEIGHT / 2, ink)
        if ornate:
            inlay = paint.resized(glyphs.symbol(chance), size * 0.6, size * 0.7)
            paint.stamp(card, inlay, WIDTH / 2, HEIGHT / 2, self.paper)
            for row in range(chance.randint(0, 3)):
                artwork.caption(chance, card, "PLAYING CARDS", 218 + row * 13, 9, ink)

    def _court(self, card: Array, suit: str) -> None:
        chance = self.chance
        window = card[6:-6, 6:-6] if self.full_courts else self._window(card, self.framed)
        artwork.court(chance, window)
        if chance.odds(0.35):
            artwork.engrave(chance, window[: len(window) // 2])
        if chance.odds(0.6 if self.dark else 0.04):
            artwork.in_one_ink(window, self.paper, self.inks[suit])
        if chance.odds(0.9):
            size = self.pip * chance.uniform(0.7, 1.05)
            pip = self._pip(suit, size)
            x = size * 0.5 + (self.index_x + self.index_width / 2 - 4 if self.full_courts else 2)
            x = x if chance.odds(0.75) else window.shape[1] - x
            paint.stamp(window, pip, x, size * chance.uniform(0.55, 0.9), self.inks[suit])
        card[HEIGHT // 2 :] = card[HEIGHT // 2 - 1 :: -1, ::-1]

    def _joker_ink(self) -> Colour:
        return self.chance.choice([*self.inks.values(), self.chance.near((50, 90, 170), 40)])

    def _joker(self, card: Array) -> None:
        chance = self.chance
        window = self._window(card, chance.odds(0.2))
        if chance.odds(0.12):
            artwork.court(chance, window)
            card[HEIGHT // 2 :] = card[HEIGHT // 2 - 1 :: -1, ::-1]
        else:
            artwork.figure(chance, window)
        if chance.odds(0.3):
            artwork.engrave(chance, window)
        for _ in range(chance.choice([0, 0, 0, 0, 0, 0, 4])):
            suit, spot = chance.choice(glyphs.SUITS), chance.arrays.uniform(0.25, 0.75, 2)
            pip = paint.resized(self.pips[suit], 22, 26)
            paint.stamp(card, pip, spot[0] * WIDTH, spot[1] * HEIGHT, self.inks[suit])
        if chance.odds(0.35):
            y = chance.choice([chance.uniform(20, 40), chance.uniform(235, 260)])
            artwork.caption(chance, card, "JOKER", y, chance.uniform(12, 26), self._joker_ink())

    def _joker_index(self) -> Array:
        chance = self.chance
        word = chance.choices(["JOKER", "Joker", "JOLLY"], [8, 1, 1])[0]
        size, look = chance.uniform(11, 26), chance.random()
        badge = paint.resized(glyphs.badge(chance), *[size * chance.uniform(1, 1.7)] * 2)
        if look < 0.52:
            width = size * chance.uniform(0.6, 1.2)
            masks = [self._letter(letter) for letter in word]
            masks = [paint.resized(m, width * m.shape[1] / m.shape[0], size) for m in masks]
            if chance.odds(0.2):
                masks[0] = paint.resized(masks[0], width, size * 1.5)
            elif chance.odds(0.15):
                masks.insert(0, badge)
            return _stacked(masks, chance.randint(1, 8))
        if look < 0.68:
            mask = paint.resized(glyphs.lettered(self.font, word), size * 3.6, size * 0.9)
            if chance.odds(0.3):
                mask = _stacked([badge.T, mask.T], 4).T
            return np.rot90(mask, chance.choice([0, 0, 1, 3, 3])).copy()
        if chance.odds(0.05):
            return _stacked([paint.resized(self._letter("J"), size * 0.7, size * 1.2), badge], 3)
        return badge


def _colours(chance: Chance) -> tuple[Colour, Colour, Colour]:
    """The paper, and the inks of the black and the red suits."""
    some = chance.uniform
    white, faded = some(228, 255), chance.scale(1, 60)
    paper: Colour = (white, white - some(0, 6), white - chance.scale(1, 35))
    if chance.odds(0.03):
        paper = chance.near((220, 195, 135), 25)
    red = (some(170, 240), some(10, 60) + faded, some(15, 65) + faded * some(0.3, 1))
    return paper, chance.near((some(10, 50),) * 3, 10), red


def _dark_colours(chance: Chance) -> tuple[Colour, Colour, Colour]:
    paper = chance.near((chance.uniform(15, 55),) * 3, 8)
    pale, bright = (chance.near(chance.choice(inks), 20) for inks in (_PALE_INKS, _BRIGHT_INKS))
    return paper, pale, bright


def _stacked(masks: list[Array], gap: int) -> Array:
    width = max(mask.shape[1] for mask in masks)
    rows = []
    for mask in masks:
        spare = width - mask.shape[1]
        sides = spare // 2, spare - spare // 2
        rows.append(cv2.copyMakeBorder(mask, 0, gap, *sides, cv2.BORDER_CONSTANT))
    return np.vstack(rows)
