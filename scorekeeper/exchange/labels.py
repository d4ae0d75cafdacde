"""What the cells of a score table look like: a round's label, a heading, a hand."""

import re

from scorekeeper.exchange.cells import number_in
from scorekeeper.exchange.words import NUMBER, PLAYER, ROUND, TOTAL, plain
from scorekeeper.golf.checks import MAX_POINTS

_SHORT_FOR_ROUND = {"r", "m", "h", "t"}
_ORDINAL = {"st", "nd", "rd", "th", "er", "re", "ere", "e", "eme", "ieme"}
_AROUND_A_NUMBER = ROUND | NUMBER | _SHORT_FOR_ROUND | _ORDINAL
_CARD = r"(?:10|joker|jk|as|[1-9ajqktvdr*★])"
_BETWEEN_CARDS = r"[\s,;/|♠-♧\ufe0e\ufe0f]+"
_WRITTEN_HAND = re.compile(rf"(?:{_CARD}{_BETWEEN_CARDS}){{3}}", re.IGNORECASE)
_STARTS_A_NUMBER = re.compile(r"[-−–+(=#]? ?\d|#[A-Z]+[!?/]")


def round_labelled(text: str) -> int | None:
    """The round that “3”, “Hole 3”, “R3” or “3e manche” names."""
    if (number := number_in(text)) is not None:
        return number
    words = plain(text).split()
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) == 1 and len(numbers[0]) < 4 and set(words) - set(numbers) <= _AROUND_A_NUMBER:
        return int(numbers[0])
    return None


def heads_rounds(text: str) -> bool:
    words = set(plain(text).split())
    return bool(words - {"de", "du"}) and words <= ROUND | NUMBER


def heads_players(text: str) -> bool:
    return plain(text) in PLAYER


def heads_totals(text: str) -> bool:
    words = plain(text)
    return words in TOTAL or words.startswith("total ") or text in ("=", "Σ", "∑")


def is_written_hand(text: str) -> bool:
    """Whether it starts as cards do. It may still have a wrong card, or too few."""
    return bool(_WRITTEN_HAND.match(text))


def is_hand(text: str) -> bool:
    number = number_in(text)
    return is_written_hand(text) if number is None else abs(number) <= MAX_POINTS


def may_be_hand(text: str) -> bool:
    """Whether it was probably meant as a hand, however badly it was typed."""
    return is_hand(text) or bool(_STARTS_A_NUMBER.match(text))
