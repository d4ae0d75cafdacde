"""Which columns are players, in a table that has their names across the top."""

import re
from itertools import groupby, pairwise

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import (
    counts,
    is_running_total,
    is_steady,
    is_worked_out,
    keep_rising,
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
)
from scorekeeper.exchange.score_table.roles import ColumnRole
from scorekeeper.exchange.score_table.strangers import (
    MOST_COMPARED,
    NOT_IN_A_NAME,
    is_a_stranger,
    is_passed_over,
    lively,
)
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.messages import Message, quoted
from scorekeeper.golf.names import folded

_TOTAL = Guess(ColumnRole.TOTAL)
_FEWEST_ROUNDS = 3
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
    rounds = next((one for one, guess in guesses.items() if guess.role is ColumnRole.ROUND), None)
    # A difference is also a player minus a difference, so the suspicion falls on the right first.
    for test in (_belongs_to_another, _is_suspect):
        for column in reversed(players[:MOST_COMPARED]):
            others = [other for other in players if other is not column]
            if column not in guesses and (guess := test(column, others, rounds is not None)):
                guesses[column] = guess
                players.remove(column)
    for column in (*_set_apart(players, columns, rounds), *_passed_over(players, columns)):
        guesses.setdefault(column, _unsure(column, ColumnRole.IGNORED))
    totals = [one for one, guess in guesses.items() if guess is _TOTAL]
    if len(totals) == 1 and _adds_up_nothing(totals[0], players):
        guesses[totals[0]] = _unsure(totals[0], ColumnRole.IGNORED)
    for column in () if rounds else columns:
        if guesses.get(column) is LEFT_OUT and _may_tell_games_apart(column, guesses):
            guesses[column] = unsure(column, ColumnRole.GAME)
    return {column: guesses.get(column, Guess(ColumnRole.PLAYER)) for column in columns}


def _may_tell_games_apart(column: Column, guesses: dict[Column, Guess]) -> bool:
    """Whether its text changes every few rows, at places where no date or game does."""
    starts = _starts(column)
    marks = (ColumnRole.DATE, ColumnRole.GAME)
    marked = {row for one in guesses if guesses[one].role in marks for row in _starts(one)}
    first = min(row for one in guesses for row in one.texts) if starts else 0
    return (
        column.has_text
        and starts[0] == first
        and all(after - before >= _FEWEST_ROUNDS for before, after in pairwise(starts))
        and not marked.issuperset(starts[1:])
    )


def _starts(column: Column) -> list[int]:
    """The rows at which it has another text than before."""
    return [next(rows) for _, rows in groupby(column.texts, column.texts.__getitem__)]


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
    if rest == column.words:
        return None
    if rest & NOT_IN_A_NAME:
        return LEFT_OUT
    is_shared = not rest or any(rest < other.words for other in others)
    return _unsure(column, ColumnRole.IGNORED) if is_shared and rest - _MEASURES == rest else None


def _is_suspect(column: Column, others: list[Column], has_rounds: bool) -> Guess | None:
    if not column.texts:
        return None
    series = column.series
    is_first = all(column.at < other.at for other in others)
    if not column.title:
        is_derived = is_worked_out(column.numbers, [other.numbers for other in others])
        is_plain = is_derived or (is_first and has_rounds)
        return LEFT_OUT if is_plain else _unsure(column, ColumnRole.IGNORED, ColumnRole.ROUND)
    if column.may_be_a_name:
        is_plain = counts(series) or is_a_stranger(column, others)
        return LEFT_OUT if is_plain else _unsure(column, ColumnRole.PLAYER)
    if counts(series) and (is_first and series[0] == 1 and not has_rounds):
        return _unsure(column, ColumnRole.ROUND, ColumnRole.GAME)
    if len(others) < 2:
        return None
    if len(lively(others)) >= 2 and len(series) >= 4 and 0 not in series[1:]:
        if counts(series):
            return _unsure(column, ColumnRole.IGNORED, ColumnRole.ROUND, ColumnRole.GAME)
        if is_steady(series) and series == sorted(series):
            return _unsure(column, ColumnRole.GAME)
    if is_a_stranger(column, others):
        return _unsure(column, ColumnRole.IGNORED)
    words = column.words - _MEASURES
    is_a_word = words <= known.MAY_BE_A_NAME or (heads_a_count(column.title) and not has_rounds)
    is_extreme = words <= {"min", "max"} and any(
        other.words == {"min", "max"} - words and _never_cross(column, other) for other in others
    )
    return _unsure(column, ColumnRole.PLAYER) if words and (is_a_word or is_extreme) else None


def _never_cross(one: Column, other: Column) -> bool:
    gaps = [number - other.numbers.get(row, number) for row, number in one.numbers.items()]
    return min(gaps, default=0) >= 0 or max(gaps) <= 0


def _adds_up_nothing(total: Column, players: list[Column]) -> bool:
    """Whether a lone “Total” is so far from the sum of its rows that it may be somebody."""
    numbers = [player.numbers for player in players]
    far = sum(
        abs(number - sum(one.get(row, 0) for one in numbers)) > 10
        for row, number in total.numbers.items()
    )
    is_lively = len(players) >= 2 and 3 <= far > len(total.numbers) / 2
    return (
        is_lively and not keep_rising([total.series]) and not is_worked_out(total.numbers, numbers)
    )


def _passed_over(players: list[Column], columns: list[Column]) -> list[Column]:
    return [
        player
        for by in columns
        if by.has_text
        for player in players[:MOST_COMPARED]
        if is_passed_over(player, [other for other in players if other is not player], by)
    ]


def _set_apart(players: list[Column], columns: list[Column], rounds: Column | None) -> list[Column]:
    """Where several players sit together: those past an empty column, and one left on its own.

    Someone who is named as a dealer or a winner is a player wherever they sit.
    """
    top = [one for one in players if one.heading.cell.row == players[0].heading.cell.row]
    runs = [
        [column for _, column in run]
        for _, run in groupby(enumerate(top), lambda pair: pair[1].at - pair[0])
    ]
    main = max(runs, key=len, default=[])
    if len(main) < 2:
        return []
    used = {column.at for column in columns}
    named = {folded(text) for one in columns if one.has_text for text in one.texts.values()}
    return [
        column
        for run in runs
        for column in run
        if column.texts and folded(column.title) not in named
        if not used.issuperset(range(main[-1].at, column.at))
        or (len(run) == 1 and column.at > main[-1].at)
        or (len(run) == 1 and rounds and column.at < rounds.at < main[0].at)
    ]
