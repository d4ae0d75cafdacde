"""Finding the tables in a grid: side by side, one under another, or lying on their side."""

from dataclasses import replace
from itertools import groupby, pairwise

from scorekeeper.exchange.score_table.labels import (
    heads_games,
    heads_players,
    heads_totals,
    is_game_label,
    is_structural,
    is_text,
    may_be_hand,
    round_labelled,
)
from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.score_table.rows import likely_rows
from scorekeeper.exchange.score_table.table import Table, filled
from scorekeeper.exchange.tabular.dates import dates_in, day_and_month_in
from scorekeeper.exchange.tabular.grid import Row

_TOP = 12


def tables_in(rows: list[Row], tab: str | None, is_hidden: bool) -> list[Table]:
    parts = [part for side in _side_by_side(rows) for part in _of_one_kind(side)]
    names = [tab or "", *(f"{tab or ''}#{at}" for at in range(2, len(parts) + 1))]
    return [Table(part, tab, name, is_hidden) for part, name in zip(parts, names, strict=True)]


def turning_row(table: Table) -> int | None:
    """Where the headings start, if the names go down the side and the games across the top."""
    top = table.rows[:_TOP]
    for at, row in enumerate(top):
        below = [filled(one) for one in top[at + 1 :] if any(map(may_be_hand, one.cells))]
        # A member's number may come before the name.
        firsts = (one[1] if len(one) > 2 and may_be_hand(one[0]) else one[0] for one in below)
        named = list(filter(_may_be_name, firsts))
        if len(named) >= 2 and len(named) == len(set(named)) and _lists_games(row):
            return at if len(named) * 2 > len(below) else None
    return None


def turned(table: Table, start: int) -> Table:
    rows = {row.number: row for row in table.rows[start:]}
    numbers = range(1, max(rows) + 1)
    columns = (
        Row(column + 1, tuple(rows[at].cell(column) if at in rows else "" for at in numbers))
        for column in range(max(len(row.cells) for row in rows.values()))
    )
    return replace(
        table,
        rows=[column for column in columns if any(column.cells)],
        is_turned=True,
        titles=tuple(", ".join(filled(row)) for row in table.rows[:start]),
    )


def _may_be_name(text: str) -> bool:
    return is_text(text) and round_labelled(text) is None and not is_game_label(text)


def _names_a_game(text: str) -> bool:
    return bool(dates_in(text) or day_and_month_in(text)) or is_game_label(text)


def _lists_games(row: Row) -> bool:
    first, *others = filled(row)
    games = sum(map(_names_a_game, (first, *others)))
    if games == 1 and heads_players(first) and others:
        return all(map(heads_totals, others[1:]))
    if games >= 2:
        return len(others) > 1 or not is_game_label(first) or is_game_label(others[0])
    rounds = [round_labelled(text) for text in others]
    if heads_games(first):
        return len(rounds) >= 2 and rounds[0] is not None and rounds[1] is not None
    return is_structural(first) and rounds.count(1) > 1 and rounds.count(2) > 1


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Cut at each empty column that has numbers and a heading such as “Round” on both sides."""
    used = {at for row in rows for at, text in enumerate(row.cells) if text}
    spans = [list(span) for is_used, span in groupby(range(max(used) + 1), used.__contains__)]
    starts = [0]
    for span in spans[1:]:
        before = [row.cells[starts[-1] : span[0]] for row in rows[:_TOP]]
        after = [row.cells[span[0] : span[-1] + 1] for row in rows[:_TOP]]
        if _has_numbers(before) and _has_numbers(after) and _is_headed(after, before):
            starts.append(span[0])
    if len(starts) == 1:
        return [rows]
    return [
        [
            Row(row.number, ("",) * left + cells)
            for row in rows
            if any(cells := row.cells[left:right])
        ]
        for left, right in pairwise([*starts, max(used) + 1])
    ]


def _has_numbers(rows: list[tuple[str, ...]]) -> bool:
    """Whether a row has one besides its first cell, which may be its label."""
    return any(may_be_hand(text) for cells in rows for text in cells[1:])


def _is_headed(rows: list[tuple[str, ...]], beside: list[tuple[str, ...]]) -> bool:
    """Whether they start as a table does, or repeat the names `beside` them."""
    names = {text for cells in beside for text in cells if is_text(text)}
    return any(
        is_structural(cells[0]) or is_game_label(cells[0]) or len(names.intersection(cells)) >= 2
        for cells in rows
        if cells
    )


def _of_one_kind(rows: list[Row]) -> list[list[Row]]:
    """Cut where names across the top give way to names down the side, as in a summary below."""
    roles = likely_rows(rows)
    starts, before = [0], None
    for at, row in enumerate(rows):
        if roles.get(row.number) is RowRole.HEADINGS:
            if before and _lists_names(before) != _lists_names(row) and rows[at - 1] != before:
                while roles.get(rows[at - 1].number) is RowRole.IGNORED:
                    at -= 1
                starts.append(at)
            before = row
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def _lists_names(headings: Row) -> bool:
    return any(heads_players(text) or round_labelled(text) for text in filled(headings))
