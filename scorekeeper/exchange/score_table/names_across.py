"""Which columns are players, in a table that has their names across the top."""

import re
from itertools import pairwise
from statistics import median

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import (
    counts,
    is_running_total,
    is_steady,
    is_worked_out,
)
from scorekeeper.exchange.score_table.columns import Column, Guess
from scorekeeper.exchange.score_table.labels import (
    SIGNS,
    heads_a_count,
    heads_one_round,
    heads_points,
    heads_rounds,
    heads_totals,
    may_be_hand,
    player_headed,
)
from scorekeeper.exchange.score_table.roles import ColumnRole
from scorekeeper.exchange.tabular.words import PLAYER, plain
from scorekeeper.golf.game.checks import MAX_POINTS
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.names import folded

_LEFT_OUT, _TOTAL = Guess(ColumnRole.IGNORED), Guess(ColumnRole.TOTAL)
_MEASURES = known.POINTS | known.TOTAL
_NOT_IN_A_NAME = known.SUMMARY | known.BOOKKEEPING | known.ADJUSTING | known.GAME | {"id", "#"}
_MOST_COMPARED = 60
_ARITHMETIC = re.compile(r"[-−\d]+ ?[/(+=][-−\d /()+=]+")
"""A cell such as “4 (21)” is a player's, to be refused by name."""


def guess_across(columns: list[Column], decided: dict[Column, Guess]) -> dict[Column, Guess]:
    """A role for each of `columns`, given those that are `decided` already."""
    guesses = dict(decided)
    for column in columns:
        if column not in guesses and (guess := _plainly_no_player(column, columns, decided)):
            guesses[column] = guess
    players = [
        column
        for column in columns
        if column not in guesses or guesses[column].role is ColumnRole.PLAYER
    ]
    if len(players) > 1 and all(heads_one_round(column.title) for column in players):
        return {column: guesses.get(column, Guess(ColumnRole.ONE_ROUND)) for column in columns}
    has_rounds = any(guess.role is ColumnRole.ROUND for guess in guesses.values())
    # A difference is also a player minus a difference, so the suspicion falls on the right first.
    for test in (_belongs_to_another, _is_suspect):
        for column in reversed(players[:_MOST_COMPARED]):
            others = [other for other in players if other is not column]
            if column not in guesses and (guess := test(column, others, has_rounds)):
                guesses[column] = guess
                players.remove(column)
    for column in _set_apart(players, columns):
        guesses.setdefault(column, _unsure(column, ColumnRole.IGNORED))
    return {column: guesses.get(column, Guess(ColumnRole.PLAYER)) for column in columns}


def _unsure(column: Column, likely: ColumnRole, *others: ColumnRole) -> Guess:
    among = list(dict.fromkeys((likely, ColumnRole.PLAYER, *others, ColumnRole.IGNORED)))
    if not column.title:
        text = Message(
            "“{value}” is under no player's name. What is column {column}?",
            value=quoted(next(iter(column.texts.values()))),
            column=column.label,
        )
        return Guess(likely, Doubt(text, [one for one in among if one is not ColumnRole.PLAYER]))
    return Guess(likely, Doubt(Message("What is the column “{name}”?", name=column.label), among))


def _plainly_no_player(
    column: Column, columns: list[Column], decided: dict[Column, Guess]
) -> Guess | None:
    title = column.title
    if heads_totals(title) or (heads_points(title) and not heads_rounds(title)):
        return _TOTAL
    if column.is_bookkeeping or (heads_rounds(title) and plain(title) not in ("tour", "main")):
        return _LEFT_OUT
    if not column.texts or column.has_hands or column.mostly(_ARITHMETIC.fullmatch):
        return None
    names = {folded(other.title) for other in columns}
    texts = column.texts.values()
    if all(folded(text) in names for text in texts):
        return _LEFT_OUT
    if any(map(may_be_hand, texts)):
        return _unsure(column, ColumnRole.IGNORED)
    if column is columns[0] and not decided:
        text = Message("Is “{text}” a round, a game or a player?", text=quoted(next(iter(texts))))
        return Guess(ColumnRole.ROUND, Doubt(text, ("round", "game", "name", "ignored")))
    # In a game of one round, a mistyped hand is all that a player has.
    is_one_slip = all(len(other.texts) <= 1 for other in columns) and len(min(texts)) < 3
    return None if is_one_slip and title else _LEFT_OUT


