"""Where a score table is in a grid, and which way round. It is turned to have its names on top."""

from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from scorekeeper.exchange.cells import number_in
from scorekeeper.exchange.grid import Grid, Row
from scorekeeper.exchange.labels import (
    heads_players,
    heads_rounds,
    heads_totals,
    is_hand,
    may_be_hand,
    round_labelled,
)
from scorekeeper.exchange.refusals import placed, too_large, unreadable
from scorekeeper.exchange.words import CARRY, NOT_A_ROUND, plain
from scorekeeper.golf.messages import Message, quoted

MAX_TABLE_ROWS = 500


class Cell(NamedTuple):
    text: str
    row: int
    column: int


Line = tuple[Cell, ...]
"""A row of the table, or a column if the names are down the side."""


@dataclass(frozen=True)
class Layout:
    titles: list[str]
    names: Line
    lines: list[Line]
    labels: int | None
    """Where in each line its round is named, if it is."""


def find_layout(grid: Grid) -> Layout | None:
    rows = list(islice(grid.rows, MAX_TABLE_ROWS + 1))
    lines = _without_empty_columns(rows)
    start = _headed_start(lines)
    first_scores = next((at for at, line in enumerate(lines) if _has_scores(line)), None)
    if start is None and first_scores is None:
        return None
    if len(rows) > MAX_TABLE_ROWS:
        cause = Message("A score table is one game, in {most} rows at most.", most=MAX_TABLE_ROWS)
        raise too_large(placed(grid.place(rows[-1].number), cause))
    if start is not None:
        return _headed(lines, start)
    return _unheaded(grid, lines, first_scores or 0)


def _without_empty_columns(rows: list[Row]) -> list[Line]:
    used = sorted({at for row in rows for at, text in enumerate(row.cells) if text})
    return [tuple(Cell(row.cell(at), row.number, at) for at in used) for row in rows]


def _filled(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def _has_scores(line: Line) -> bool:
    texts = _filled(line)
    hands = sum(map(is_hand, texts))
    return len(texts) > 1 and (hands > 1 or hands * 2 >= len(texts))


def _headed_start(lines: list[Line]) -> int | None:
    """The first line that says “Round” beside names, or that lists the rounds."""
    for at, line in enumerate(lines[:-1]):
        texts = _filled(line)
        if (len(texts) > 2 and any(map(heads_rounds, texts))) or _lists_rounds(line, lines[at + 1]):
            return at
        if len(texts) > 2 and sum(map(is_hand, texts)) > 1:
            break
    return None


def _lists_rounds(line: Line, below: Line) -> bool:
    numbers = {
        at: n for at, cell in enumerate(line) if (n := round_labelled(cell.text)) is not None
    }
    first = min(numbers, default=0)
    if not any(_may_be_name(cell.text) for cell in below[:first]) and not (
        first and any(heads_players(cell.text) for cell in line)
    ):
        return False
    if all(number_in(line[at].text) is None for at in numbers):
        return 1 in numbers.values()
    corner = _filled(line[:first])
    is_heading = not corner or any(heads_players(text) or heads_rounds(text) for text in corner)
    if is_heading and corner:
        return len(numbers) >= len(_filled(line[first:])) / 2
    counts_up = list(numbers.values()) == list(range(1, len(numbers) + 1))
    is_round = any(round_labelled(text) is not None for text in corner)
    return counts_up and not is_round and (is_heading or len(numbers) > 2)


def _may_be_name(text: str) -> bool:
    return bool(text) and round_labelled(text) is None and not is_hand(text) and not _is_sum(text)


def _is_sum(text: str) -> bool:
    return heads_totals(text) or plain(text) in CARRY | (NOT_A_ROUND - {"max", "min"})


def _headed(lines: list[Line], start: int) -> Layout:
    headings, body = lines[start], lines[start + 1 :]
    if _lists_rounds(headings, body[0]):
        return _names_down(lines, start, labelled=True)
    rounds = [at for at, cell in enumerate(headings) if heads_rounds(cell.text)]
    # Beside “Round”, a column headed “#” only counts the lines.
    labels = max(rounds, key=lambda at: len(headings[at].text) > 2)
    return Layout(_titles(lines[:start]), headings, body, labels)


def _unheaded(grid: Grid, lines: list[Line], first_scores: int) -> Layout | None:
    above = [
        at
        for at, line in enumerate(lines[:first_scores])
        if len(_filled(line)) > 1 and not all(map(may_be_hand, _filled(line)[1:]))
    ]
    scores = [line for line in lines[first_scores:] if _has_scores(line)]
    left = next(at for at in range(len(lines[0])) if any(line[at].text for line in scores))
    names_down = sum(_may_be_name(line[left].text) for line in scores) * 2 > len(scores)
    if not above:
        return _names_down(lines, first_scores, labelled=False) if names_down else None
    start = max(reversed(above), key=lambda at: _name_count(lines[at]))
    headings, body = lines[start], lines[start + 1 :]
    corner = headings[left].text
    if not names_down:
        labelled = not corner or heads_players(corner) or _is_worded(scores, left)
        return Layout(_titles(lines[:start]), headings, body, left if labelled else None)
    if any(heads_players(cell.text) for cell in headings):
        return _names_down(lines, start, labelled=True)
    if not corner or len(_filled(headings)) >= len(_filled(scores[0])):
        cause = Message(
            "Is “{text}” a player or a round? Head the names with “Player”, or the rounds with "
            "“Round”, and number the rounds.",
            text=quoted(scores[0][left].text),
        )
        cell = scores[0][left]
        raise unreadable(placed(grid.place(cell.row, cell.column), cause))
    return _names_down(lines, first_scores, labelled=False)


def _name_count(line: Line) -> int:
    return sum(not may_be_hand(text) for text in _filled(line))


def _is_worded(lines: list[Line], at: int) -> bool:
    """Whether this column says “Round 1”, where a player's would have points."""
    text = lines[0][at].text
    return number_in(text) is None and round_labelled(text) is not None


def _names_down(lines: list[Line], start: int, labelled: bool) -> Layout:
    columns: list[Line] = [line for line in zip(*lines[start:], strict=True) if _filled(line)]
    headed = [at for at, column in enumerate(columns) if heads_players(column[0].text)]
    with_names = [at for at, column in enumerate(columns) if _may_be_name(column[labelled].text)]
    names = next(iter(headed + with_names), 0)
    # Of what stands left of the names, only a total is of use.
    totals = [column for column in columns[:names] if heads_totals(column[0].text)]
    body = totals + columns[names + 1 :]
    return Layout(_titles(lines[:start]), columns[names], body, 0 if labelled else None)


def _titles(lines: list[Line]) -> list[str]:
    return [", ".join(_filled(line)) for line in lines]
