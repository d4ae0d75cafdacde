"""Reading a hand as people type it, and writing it in the one spelling that is stored."""

import re
import unicodedata

from scorekeeper.golf.messages import Card, Invalid, Message, Plural, quoted
from scorekeeper.golf.rules.deck import JOKER, ONE_EYED_JACK, RED_KING
from scorekeeper.golf.rules.settings import Rules

Cards = tuple[tuple[str, ...], ...]
"""A grid of cards, row by row."""

_SPELLINGS = {
    "1": "A",
    "AS": "A",
    "T": "10",
    "V": "J",
    "D": "Q",
    "R": "K",
    "JOKER": JOKER,
    "JK": JOKER,
    "★": JOKER,
}
_ROW_BREAK = re.compile(r"[/|\r\n]")
# Phones add a selector to a suit sign to make it an emoji.
_SUIT = r"(?P<suit>[♠-♧])[\ufe0e\ufe0f]?"
_RANK = r"(?P<rank>[^\s,;♠-♧\ufe0e\ufe0f]+)"
_SUIT_AFTER = re.compile(rf"{_RANK}(?: *{_SUIT})?")
_SUIT_BEFORE = re.compile(rf"(?:{_SUIT} *)?{_RANK}")
_STARTS_A_CARD = re.compile(rf"(?:^\s*{_SUIT})|(?:[\s,;/|][♠-♧][\ufe0e\ufe0f]?\w)")
_SUITED = {"K": (RED_KING, "♥♡♦♢"), "J": (ONE_EYED_JACK, "♠♤♥♡")}


def read_cards(text: object, rules: Rules) -> Cards:
    if not isinstance(text, str):
        raise _refused(
            "invalid_cards",
            Message("“cards” must be text, such as “{example}”.", example="7 A K / 7 2 K / 7 3 K"),
        )
    text = unicodedata.normalize("NFKC", text)
    card = _SUIT_BEFORE if _STARTS_A_CARD.search(text) else _SUIT_AFTER
    lines = (
        tuple(read_card(found["rank"], rules, found["suit"]) for found in card.finditer(line))
        for line in _ROW_BREAK.split(text)
    )
    rows = [row for row in lines if row]
    if len(rows) == 1 and len(rows[0]) == rules.size:
        return grid_of(rows[0], rules.columns)
    check_cards(tuple(rows), rules)
    return tuple(rows)


def read_card(word: str, rules: Rules, suit: str | None = None) -> str:
    """The suit is kept only where these rules give it points of its own."""
    spelling = word.upper().replace("−", "-")
    rank = spelling if spelling in rules.value_of else _SPELLINGS.get(spelling)
    if rank is None or rank not in rules.value_of:
        raise _unknown(quoted(word), rules)
    suited, suits = _SUITED.get(rank, (rank, ""))
    return suited if suit and suit in suits and suited in rules.own_points else rank


def check_cards(cards: Cards, rules: Rules) -> None:
    """Refuse a grid that is not of these rules' shape and ranks."""
    if len(cards) == rules.rows:
        for number, row in enumerate(cards, 1):
            if len(row) != rules.columns:
                raise _wrong_row(number, len(row), rules)
    elif (count := sum(map(len, cards))) != rules.size:
        raise _refused(
            "wrong_card_count",
            Plural(
                "This hand has {count} card and needs {needed}.",
                "This hand has {count} cards and needs {needed}.",
                count,
                needed=rules.size,
            ),
        )
    else:
        number = next(n for n, row in enumerate(cards, 1) if len(row) != rules.columns)
        raise _wrong_row(number, len(cards[number - 1]), rules)
    for row in cards:
        for rank in row:
            if rank not in rules.points_of:
                raise _unknown(Card(rank), rules)


def grid_of(ranks: tuple[str, ...], columns: int) -> Cards:
    return tuple(ranks[start : start + columns] for start in range(0, len(ranks), columns))


def write_cards(cards: Cards) -> str:
    return " / ".join(map(" ".join, cards))


def written_cards(text: str) -> Cards:
    """The inverse of `write_cards`, for text that the product wrote itself."""
    return tuple(tuple(row.split(" ")) for row in text.split(" / "))


def _wrong_row(number: int, count: int, rules: Rules) -> Invalid:
    return _refused(
        "wrong_card_count",
        Plural(
            "Row {row} has {count} card and needs {needed}.",
            "Row {row} has {count} cards and needs {needed}.",
            count,
            row=number,
            needed=rules.columns,
        ),
    )


def _unknown(card: object, rules: Rules) -> Invalid:
    return _refused(
        "unknown_card",
        Message(
            "“{card}” is not a card in these rules. The cards are {ranks}.",
            card=card,
            ranks=tuple(map(Card, rules.value_of)),
        ),
    )


def _refused(code: str, message: Message) -> Invalid:
    return Invalid(code, message, "cards")
