"""What the cells of a score table look like: a round's label, a heading, a hand."""

import re

from scorekeeper.exchange.tabular.cells import is_blank, number_in
from scorekeeper.exchange.tabular.words import (
    ASIDE,
    CARRY,
    NOT_A_ROUND,
    NUMBER,
    ORDINALS,
    PLAYER,
    ROUND,
    TOTAL,
    plain,
)
from scorekeeper.golf.game.checks import MAX_POINTS

_SHORT_FOR_ROUND = {"r", "m", "h", "t"}
_ORDINAL = {"st", "nd", "rd", "th", "er", "re", "ere", "e", "eme", "ieme"}
_NUMBER_OF = {
    word: str(number) for number, words in enumerate(ORDINALS, 1) for word in words.split()
}
_AROUND_A_NUMBER = ROUND | NUMBER | _SHORT_FOR_ROUND | _ORDINAL
_NOT_A_NAME = CARRY | (NOT_A_ROUND - {"max", "min"}) | {"round", "manche"}
_CARD = r"(?:10|joker|jk|as|[1-9ajqktvdr*★])"
_BETWEEN_CARDS = r"[\s,;/|♠-♧\ufe0e\ufe0f]+"
_WRITTEN_HAND = re.compile(rf"(?:{_CARD}{_BETWEEN_CARDS}){{3}}", re.IGNORECASE)
_STARTS_A_NUMBER = re.compile(r"[-−–+(=#]? ?\d|#[A-Z]+[!?/]")


def round_labelled(text: str) -> int | None:
    """The round that “3”, “Hole 3”, “R3” or “3e manche” names."""
    if (number := number_in(text)) is not None:
        return number
    words = [_NUMBER_OF.get(word, word) for word in plain(text).split()]
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) == 1 and len(numbers[0]) < 4 and set(words) - set(numbers) <= _AROUND_A_NUMBER:
        return int(numbers[0])
    return None


def heads_rounds(text: str) -> bool:
    words = set(plain(text).split())
    if words & ROUND:
        return words <= ROUND | NUMBER | PLAYER
    return bool(words - {"de", "du"}) and words <= NUMBER


def heads_players(text: str) -> bool:
    return plain(text) in PLAYER


def heads_totals(text: str) -> bool:
    words = plain(text)
    return words in TOTAL or words.startswith("total ") or text in ("=", "Σ", "∑")


def is_aside(text: str) -> bool:
    """Whether it heads something that stands among the players and is not one."""
    return heads_totals(text) or plain(text) in ASIDE


def may_be_name(text: str) -> bool:
    if is_blank(text) or round_labelled(text) is not None or is_hand(text):
        return False
    return not heads_totals(text) and plain(text) not in _NOT_A_NAME


def is_written_hand(text: str) -> bool:
    """Whether it starts as cards do. It may still have a wrong card, or too few."""
    return bool(_WRITTEN_HAND.match(text))


def is_hand(text: str) -> bool:
    number = number_in(text)
    return is_written_hand(text) if number is None else abs(number) <= MAX_POINTS


def may_be_hand(text: str) -> bool:
    """Whether it was probably meant as a hand, however badly it was typed."""
    return is_hand(text) or bool(_STARTS_A_NUMBER.match(text))