def _belongs_to_another(column: Column, others: list[Column], has_rounds: bool) -> Guess | None:
    """As “Ada total” and “Ada's bid” do, beside “Ada”."""
    name = folded(player_headed(column.title))
    for other in others:
        if other.title and column.title.removeprefix(other.title).strip(" ()") in SIGNS:
            return _LEFT_OUT
        is_same = folded(player_headed(other.title)) == name
        if (is_same or not name) and is_running_total(column.numbers, other.numbers):
            return _TOTAL
        if is_same and name and not is_running_total(other.numbers, column.numbers):
            if column.words & known.TOTAL:
                return _TOTAL
            # Two blocks may spell one name in two ways.
            if not other.words & known.TOTAL and column.texts.keys() & other.texts.keys():
                return _unsure(column, ColumnRole.IGNORED, ColumnRole.TOTAL)
    names = [other.words - _MEASURES for other in others if other.words - _MEASURES]
    rest = column.words.difference(*(words for words in names if words < column.words))
    if rest == column.words:
        return None
    if rest & _NOT_IN_A_NAME:
        return _LEFT_OUT
    is_shared = not rest or any(rest < other.words for other in others)
    return _unsure(column, ColumnRole.IGNORED) if is_shared and rest - _MEASURES == rest else None


def _is_suspect(column: Column, others: list[Column], has_rounds: bool) -> Guess | None:
    if not column.texts:
        return None
    series = column.series
    is_first = all(column.at < other.at for other in others)
    is_derived = is_worked_out(column.numbers, [other.numbers for other in others])
    if not column.title:
        is_plain = is_derived or (is_first and has_rounds)
        return _LEFT_OUT if is_plain else _unsure(column, ColumnRole.IGNORED, ColumnRole.ROUND)
    lively = [other for other in others if len(set(other.series)) * 2 > min(len(other.series), 8)]
    if counts(series) and (is_first and series[0] == 1 and not has_rounds):
        return _unsure(column, ColumnRole.ROUND, ColumnRole.GAME)
    if len(others) < 2:
        return None
    if len(lively) >= 2 and len(series) >= 4 and 0 not in series[1:]:
        if counts(series):
            return _unsure(column, ColumnRole.IGNORED, ColumnRole.ROUND, ColumnRole.GAME)
        if (
            is_steady(series)
            and series == sorted(series)
            and not any(is_steady(other.series) for other in lively)
        ):
            return _unsure(column, ColumnRole.GAME)
    if is_derived or _is_out_of_scale(column, lively) or _has_odd_heading(column, others):
        return _unsure(column, ColumnRole.IGNORED)
    words = column.words - _MEASURES
    is_a_word = words <= known.MAY_BE_A_NAME or (heads_a_count(column.title) and not has_rounds)
    is_extreme = words <= {"min", "max"} and any(
        other.words == {"min", "max"} - words for other in others
    )
    return _unsure(column, ColumnRole.PLAYER) if words and (is_a_word or is_extreme) else None


def _is_out_of_scale(column: Column, others: list[Column]) -> bool:
    if len(others) < 2 or not column.series:
        return len(others) >= 2 and column.mostly(lambda text: "." in text or "," in text)
    count, low, high = len(column.series), min(column.series), max(column.series)
    theirs = [other.series for other in others]
    highest = max(map(max, theirs))
    # A count of something would win every game.
    is_tiny = low >= 0 and (
        (count >= 5 and high <= 4 and highest >= 15)
        or (count >= 3 and high <= 3 and min(map(max, theirs)) >= 9)
        or (count >= 3 and high * 3 < min(median(series) for series in theirs))
        or (count >= 2 and high * 4 < min(map(min, theirs)) > 12)
    )
    is_huge = low > MAX_POINTS >= highest or (count >= 3 and low > 2 * highest > 30)
    is_constant = count >= 3 and low == high != 0
    has_fractions = len(column.numbers) * 2 < len(column.texts) > 2
    return (is_tiny and high > 0) or is_huge or is_constant or has_fractions


def _has_odd_heading(column: Column, others: list[Column]) -> bool:
    """Whether it has a word or a sign of bookkeeping, which the other headings do not all have."""

    def oddities(one: Column) -> set[str]:
        words = one.words & (_NOT_IN_A_NAME | _MEASURES | PLAYER - {"player", "joueur"})
        return words | set(one.title) & set("_?%$€=")

    return any(
        sum(odd in oddities(other) for other in others) * 2 < len(others)
        for odd in oddities(column)
    )


def _set_apart(players: list[Column], columns: list[Column]) -> list[Column]:
    """Those beyond an empty column, when several players sit together before it."""
    used = {column.at for column in columns}
    for count, (before, player) in enumerate(pairwise(players), 1):
        is_together = count >= 2 and players[count - 2].at == before.at - 1
        if is_together and not used.issuperset(range(before.at, player.at)):
            return [column for column in players[count:] if column.texts]
    return []
