"""What a table's columns hold, and the roles that mean the same in every layout."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.arithmetic import counts, is_steady
from scorekeeper.exchange.score_table.labels import (
    heads_a_count,
    heads_bookkeeping,
    heads_games,
    heads_rounds,
    is_game_label,
    is_text,
    may_be_hand,
    round_labelled,
    says_nothing,
    words_of,
)
from scorekeeper.exchange.score_table.roles import ColumnRole, RowRole
from scorekeeper.exchange.score_table.table import Heading, Line
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.exchange.tabular.dates import date_in_cell, dates_in, day_and_month_in
from scorekeeper.exchange.tabular.grid import column_letters
from scorekeeper.exchange.tabular.words import PLAYER, plain
from scorekeeper.golf.messages import Message, quoted

_CELLS_LOOKED_AT = 500
_FEWEST_COUNTED = 4


class Guess(NamedTuple):
    role: ColumnRole
    doubt: Doubt | None = None


@dataclass(eq=False)
class Column:
    heading: Heading
    texts: dict[int, str] = field(default_factory=dict)
    """Its first filled cells, by row."""
    totalled: set[bool] = field(default_factory=set)
    """Whether the rows of totals under it have one for it: always, never, or both."""

    @property
    def title(self) -> str:
        return self.heading.cell.text

    @property
    def at(self) -> int:
        return self.heading.cell.column

    @property
    def label(self) -> str:
        return quoted(self.title) or column_letters(self.at)

    @cached_property
    def words(self) -> set[str]:
        return words_of(self.title)

    @cached_property
    def numbers(self) -> dict[int, int]:
        found = ((row, number_in(text)) for row, text in self.texts.items())
        return {row: number for row, number in found if number is not None}

    @cached_property
    def series(self) -> list[int]:
        return list(self.numbers.values())

    @cached_property
    def has_hands(self) -> bool:
        return self.mostly(may_be_hand)

    @cached_property
    def has_text(self) -> bool:
        return not self.has_hands and self.mostly(is_text)

    @cached_property
    def is_bookkeeping(self) -> bool:
        return heads_bookkeeping(self.title)

    @cached_property
    def is_a_counter(self) -> bool:
        """Whether it goes 1, 2, 3 or 1, 1, 2, 2, as the rounds do in a list of hands."""
        steps = [number for number, _ in groupby(self.series)]
        return len(self.series) >= _FEWEST_COUNTED and steps[0] == 1 and counts(steps)

    @cached_property
    def may_be_a_name(self) -> bool:
        """Whether its heading is bookkeeping, but is also what some people are called."""
        return plain(self.title) in known.NAMES_TOO

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 0 < len(self.texts) <= 2 * sum(bool(test(text)) for text in self.texts.values())


LEFT_OUT = Guess(ColumnRole.IGNORED)


def unsure(column: Column, likely: ColumnRole, *others: ColumnRole) -> Guess:
    """A guess to be asked about. Leaving the column out is always offered."""
    among = list(dict.fromkeys((likely, *others, ColumnRole.IGNORED)))
    text = Message("What is the column “{name}”?", name=column.label)
    if not column.title and ColumnRole.PLAYER in among:
        among.remove(ColumnRole.PLAYER)
        value = quoted(next(iter(column.texts.values())))
        text = Message(
            "“{value}” is under no player's name. What is column {column}?",
            value=value,
            column=column.label,
        )
    return Guess(likely, Doubt(text, among))


def columns_of(lines: list[Line]) -> list[Column]:
    """One for each heading, and one for each column that has cells but no heading."""
    columns: dict[str, Column] = {}
    for line in lines:
        for heading, text in zip(line.headings, line.row.cells, strict=False):
            column = columns.get(heading.key) or columns.setdefault(heading.key, Column(heading))
            if len(column.texts) < _CELLS_LOOKED_AT and line.has_scores and not says_nothing(text):
                column.texts[line.row.number] = text
        for at, heading in enumerate(line.headings) if line.role is RowRole.TOTAL else ():
            if heading.key in columns:
                columns[heading.key].totalled.add(not says_nothing(line.row.cell(at)))
    for headings in {id(line.headings): line.headings for line in lines}.values():
        for heading in headings:
            columns.setdefault(heading.key, Column(heading))
    return [column for column in columns.values() if column.title or column.texts]


def labelling_columns(columns: list[Column]) -> dict[Column, Guess]:
    """Those that say which date, game and round a row belongs to."""
    filled = [column for column in columns if column.texts]
    roles = _dates(filled)
    roles |= {
        column: ColumnRole.GAME
        for column in filled
        if column not in roles and (heads_games(column.title) or column.mostly(is_game_label))
    }
    counters = [
        column
        for column in filled
        if column not in roles and _numbers_rounds(column) and not _follows_names(column, filled)
    ]
    if counters:
        # Of “Round” and “Hole”, the one that changes more often numbers the rounds.
        best = max(counters, key=lambda one: (heads_rounds(one.title), _changes(one)))
        for column in counters:
            is_game = is_steady(list(column.texts.values())) and _changes(column) < _changes(best)
            roles[column] = ColumnRole.GAME if is_game else ColumnRole.IGNORED
        roles[best] = ColumnRole.ROUND
    return {column: Guess(role) for column, role in roles.items()}


def _dates(columns: list[Column]) -> dict[Column, ColumnRole]:
    dated = [
        column
        for column in columns
        if column.words & known.DATE and not column.words & known.ABOUT_THE_FILE
        if column.mostly(date_in_cell) or column.words <= known.DATE
    ] or [one for one in columns if one.mostly(dates_in) or one.mostly(day_and_month_in)]
    periods = [column for column in columns if column.words and column.words <= known.PERIOD]
    periods = [
        column
        for column in periods
        if len(periods) > 1
        or not (column.has_hands and column.words <= known.MAY_BE_A_NAME)
        or is_steady(column.series)
        or counts(column.series)
    ]
    others = [column for column in columns if column.mostly(dates_in)]
    roles = dict.fromkeys([*dated, *others, *periods], ColumnRole.IGNORED)
    return roles | dict.fromkeys(dated[:1] or periods, ColumnRole.DATE)


def _numbers_rounds(column: Column) -> bool:
    labels = [round_labelled(text) for text in column.texts.values()]
    numbers = [number for number in labels if number is not None]
    if len(numbers) * 2 < len(labels):
        return False
    if not column.numbers:
        return len(numbers) * 2 > len(labels) or heads_rounds(column.title)
    in_order = sum(abs(after - before) <= 1 for before, after in pairwise(numbers))
    is_orderly = in_order * 2 >= len(numbers) - 1
    if heads_rounds(column.title):
        # “Rounds” may count them, and “Tour” or “Main” may be a name.
        is_plural = any(word.endswith("s") for word in column.words)
        is_odd = is_plural or column.words & {"tour", "main"}
        return 1 in numbers and is_orderly if is_odd else 1 in numbers or is_orderly
    is_corner = not column.title or column.words <= PLAYER | {"golf"} or dates_in(column.title)
    if heads_a_count(column.title) or is_game_label(column.title):
        return is_orderly and (len(numbers) > 2 or 1 in numbers)
    return bool(is_corner) and is_orderly and min(numbers) >= 0 and 1 in numbers and column.at < 3


def _follows_names(column: Column, columns: list[Column]) -> bool:
    """Beside a list of different names, bare numbers are points even if they go 1, 2, 3."""
    return bool(column.numbers and not column.title) and any(
        other.at < column.at
        and other.has_text
        and len(set(other.texts.values())) == len(other.texts)
        for other in columns
    )


def _changes(column: Column) -> int:
    return sum(before != after for before, after in pairwise(column.texts.values()))
