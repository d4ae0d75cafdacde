"""Rows that looked like scores, and may not be, now that the columns' roles are known."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.columns import Column
from scorekeeper.exchange.score_table.labels import is_text, may_be_hand, round_labelled
from scorekeeper.exchange.score_table.roles import ColumnRole, Reading, RowRole
from scorekeeper.exchange.score_table.rows import role_labelled
from scorekeeper.exchange.score_table.splitting import Entry, Games, Layout
from scorekeeper.exchange.score_table.table import Line, Table, filled, lines_of
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.exchange.tabular.dates import dates_in
from scorekeeper.exchange.tabular.grid import Row
from scorekeeper.exchange.tabular.words import plain
from scorekeeper.golf.messages import Message, quoted

Found = dict[int, tuple[RowRole, Doubt | None]]

_MANY_GAMES = 5


def odd_rows(table: Table, reading: Reading) -> Found:
    """Those whose label is not that of a round, a game or a player."""
    lines = [line for line in lines_of(table, reading.rows) if line.has_scores]
    layouts = {id(line.headings): line.headings for line in lines}
    layout_of = {key: Layout(headings, reading) for key, headings in layouts.items()}
    labels = [
        line.row.cell(at) for line in lines for at in layout_of[id(line.headings)][ColumnRole.ROUND]
    ]
    is_numbered = sum(round_labelled(label) is not None for label in labels) * 2 >= len(labels)
    found: Found = {}
    for line in lines:
        if guess := _by_label(table, line, layout_of[id(line.headings)], is_numbered):
            found[line.row.number] = guess
    return found


def _by_label(
    table: Table, line: Line, layout: Layout, is_numbered: bool
) -> tuple[RowRole, Doubt | None] | None:
    scored = (*layout[ColumnRole.PLAYER], *layout[ColumnRole.POINTS], *layout.rounds)
    for role in (ColumnRole.NAME, ColumnRole.ROUND, ColumnRole.GAME, ColumnRole.DATE):
        for label in filter(None, map(line.row.cell, layout[role])):
            if number_in(label) is not None or (label[0].isdigit() and dates_in(label)):
                continue
            if labelled := role_labelled(label):
                return labelled, None
            if role is ColumnRole.NAME:
                continue
            if plain(label) in known.ABOUT_THE_ROUNDS - {"day", "jour"}:
                return RowRole.IGNORED, None
            if role is ColumnRole.ROUND and is_numbered and round_labelled(label) is None:
                has_points = any(may_be_hand(line.row.cell(at)) for at in scored)
                return (
                    unsure_row(table, line.row, RowRole.IGNORED)
                    if has_points
                    else (RowRole.IGNORED, None)
                )
    if layout.rounds and not any(map(line.row.cell, layout[ColumnRole.NAME])):
        return unsure_row(table, line.row, RowRole.IGNORED)
    for at, text in enumerate(line.row.cells):
        if (
            not line.headings[at].cell.text
            and at not in scored
            and role_labelled(text) is RowRole.TOTAL
        ):
            return RowRole.TOTAL, None
    return None


def rows_of_empty_hands(table: Table, reading: Reading, columns: list[Column]) -> Found:
    """Those that looked like titles, since they have a player's name and no points."""
    names = {
        (column.at, text)
        for column in columns
        if reading.columns[column.heading.key] is ColumnRole.NAME
        for text in column.texts.values()
    }
    return {
        row.number: (RowRole.SCORES, None)
        for row in table.rows
        if reading.rows.get(row.number) is RowRole.IGNORED
        if not names.isdisjoint(enumerate(row.cells)) and row.number > columns[0].heading.cell.row
        if sum(map(is_text, row.cells)) == 1
    }


def unsure_row(table: Table, row: Row, likely: RowRole) -> tuple[RowRole, Doubt]:
    text = Message(
        "{place}: what is “{cells}”?",
        place=table.place(row.number),
        cells=quoted(" ".join(filled(row))),
    )
    among = dict.fromkeys((likely, RowRole.SCORES, RowRole.TOTAL, RowRole.CARRY, RowRole.IGNORED))
    return likely, Doubt(text, list(among), row.number)


def unlabelled_totals(table: Table, games: Games) -> Found:
    """Rows without a round's number that add up the rows above them, for most of the players."""
    played = [
        rows
        for entries in games.entries
        if (rows := [one for one in entries if one.line.has_scores and _points(one)])
    ]
    sums = [pair for rows in played for pair in _adding_up(rows)]
    exact = [row for row, is_exact in sums if is_exact]
    is_sure = len(exact) >= len(played) or any(rows[0].round is not None for rows in played)
    found: Found = {
        entry.line.row.number: unsure_row(table, entry.line.row, RowRole.SCORES)
        for rows in played
        for before, entry in pairwise(rows)
        if before.round is not None and entry.round is None
    }
    for row, is_exact in sums:
        if is_exact and is_sure:
            found[row.number] = RowRole.TOTAL, None
        # Among many games, a row will now and then add up by chance.
        elif is_exact or len(played) < _MANY_GAMES or len(sums) * 3 >= len(played):
            found[row.number] = unsure_row(table, row, RowRole.TOTAL)
    if len(played) > 1:
        found |= _grand_total(table, [entry for rows in played for entry in rows], found)
    return found


def _adding_up(rows: list[Entry]) -> Iterator[tuple[Row, bool]]:
    """Those of one game's rows that may be totals, and whether they plainly are."""
    is_numbered = rows[0].round is not None
    count, sums = 0, Counter[str]()
    for entry in rows:
        may_add_up = entry.round is None and count + is_numbered >= 2
        slips = _slips(entry, sums) if may_add_up else None
        if slips is not None and (entry is rows[-1] or is_numbered):
            yield entry.line.row, not slips
        elif slips == 0:
            # Midway it may be chance, or else another game follows.
            yield entry.line.row, False
            count, sums = 0, Counter()
        else:
            count += 1
            sums.update(_points(entry))


def _grand_total(table: Table, rows: list[Entry], totals: Found) -> Found:
    """The table's last row, if it adds up all the games."""
    above = [entry for entry in rows[:-1] if entry.line.row.number not in totals]
    last, sums = rows[-1], Counter[str]()
    for entry in above:
        sums.update(_points(entry))
    slips, row = _slips(last, sums), last.line.row
    if last.round is not None or len(above) < 2 or slips is None:
        return {}
    is_sure = not slips and not last.is_labelled
    return {row.number: (RowRole.TOTAL, None) if is_sure else unsure_row(table, row, RowRole.TOTAL)}


def _points(entry: Entry) -> dict[str, int]:
    line = entry.line
    return {
        line.headings[at].key: number
        for at in entry.layout[ColumnRole.PLAYER]
        if (number := number_in(line.row.cell(at))) is not None
    }


def _slips(entry: Entry, sums: Counter[str]) -> int | None:
    """How many of a row's numbers differ from `sums`, or `None` unless most of them agree."""
    points = _points(entry)
    slips = sum(number != sums[name] for name, number in points.items())
    return slips if len(points) > max(1, 2 * slips) and any(points.values()) else None
