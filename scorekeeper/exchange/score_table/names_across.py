"""Which columns are players, in a table that has their names across the top."""

import re
from math import gcd

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import (
    counts,
    is_running_total,
    is_steady,
    is_worked_out,
)
from scorekeeper.exchange.score_table.columns import LEFT_OUT, Column, Guess, unsure
from scorekeeper.exchange.score_table.labels import (
    SIGNS,
    heads_a_count,
    heads_one_round,
    heads_points,
    heads_rounds,
    heads_totals,
    may_be_hand,
    player_headed,
    unlike_names,
)
from scorekeeper.exchange.score_table.roles import ColumnRole
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.game.checks import MAX_POINTS
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.names import folded

_TOTAL = Guess(ColumnRole.TOTAL)
_MOST_COMPARED = 60
_MEASURES = known.POINTS | known.TOTAL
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
    return {column: guesses.get(column, Guess(ColumnRole.PLAYER)) for column in columns}


def _unsure(column: Column, likely: ColumnRole, *others: ColumnRole) -> Guess:
    return unsure(column, likely, ColumnRole.PLAYER, *others)


def _plainly_no_player(
    column: Column, columns: list[Column], decided: dict[Column, Guess]
) -> Guess | None:
    title = column.title
    if heads_totals(title) or (heads_points(title) and not heads_rounds(title)):
        return _TOTAL
    if column.may_be_a_name and column.has_hands:
        return None
    if column.is_bookkeeping or (heads_rounds(title) and plain(title) not in ("tour", "main")):
        return LEFT_OUT
    if not column.texts or column.has_hands or column.mostly(_ARITHMETIC.fullmatch):
        return None
    names = {folded(other.title) for other in columns}
    texts = column.texts.values()
    if all(folded(text) in names for text in texts):
        return LEFT_OUT
    if any(map(may_be_hand, texts)):
        return _unsure(column, ColumnRole.IGNORED)
    if column is columns[0] and not decided:
        text = Message("Is “{text}” a round, a game or a player?", text=quoted(next(iter(texts))))
        return Guess(ColumnRole.ROUND, Doubt(text, ("round", "game", "name", "ignored")))
    # In a game of one round, a mistyped hand is all that a player has.
    is_one_slip = all(len(other.texts) <= 1 for other in columns) and len(min(texts)) < 3
    return None if is_one_slip and title else LEFT_OUT


def _belongs_to_another(column: Column, others: list[Column], has_rounds: bool) -> Guess | None:
    """As “Ada total” and “Ada's bid” do, beside “Ada”."""
    name = folded(player_headed(column.title))
    for other in others:
        if other.title and column.title.removeprefix(other.title).strip(" ()") in SIGNS:
            return LEFT_OUT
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
    return LEFT_OUT if rest != column.words and rest & known.NOT_IN_A_NAME else None


def _is_suspect(column: Column, others: list[Column], has_rounds: bool) -> Guess | None:
    if not column.texts:
        return None
    series = column.series
    is_first = all(column.at < other.at for other in others)
    is_derived = is_worked_out(column.numbers, [other.numbers for other in others])
    if not column.title:
        is_plain = is_derived or (is_first and has_rounds)
        return LEFT_OUT if is_plain else _unsure(column, ColumnRole.IGNORED, ColumnRole.ROUND)
    has_no_total = column.totalled == {False} and all(True in one.totalled for one in others)
    is_apart = len(others) >= 2 and (is_derived or has_no_total)
    if column.may_be_a_name:
        is_plain = is_apart or counts(series) or (len(others) >= 2 and _holds_a_stake(column))
        return LEFT_OUT if is_plain else _unsure(column, ColumnRole.PLAYER)
    if counts(series) and is_first and series[0] == 1 and not has_rounds:
        return _unsure(column, ColumnRole.ROUND, ColumnRole.GAME)
    if is_apart or column.title in unlike_names([one.title for one in (column, *others)]):
        return _unsure(column, ColumnRole.IGNORED)
    words = column.words - _MEASURES
    is_a_word = words <= known.MAY_BE_A_NAME or (heads_a_count(column.title) and not has_rounds)
    return _unsure(column, ColumnRole.PLAYER) if words and is_a_word and len(others) >= 2 else None


def _holds_a_stake(column: Column) -> bool:
    """Whether “Kitty”, “Bet” or “Elo” has cents, a few tokens, round sums or a rating under it."""
    series = column.series
    if len(series) < 3:
        return len(series) < len(column.texts)
    is_tiny = min(series) >= 0 and max(series) <= 4
    return is_tiny or is_steady(series) or gcd(*series) >= 5 or min(series) > MAX_POINTS
