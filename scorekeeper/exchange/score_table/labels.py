"""What one cell of a score table looks like: a hand, a round's label, a heading."""

import re
from functools import lru_cache

from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.tabular.cells import is_blank, number_in
from scorekeeper.exchange.tabular.dates import dates_in
from scorekeeper.exchange.tabular.words import PLAYER, plain

SIGNS = ("+/-", "+/−", "±", "Δ", "%", "$", "€")
"""Headings that have no word in them."""
YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_LONGEST_SLIP = 3
_LONGEST_HEADING = 200
_ORDINAL = {"st", "nd", "rd", "th", "er", "re", "ere", "e", "eme", "ieme"}
_NUMBER_OF = {
    word: str(number) for number, words in enumerate(known.ORDINALS, 1) for word in words.split()
}
_AROUND_A_ROUND = known.ROUND | known.NUMBER | known.POINTS | _ORDINAL | {"r", "m", "h", "t", "de"}
_AROUND_A_GAME = known.GAME | known.NUMBER | known.PERIOD | known.POINTS | _ORDINAL | {"de"}
_BESIDE_POINTS = known.POINTS | known.TOTAL | known.ROUND | known.GAME | PLAYER | {"min", "max"}
_BESIDE_BOOKKEEPING = _BESIDE_POINTS.union(
    known.NUMBER, known.PERIOD, known.DATE, known.MAY_BE_A_NAME, known.ADJUSTING
)
_ODD_IN_A_NAME = (known.NOT_IN_A_NAME | known.POINTS | known.TOTAL) - known.NAMES_TOO
_CARD = r"(?:10|joker|jk|as|[1-9ajqktvdr*★])"
_BETWEEN_CARDS = r"[\s,;/|♠-♧\ufe0e\ufe0f]+"
_WRITTEN_HAND = re.compile(rf"(?:{_CARD}{_BETWEEN_CARDS}){{3}}", re.IGNORECASE)
_DECIMAL = re.compile(r"[-−–+]?\d+[.,\s]\d+")
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/[AD]|Err ?:\d+")
_STARTS_A_NUMBER = re.compile(r"[-−–+(=]? ?\d")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_WINNERS_MARK = re.compile(
    r"^[🏆👑🥇]\s*(?=\w)|(?<=\w)\s*(?:[*🏆👑🥇]+|\((?:w|won|winner|gagnante?)\))$", re.IGNORECASE
)
_PARTS = re.compile(r"[^\s_:().]+")


def words_of(text: str) -> set[str]:
    """Without the small words. “gameId”, “game_id” and “ID of the game” have the same."""
    words = set(plain(_CAMEL_CASE.sub(" ", text[:_LONGEST_HEADING])).split())
    return words - known.FILLERS or words


def is_error(text: str) -> bool:
    """Whether it is what a failed formula shows, such as “#VALUE!”."""
    return bool(_ERROR.fullmatch(text))


def says_nothing(text: str) -> bool:
    return is_blank(text) or is_error(text)


def is_written_hand(text: str) -> bool:
    """Whether it starts as cards do. It may still have a wrong card, or too few."""
    return bool(_WRITTEN_HAND.match(text))


def may_be_hand(text: str) -> bool:
    """Whether it was probably meant as a hand, even if it was mistyped as “3O” or “12.5”."""
    if number_in(text) is not None or _DECIMAL.fullmatch(text):
        return True
    if len(text) <= _LONGEST_SLIP:
        return bool(_STARTS_A_NUMBER.match(text))
    return is_written_hand(text) and not dates_in(text)


def is_text(text: str) -> bool:
    return not (says_nothing(text) or may_be_hand(text) or dates_in(text))


def round_labelled(text: str) -> int | None:
    """The round that “3”, “Hole 3”, “R3” or “3e manche” names."""
    number = number_in(text)
    return _numbered(plain(text), _AROUND_A_ROUND) if number is None else number


