"""Draws photos of whole hands to measure the reader on, in fonts that it was not trained with."""

import argparse
import json
import math
from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np

from training import camera, fonts, glyphs, paint, scenes, tables
from training.chance import Array, Chance
from training.decks import BACK, RANKS, Deck

Hand = list[list[str]]
"""Rows of cards such as "K♥", "*" for a joker, and "?" for one that lies face down."""
_PACK = [rank + suit for rank in RANKS[:-1] for suit in glyphs.SUITS] + ["*", "*"]


def dealt(chance: Chance, rows: int = 3, columns: int = 3) -> Hand:
    return [chance.choices(_PACK, k=columns) for _ in range(rows)]


def written(hand: Hand) -> str:
    return " / ".join(" ".join(row) for row in hand)


def _drawn(deck: Deck, card: str) -> Array:
    """A card's picture. "!" is a joker that has no index."""
    if card in ("*", "!", BACK):
        return deck.draw(BACK if card == BACK else "*", "♠", joker_index=card == "*")
    return deck.draw(card[:-1], card[-1])


def _laid_out(chance: Chance, hands: list[Hand]) -> tuple[list[tuple[str, Array]], Array]:
    """Every card on the table with its place, and the places that the photo must show.

    The first hand is at the bottom and the others follow clockwise, around the stock.
    """
    width = scenes.card_width(chance)
    cards: list[tuple[str, Array]] = []
    for seat, hand in enumerate(hands):
        places = np.array(scenes.grid(chance, len(hand), len(hand[0]), width))
        out = places[..., 1].max() + chance.uniform(1.75, 2.1)
        angle = seat * 2 * math.pi / len(hands) + chance.gauss(0, 0.06)
        places = scenes.turned(places + np.array([0, out]), angle)
        names = [card for row in hand for card in row]
        cards += [(card, place) for card, place in zip(names, places, strict=True) if card != "-"]
    shown = np.array([place for _, place in cards])
    y = chance.uniform(0, 1) if len(hands) == 1 else 0
    for x, pile in ((-0.5, [BACK] * 4), (0.5, chance.choices(_PACK, k=3))):
        for card in pile:
            cards.append(
                (card, scenes.place(chance.gauss(x, 0.03), y, chance.gauss(0, 0.1), width))
            )
    if len(hands) == 1 and chance.odds(0.5):
        beside = shown.mean((0, 1)) + np.array([chance.choice([-1, 1]) * chance.uniform(4, 4.6), 0])
        angle = chance.uniform(-1, 1)
        for place in scenes.grid(chance, 3, 3, width):
            cards.append((chance.choice(_PACK), scenes.turned(place, angle) + beside))
    return cards, shown


def photo(
    chance: Chance, hands: list[Hand], size: tuple[int, int], angle: float, easy: bool = False
) -> Array:
    """The hands as seen by someone who stands `angle` round the table from the first player.

    An easy photo is of a plain cloth in even light.
    """
    cards, shown = _laid_out(chance, hands)
    centre = shown.mean((0, 1))
    view = angle, chance.triangular(0, 0.7, 0.2), np.ptp(shown[..., 1]) * chance.uniform(1.3, 2)
    points = scenes.seen(shown - centre, *view).reshape(-1, 2)
    low, high = points.min(0), points.max(0)
    length = (size / (high - low)).min() * chance.uniform(0.65 if len(hands) == 1 else 0.85, 0.96)
    shift = np.array(size) / 2 - (low + high) / 2 * length
    picture = tables.table(chance, [tables.surface(chance) for _ in range(2)], *size, length)
    deck, shade = Deck(chance, fonts.names(fonts.KEPT_OUT), strokes=0), chance.uniform(0.15, 0.8)
    if easy:
        picture = paint.plain(*size, (40, 105, 70))
    for card, place in cards:
        corners = scenes.seen(place - centre, *view) * length + shift
        scenes.lay(chance, picture, _drawn(deck, card), corners, shade)
    if easy:
        return picture
    return camera.shoot(chance, camera.light(chance, picture, length), max(0.8, length / 170))


def save(path: Path, picture: Array, quality: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])


def save_labels(folder: Path, labels: Mapping[str, str | list[str]]) -> None:
    text = json.dumps(labels, ensure_ascii=False, indent=2)
    (folder / "labels.json").write_text(text + "\n", encoding="utf-8")


def write_set(folder: Path, seed: str, count: int, hands_in_each: int) -> None:
    labels = {}
    for number in range(1, count + 1):
        chance = Chance(f"{seed} {hands_in_each} {number}")
        hands = [dealt(chance) for _ in range(hands_in_each)]
        long, short = (2048, 1536) if hands_in_each == 1 else (4000, 3000)
        size = chance.choice([(long, short), (short, long)])
        angle = chance.randrange(4) * math.pi / 2 + chance.gauss(0, 0.25)
        save(folder / f"{number:03}.jpg", photo(chance, hands, size, angle), 88)
        labels[f"{number:03}.jpg"] = [written(hand) for hand in hands]
    save_labels(folder, labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets the folders one-hand and four-hands")
    parser.add_argument("--seed", default="measuring", help="use another for tuning the reader")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    write_set(arguments.folder / "one-hand", arguments.seed, 200, 1)
    write_set(arguments.folder / "four-hands", arguments.seed, 50, 4)


if __name__ == "__main__":
    main()
