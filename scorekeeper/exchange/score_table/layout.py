"""Where a score table is in a grid, and which way round. It is turned to have its names on top."""

from dataclasses import dataclass
from itertools import islice, pairwise

from scorekeeper.exchange.refusals import placed, too_large, unreadable
from scorekeeper.exchange.score_table.labels import (
    heads_players,
    heads_rounds,
    is_aside,
    may_be_hand,
    may_be_name,
    round_labelled,
)
from scorekeeper.exchange.score_table.lines import (
    Line,
    filled,
    hand_count,
    has_scores,
    lines_of,
    lists_rounds,
    says_player,
    says_round,
)
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.exchange.tabular.grid import Grid
from scorekeeper.golf.messages import Message, quoted

MAX_TABLE_ROWS = 500


@dataclass(frozen=True)
class Layout:
    titles: list[Line]
    names: Line
    lines: list[Line]
    labels: int | None
    """Where in each line its round is named, if it is."""


def find_layout(grid: Grid) -> Layout | None:
    rows = list(islice(grid.rows, MAX_TABLE_ROWS + 1))
    lines = lines_of(rows)
    if not any(map(has_scores, lines)):
        return None
    if len(rows) > MAX_TABLE_ROWS:
        cause = Message("A score table is one game, in {most} rows at most.", most=MAX_TABLE_ROWS)
        raise too_large(placed(grid.place(rows[-1].number), cause))
    return _by_headings(lines) or _by_shape(grid, lines)


def _by_headings(lines: list[Line]) -> Layout | None:
    """From the line that lists the rounds, or that says “Round” beside the names."""
    for at, (line, below) in enumerate(pairwise(lines)):
        if lists_rounds(line, below):
            return _names_down(lines, at, labelled=True)
        if says_round(line):
            if says_round(below) or (says_player(below) and has_scores(below)):
                continue
            if says_player(line):
                return _names_down(lines, at, labelled=True)
            return _names_across(lines, at)
        if hand_count(line) > 1 and len(filled(line)) > 2:
            break
    return None


def _by_shape(grid: Grid, lines: list[Line]) -> Layout | None:
    """From where the numbers are: names are above them, or to their left."""
    scored = [at for at, line in enumerate(lines) if has_scores(line)]
    # A title may have a number in it, but seldom two.
    first = next((at for at in scored if hand_count(lines[at]) > 1), scored[0])
    scores = [lines[at] for at in scored if at >= first]
    used = [at for at in range(len(lines[0])) if any(line[at].text for line in scores)]
    left = used[0]
    names_down = sum(may_be_name(line[left].text) for line in scores) * 2 > len(scores)
    names_in = {at: _name_count(lines[at], used) for at in reversed(range(first))}
    start = max(names_in, key=names_in.__getitem__, default=None)
    if start is None or names_in[start] < 2:
        return _names_down(lines, scored[0], labelled=False) if names_down else None
    headings = lines[start]
    if not names_down:
        labelled = _is_label(headings[left].text, scores[0][left].text)
        return Layout(lines[:start], headings, lines[start + 1 :], left if labelled else None)
    if says_player(headings):
        return _names_down(lines, start, labelled=True)
    if start in scored or (headings[left].text and names_in[start] < len(used)):
        return _names_down(lines, scored[0], labelled=False)
    cell = scores[0][left]
    cause = Message(
        "Is “{text}” a player or a round? Head the names with “Player”, or the rounds with "
        "“Round”, and number the rounds.",
        text=quoted(cell.text),
    )
    raise unreadable(placed(grid.place(cell.row, cell.column), cause))


def _name_count(line: Line, columns: list[int]) -> int:
    return sum(bool(line[at].text) and not may_be_hand(line[at].text) for at in columns)


def _is_label(heading: str, first: str) -> bool:
    is_worded = number_in(first) is None and round_labelled(first) is not None
    return is_worded or not heading or heads_players(heading) or heads_rounds(heading)


def _names_across(lines: list[Line], start: int) -> Layout:
    headings = names = lines[start]
    rounds = [at for at, cell in enumerate(headings) if heads_rounds(cell.text)]
    # Beside “Round”, a column headed “#” only counts the lines.
    labels = max(rounds, key=lambda at: len(headings[at].text) > 2)
    if start and all(heads_rounds(text) or is_aside(text) for text in filled(headings)):
        # Each name is above its own “Score” and “Total”.
        names = lines[start - 1]
    return Layout(lines[:start], names, lines[start + 1 :], labels)


def _names_down(lines: list[Line], start: int, labelled: bool) -> Layout:
    columns: list[Line] = [line for line in zip(*lines[start:], strict=True) if filled(line)]
    headed = [at for at, column in enumerate(columns) if heads_players(column[0].text)]
    first_player = 1 if labelled else 0
    named = [
        at
        for at, column in enumerate(columns)
        if may_be_name(column[first_player].text)
        and not (labelled and round_labelled(column[0].text))
    ]
    names = next(iter(headed + named), None)
    if names is None:
        nobody = tuple(cell._replace(text="") for cell in columns[0])
        return Layout(lines[:start], nobody, columns, 0 if labelled else None)
    # Left of the names, an unknown heading is a rank or the like.
    before = [
        column
        for column in columns[:names]
        if labelled and (is_aside(column[0].text) or round_labelled(column[0].text))
    ]
    return Layout(
        lines[:start], columns[names], before + columns[names + 1 :], 0 if labelled else None
    )