def is_game_label(text: str) -> bool:
    """As “Game 3”, “G3” and “2e partie” are."""
    words = plain(text)
    is_worded = not (known.GAME | known.PERIOD | {"g"}).isdisjoint(words.split())
    return is_worded and _numbered(words, _AROUND_A_GAME | {"g"}) is not None


@lru_cache(maxsize=1024)
def _numbered(text: str, around: frozenset[str]) -> int | None:
    words = [_NUMBER_OF.get(word, word) for word in text.split()]
    numbers = [word for word in words if word.isdecimal()]
    if len(numbers) == 1 and len(numbers[0]) < 6 and set(words) - set(numbers) <= around:
        return int(numbers[0])
    return None


def _heads(text: str, kind: frozenset[str], beside: frozenset[str]) -> bool:
    words = words_of(text)
    return bool(words & kind) and words <= kind | beside


def heads_rounds(text: str) -> bool:
    return _heads(text, known.ROUND, known.NUMBER | PLAYER | {"game", "partie"})


def heads_one_round(text: str) -> bool:
    return round_labelled(text) is not None


def heads_a_count(text: str) -> bool:
    return _heads(text, known.NUMBER, frozenset())


def heads_games(text: str) -> bool:
    return _heads(text, known.GAME, known.NUMBER | {"name", "nom", "code"})


def heads_players(text: str) -> bool:
    return plain(text) in PLAYER or _heads(text, PLAYER, frozenset({"id", "first", "last"}))


def heads_points(text: str) -> bool:
    return _heads(text, known.POINTS, known.ROUND | PLAYER)


def heads_totals(text: str) -> bool:
    beside = known.POINTS | known.GAME | known.ROUND | PLAYER
    return _heads(text, known.TOTAL, beside) or text in ("=", "Σ", "∑")


def heads_a_summary(text: str) -> bool:
    """Whether it heads something that is neither a player nor a round."""
    beside = known.POINTS | known.TOTAL | known.ROUND | known.GAME | known.NUMBER | known.PERIOD
    return text in SIGNS or plain(text) in known.SUMMARY or _heads(text, known.SUMMARY, beside)


def heads_bookkeeping(text: str) -> bool:
    """Whether it says that its row or column holds nobody's points."""
    words = {word for word in words_of(text) if not word.isdecimal()}
    is_other = words & (known.BOOKKEEPING | known.SUMMARY) or len(words - PLAYER) > 1
    is_known = words <= known.BOOKKEEPING | known.SUMMARY | _BESIDE_BOOKKEEPING
    is_points = words & (known.POINTS | known.TOTAL) and words <= _BESIDE_POINTS
    return heads_a_summary(text) or bool(is_other and is_known and not is_points)


def unlike_names(titles: list[str]) -> list[str]:
    """Among three names or more, the few that have a word such as “bonus” in them."""
    odd = [one for one in titles if words_of(one) & _ODD_IN_A_NAME or set(one) & set("_?%$€=")]
    return odd if len(titles) > 2 and len(odd) * 2 <= len(titles) else []


def is_structural(text: str) -> bool:
    """Whether it heads the rounds, the names, the games or the dates."""
    return heads_rounds(text) or heads_players(text) or heads_games(text) or plain(text) == "date"


def unmarked(name: str) -> str:
    """Without the star or the cup that marks a winner, who would otherwise be another person."""
    return _WINNERS_MARK.sub("", name)


def player_headed(text: str) -> str:
    """The name in “Ada”, “Ada's score”, “total_Ada” or “Points de Zoé”."""
    text = unmarked(" ".join(text.splitlines()))
    measures = known.POINTS | known.TOTAL
    if measures.isdisjoint(words_of(text)):
        return text
    parts = _PARTS.findall(_CAMEL_CASE.sub(" ", text))
    dropped = measures | known.ROUND | {"", "de", "of", "for"}
    name = " ".join(part for part in parts if plain(part) not in dropped)
    return re.sub(r"^d['’]|['’]s$", "", name) or text
