"""Draws what each network learns from. The crops match static/js/photo/reader/cards.js."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from training import artwork, camera, cloths, fonts, glyphs, paint, scenes, tables
from training.chance import Array, Chance
from training.decks import BACK, RANKS, Deck
from training.scenes import UNIT

SCENE = 160
CORE = 0.62
"""The finder marks each card shrunk to this share of its size, which parts cards that touch."""
CARD_VIEW, CARD_SIZE = UNIT * 1.3 - 0.15, (64, 64)
CORNER_VIEW, CORNER_SIZE = UNIT * 0.38 - (0.05, 0.035), (48, 64)
CLOSER_CORNER_VIEW = UNIT * 0.29 - (0.03, 0.02)
WIDER_CORNER_VIEW = UNIT * 0.48 - (0.07, 0.05)
FACES = (*RANKS[:10], "court", "*", BACK, "nothing")
NO_INDEX = len(RANKS)
UNKNOWN = -100
"""A label that no loss is counted for."""
_ODDS = [1.4, *[1] * 9, 2.1, 2.4, 2.1, 2, 1.4]


@dataclass
class Props:
    """Surfaces and cards that are drawn once and used in many scenes."""

    surfaces: list[Array]
    decks: list[list[Array]]
    """Each is a back and a few faces, at half size."""


def props(chance: Chance, count: int) -> Props:
    decks = []
    for _ in range(count):
        deck = Deck(chance, fonts.names(fonts.TRAINING))
        ranks = [BACK, *chance.choices(RANKS, _ODDS[:-1], k=5)]
        cards = [deck.draw(rank, chance.choice(glyphs.SUITS)) for rank in ranks]
        decks.append([paint.resized(card, 100, 140) for card in cards])
    return Props([tables.surface(chance) for _ in range(count)], decks)


def _scattered(chance: Chance, width: float, reach: float) -> list[Array]:
    middles: list[Array] = []
    apart = chance.choice([0.55, 0.7, 0.9, 1.1, 1.3])
    for middle in chance.arrays.uniform(-reach, reach, (chance.randint(1, 14), 2)):
        if all(np.linalg.norm(middle - other) > apart for other in middles):
            middles.append(middle)
    return [scenes.place(x, y, chance.uniform(0, 7), width) for x, y in middles]


def scene(chance: Chance, kit: Props) -> tuple[Array, Array]:
    """A table of cards, and at half its size the mask of their cores."""
    length, width = chance.scale(20, 125), scenes.card_width(chance)
    reach, look = SCENE / length / 2, chance.random()
    picture = tables.table(chance, kit.surfaces, SCENE, SCENE, length)
    places = _scattered(chance, width, reach) if look < 0.93 else []
    if look < 0.6:
        overlap = chance.choice([0, 0, 0.03, 0.1])
        hand = scenes.grid(chance, chance.randint(2, 4), chance.randint(3, 5), width, overlap)
        hand = [scenes.sideways(c) if chance.odds(0.03) else c for c in hand if chance.odds(0.95)]
        places = [
            c for c in places if (np.abs(c.mean(0)) > np.max(np.abs([*hand, c * 0])) + 0.4).any()
        ]
        shift = chance.arrays.uniform(-0.5, 0.5, 2) * reach
        places = [corners + shift for corners in places + hand]
    angle = chance.uniform(0, 7) if chance.odds(0.6) else chance.gauss(0, 0.08)
    tilt, distance = scenes.slant(chance), reach * chance.uniform(2.5, 6) + 1
    mask = np.zeros((SCENE, SCENE), np.uint8)
    deck, shade = chance.choice(kit.decks), chance.uniform(0.15, 0.8)
    for flat in places:
        corners = scenes.seen(flat, angle, tilt, distance) * length + SCENE / 2
        card = chance.choice(deck if chance.odds(0.5) else chance.choice(kit.decks))
        if look >= 0.6 and chance.odds(0.06):
            scenes.lay(chance, picture, artwork.leaflet(chance), corners, shade)
            paint.fill(mask, corners - 0.5, (0,))
            continue
        for _ in range(3 if chance.odds(0.05) else 0):
            under = corners + chance.arrays.normal(0, length * 0.04, 2)
            scenes.lay(chance, picture, card, under, shade)
        scenes.lay(chance, picture, card, corners, shade)
        paint.fill(mask, corners - 0.5, (0,))
        paint.fill(mask, scenes.within(corners, (UNIT - 0.5) * CORE + 0.5) - 0.5, (255,))
    if chance.odds(0.1):
        tables.cable(chance, picture, length)
    picture = camera.shoot(chance, camera.light(chance, picture, length), 0.8)
    return picture, paint.resized(mask, SCENE / 2, SCENE / 2)


def crop(picture: Array, corners: Array, view: Array, size: tuple[int, int]) -> Array:
    """Straighten a part of a card, given in shares of its sides."""
    double = size[0] * 2, size[1] * 2
    source = scenes.within(corners, view) - 0.5
    matrix = cv2.getPerspectiveTransform(source, np.float32(UNIT * double - 0.5))
    large = cv2.warpPerspective(picture, matrix, double, borderMode=cv2.BORDER_REPLICATE)
    return paint.resized(large, *size)


def _misplaced(chance: Chance, corners: Array, error: float) -> Array:
    shares = (UNIT - 0.5) * (1 + chance.arrays.normal(0, error, 2)) + 0.5
    shares = shares + chance.arrays.normal(0, error * 0.6, 2)
    return scenes.within(corners, shares + chance.arrays.normal(0, error * 0.7, (4, 2)))


def _not_a_card(chance: Chance, corners: Array) -> Array:
    """A place that a finder might offer wrongly: part of a card, astride its edge, or several."""
    look, some = chance.random(), chance.uniform
    if look < 0.3:
        size = np.array([some(0.2, 0.7), some(0.2, 0.55)])
        shares = UNIT * size + chance.arrays.random(2) * (1 - size)
    elif look < 0.65:
        shares = UNIT + chance.sample(
            [some(0.42, 0.9) * chance.choice([1, -1]), some(-0.5, 0.5)], 2
        )
    else:
        across, down = chance.choice([(2, 1), (2, 1), (2, 1), (3, 1), (1, 2), (2, 2)])
        shares = UNIT * (across + (across - 1) * some(0, 0.2), down)
    return _misplaced(chance, scenes.within(corners, shares), 0.03)


def _beside(chance: Chance, corners: Array) -> Array:
    """The bare table next to a card, with at most the strip of it that has an index."""
    across = chance.uniform(0.78, 1.05) * chance.choice([1, -1])
    place = _misplaced(chance, scenes.within(corners, UNIT + np.array([across, 0])), 0.04)
    return np.roll(place, chance.randrange(4), 0)


def _look_alike(chance: Chance, kit: Props) -> tuple[Array, Array]:
    """A picture with no card in it, and a place in it that might be taken for one."""
    place, look = scenes.place(0, 0, chance.uniform(0, 7), 0.7) * 75 + 64, chance.random()
    if look < 0.45:
        picture = cloths.spread(chance, place, 128, 128)
    else:
        picture = tables.table(chance, kit.surfaces, 128, 128, 70)
    if look > 0.8:
        scenes.lay(chance, picture, artwork.leaflet(chance), place, 0.4)
    elif look > 0.7:
        paint.stamp(picture, paint.resized(glyphs.symbol(chance), 60, 70), 64, 64, chance.colour())
    picture = camera.shoot(chance, camera.light(chance, picture, 70), 1)
    return picture, _misplaced(chance, place, chance.scale(0.01, 0.08))


class CloseUp:
    """One card among its neighbours, lit and photographed."""

    def __init__(self, chance: Chance, kit: Props) -> None:
        self.chance, self.kit = chance, kit
        self.rank = chance.choices([*RANKS, BACK], _ODDS)[0]
        self.suit = chance.randrange(4)
        self.indexed = self.rank != BACK and (self.rank != "*" or chance.odds(0.75))
        deck = Deck(chance, fonts.names(fonts.TRAINING), strokes=0.35)
        card = self._card(deck)
        length, width = chance.triangular(85, 230, 170), scenes.card_width(chance)
        size = int(length * 1.45)
        picture = tables.table(chance, kit.surfaces, size, size, length)
        places = scenes.grid(chance, 3, 3, width, chance.choice([0, 0, 0, 0.03, 0.1]))
        others = chance.sample([0, 1, 2, 3, 5, 6, 7, 8], chance.choice([0, 0, 2, 4, 7]))
        on_top = others[: chance.choice([0, 1, 2])]
        if on_top and chance.odds(0.25):
            x, y = scenes.turned(np.array([chance.uniform(0.6, 0.85), 0]), chance.uniform(0, 7))
            places[on_top[0]] = scenes.place(x * 0.85, y * 1.1, chance.gauss(0, 0.5), width)
        view = chance.uniform(0, 7), scenes.slant(chance), chance.uniform(3, 8)
        places = scenes.seen(places - places[4].mean(0), *view) * length + size / 2
        self.corners = places[4]
        shade = chance.uniform(0.15, 0.8)
        for at in [*others[len(on_top) :], 4, *on_top]:
            face = card if at == 4 else chance.choice(chance.choice(kit.decks))
            scenes.lay(chance, picture, face, places[at], shade)
        self.is_alone = not others
        self.covers = [np.float32(places[at]) for at in on_top]
        self.index_middle = deck.index_x / 200, (deck.index_top + deck.index_height / 2) / 280
        if chance.odds(0.06):
            tables.cable(chance, picture, length)
        self.picture = camera.shoot(chance, camera.light(chance, picture, length), length / 130)

    def _card(self, deck: Deck) -> Array:
        """Each end is lettered in its own way, which gives two lessons for one drawing."""
        suit = glyphs.SUITS[self.suit]
        card = deck.face(self.rank, suit)
        if self.indexed:
            other = card.copy()
            deck.add_indexes(card, self.rank, suit)
            deck.choose_lettering()
            deck.add_indexes(other, self.rank, suit)
            card[len(card) // 2 :] = other[len(card) // 2 :]
        return card

    def card(self) -> tuple[Array, list[float]]:
        """A view of the whole card, with its face, whether it lies sideways, and its corners."""
        chance = self.chance
        turns = chance.randrange(4)
        corners = np.roll(self.corners, turns, 0)
        guess = _misplaced(chance, corners, chance.scale(0.01, 0.095))
        if chance.odds(0.2):
            shares = UNIT.copy()
            shares[chance.randrange(4)] += chance.arrays.uniform(-0.3, 0.3, 2)
            guess = scenes.within(guess, shares)
        to_guess = cv2.getPerspectiveTransform(guess, UNIT)
        errors = (scenes.through(to_guess, corners) - UNIT).ravel().tolist()
        face = FACES.index("court" if self.rank in "JQK" else self.rank)
        return crop(self.picture, guess, CARD_VIEW, CARD_SIZE), [face, turns % 2, *errors]

    def nothing(self) -> tuple[Array, list[float]]:
        chance = self.chance
        if chance.odds(0.45):
            picture, guess = _look_alike(chance, self.kit)
        elif self.is_alone and chance.odds(0.4):
            picture, guess = self.picture, _beside(chance, self.corners)
        else:
            corners = np.roll(self.corners, chance.randrange(4), 0)
            picture, guess = self.picture, _not_a_card(chance, corners)
        return crop(picture, guess, CARD_VIEW, CARD_SIZE), [len(FACES) - 1, UNKNOWN, *[0] * 8]

    def corner(self, turns: int) -> tuple[Array, list[float]]:
        """A view of a corner, with its rank and suit. An odd corner is seen sideways."""
        corners = np.roll(self.corners, turns, 0)
        guess = _misplaced(self.chance, corners, self.chance.scale(0.006, 0.033))
        index = scenes.within(corners, [self.index_middle])[0].tolist()
        hidden = any(cv2.pointPolygonTest(cover, index, False) > 0 for cover in self.covers)
        if turns % 2 or hidden or not self.indexed:
            label = [NO_INDEX, UNKNOWN]
        else:
            label = [RANKS.index(self.rank), UNKNOWN if self.rank == "*" else self.suit]
        [view] = self.chance.choices(
            [CORNER_VIEW, CLOSER_CORNER_VIEW, WIDER_CORNER_VIEW], [6, 2, 1]
        )
        return crop(self.picture, guess, view, CORNER_SIZE), [*label]


Samples = tuple[Array, Array]
"""Pictures, and their labels."""


def _gathered(pairs: list[tuple[Array, Array]]) -> Samples:
    return np.stack([picture for picture, _ in pairs]), np.array([label for _, label in pairs])


def for_finder(chance: Chance, count: int) -> dict[str, Samples]:
    kit = props(chance, math.ceil(count / 30))
    return {"finder": _gathered([scene(chance, kit) for _ in range(count)])}


def for_readers(chance: Chance, count: int) -> dict[str, Samples]:
    kit = props(chance, math.ceil(count / 100))
    cards, corners = [], []
    for _ in range(count):
        close_up = CloseUp(chance, kit)
        cards += [close_up.card() for _ in range(3)]
        corners += [close_up.corner(turns) for turns in (0, 0, 2, 2)]
        if chance.odds(0.65):
            cards.append(close_up.nothing())
        if chance.odds(0.1):
            picture, place = _look_alike(chance, kit)
            corners.append((crop(picture, place, CORNER_VIEW, CORNER_SIZE), [NO_INDEX, UNKNOWN]))
        if chance.odds(0.25):
            corners.append(close_up.corner(chance.choice([1, 3])))
    return {"card": _gathered(cards), "corner": _gathered(corners)}
