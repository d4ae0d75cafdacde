"""Rows that looked like scores, and may not be, now that the columns' roles are known."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from scorekeeper.exchange.questions import Doubt
from scorekeeper.exchange.score_table import vocabulary as known
from scorekeeper.exchange.score_table.labels import may_be_hand, round_labelled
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


class _Fit(Enum):
    EXACT = auto()
    NEAR = auto()


def odd_rows(table: Table, reading: Reading) -> Found:
    """Those whose label is not that of a round, a game or a player."""
    lines = [line for line in lines_of(table, reading.rows) if line.has_scores]
    layouts = {id(line.headings): line.headings for line in lines}
    layout_of = {key: Layout(headings, reading) for key, headings in layouts.items()}
    labels = [
        line.row.cell(at) for line in lines for at in layout_of[id(line.headings)][ColumnRole.ROUND]
    ]
    is_numbered = sum(round_labelled(label) is not None for label in labels) * 2 >= len(labels)
    found = _above_the_headings(table, reading, lines)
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
                    _unsure(table, line.row, RowRole.IGNORED)
                    if has_points
                    else (RowRole.IGNORED, None)
                )
    if layout.rounds and not any(map(line.row.cell, layout[ColumnRole.NAME])):
        return _unsure(table, line.row, RowRole.IGNORED)
    for at, text in enumerate(line.row.cells):
        if (
            not line.headings[at].cell.text
            and at not in scored
            and role_labelled(text) is RowRole.TOTAL
        ):
            return RowRole.TOTAL, None
    return None


def _above_the_headings(table: Table, reading: Reading, lines: list[Line]) -> Found:
    """Titles may hold a number or two, but a row that is mostly numbers may be scores."""
    found: Found = {}
    for row in table.rows:
        if reading.rows.get(row.number) is not RowRole.IGNORED:
            break
        numbers = sum(map(may_be_hand, filled(row)))
        if lines and numbers >= 2 and numbers * 2 > len(filled(row)):
            found[row.number] = _unsure(table, row, RowRole.IGNORED)
    return found


def _unsure(table: Table, row: Row, likely: RowRole) -> tuple[RowRole, Doubt]:
    text = Message(
        "{place}: what is “{cells}”?",
        place=table.place(row.number),
        cells=quoted(" ".join(filled(row))),
    )
    among = dict.fromkeys((likely, RowRole.SCORES, RowRole.TOTAL, RowRole.CARRY, RowRole.IGNORED))
    return likely, Doubt(text, list(among))


def unlabelled_totals(table: Table, reading: Reading, games: Games) -> Found:
    """Rows without a round's number that add up the rows above them, or nearly."""
    played = [
        rows
        for entries in games.entries
        if (rows := [one for one in entries if one.line.has_scores and _points(one)])
    ]
    fits = [pair for rows in played for pair in _adding_up(rows)]
    exact = [row for row, fit in fits if fit is _Fit.EXACT]
    near = [row for row, fit in fits if fit is _Fit.NEAR]
    found: Found = {
        row.number: _unsure(table, row, RowRole.SCORES) for row, fit in fits if fit is None
    }
    # Among many games, a row will now and then add up by chance.
    if len(played) < _MANY_GAMES or (len(exact) + len(near)) * 3 >= len(played):
        found |= {row.number: _unsure(table, row, RowRole.TOTAL) for row in near}
    is_sure = len(exact) >= len(played) or any(rows[0].round is not None for rows in played)
    for row in exact:
        found[row.number] = (RowRole.TOTAL, None) if is_sure else _unsure(table, row, RowRole.TOTAL)
    if len(played) > 1:
        found |= _grand_total(table, [entry for rows in played for entry in rows], found)
    return found


def _adding_up(rows: list[Entry]) -> Iterator[tuple[Row, _Fit | None]]:
    """Those of one game's rows that may be totals. With no fit, a row only lacks its number."""
    is_numbered = rows[0].round is not None
    count, sums = 0, Counter[str]()
    for entry in rows:
        is_at_end = entry is rows[-1] or is_numbered
        fit = _fit(entry, count + is_numbered, sums) if entry.round is None else None
        if fit and is_at_end:
            yield entry.line.row, fit
        elif fit is _Fit.EXACT:
            # Midway it may be chance, or else another game follows.
            yield entry.line.row, _Fit.NEAR
            count, sums = 0, Counter()
        else:
            if entry.round is None and (is_numbered or (is_at_end and _are_places(entry))):
                yield entry.line.row, None
            count += 1
            sums.update(_points(entry))


def _are_places(entry: Entry) -> bool:
    """Whether it goes 1, 2, 3 in some order."""
    numbers = sorted(_points(entry).values())
    return len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))


def _grand_total(table: Table, rows: list[Entry], totals: Found) -> Found:
    """The table's last row, if it adds up all the games."""
    above = [entry for entry in rows[:-1] if entry.line.row.number not in totals]
    last, sums = rows[-1], Counter[str]()
    for entry in above:
        sums.update(_points(entry))
    fit = _fit(last, len(above), sums)
    if last.round is not None or not fit:
        return {}
    is_sure = fit is _Fit.EXACT and not last.is_marked
    row = last.line.row
    return {row.number: (RowRole.TOTAL, None) if is_sure else _unsure(table, row, RowRole.TOTAL)}


def _points(entry: Entry) -> dict[str, int]:
    line = entry.line
    return {
        line.headings[at].key: number
        for at in entry.layout[ColumnRole.PLAYER]
        if (number := number_in(line.row.cell(at))) is not None
    }


def _fit(entry: Entry, above: int, sums: Counter[str]) -> _Fit | None:
    """How well a row gives the `sums` of the `above` rows before it."""
    points = _points(entry)
    if above < 2 or len(points) < 2 or not any(points.values()):
        return None
    errors = [abs(number - sums[name]) for name, number in points.items()]
    if not any(errors):
        return _Fit.EXACT
    close = sum(
        error <= max(2, abs(number) / 5) and abs(number) >= 10
        for error, number in zip(errors, points.values(), strict=True)
    )
    if errors.count(0) > max(1, len(errors) / 2):
        is_near = True
    elif above > 2:
        is_near = close * 3 >= len(errors) * 2 or (0 in errors and max(points.values()) > 30)
    else:
        is_near = 0 in errors and max(errors) <= 2
    return _Fit.NEAR if is_near else None
