"""Reading a hand as people type it, and writing it in the one spelling that is stored."""

import re
import unicodedata

from scorekeeper.golf.messages import Card, Invalid, Message, Plural, quoted
from scorekeeper.golf.rules.settings import JOKER, Rules

Cards = tuple[tuple[str, ...], ...]
"""A grid of ranks, row by row."""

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
# A suit sign, with the selector that phones add to make it an emoji, ends a card as a space does.
_CARD = re.compile(r"[^\s,;♠-♧\ufe0e\ufe0f]+")


def read_cards(text: object, rules: Rules) -> Cards:
    if not isinstance(text, str):
        raise _refused(
            "invalid_cards",
            Message("“cards” must be text, such as “{example}”.", example="7 A K / 7 2 K / 7 3 K"),
        )
    lines = _ROW_BREAK.split(unicodedata.normalize("NFKC", text))
    rows = [
        tuple(read_card(word, rules) for word in words)
        for words in map(_CARD.findall, lines)
        if words
    ]
    if len(rows) == 1 and len(rows[0]) == rules.size:
        return grid_of(rows[0], rules.columns)
    check_cards(tuple(rows), rules)
    return tuple(rows)


def read_card(word: str, rules: Rules) -> str:
    spelling = word.upper()
    rank = spelling if spelling in rules.value_of else _SPELLINGS.get(spelling)
    if rank is None or rank not in rules.value_of:
        raise _unknown(quoted(word), rules)
    return rank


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
            if rank not in rules.value_of:
                raise _unknown(Card(rank), rules)


def grid_of(ranks: tuple[str, ...], columns: int) -> Cards:
    return tuple(ranks[start : start + columns] for start in range(0, len(ranks), columns))


def write_cards(cards: Cards) -> str:
    return " / ".join(" ".join(row) for row in cards)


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
