"""The groups of cells that cancel when their cards are equal. Cells count from 0, row by row."""

from dataclasses import dataclass
from itertools import combinations

from scorekeeper.golf.rules import Rules

Cells = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Line:
    kind: str
    """A `column`, a `pair` in a column, a `row`, a `diagonal`, a `square` or two `neighbours`."""
    cells: Cells


def lines_of(rules: Rules) -> tuple[Line, ...]:
    width, size = rules.columns, rules.size
    columns = [tuple(range(at, size, width)) for at in range(width)]
    with_right_neighbour = [at for at in range(size) if at % width < width - 1]
    lines = []
    if "columns" in rules.lines or rules.pairs:
        lines += [Line("column", cells) for cells in columns]
    if rules.pairs and rules.rows > 2:
        lines += [Line("pair", pair) for cells in columns for pair in combinations(cells, 2)]
    if "rows" in rules.lines:
        lines += [Line("row", tuple(range(at, at + width))) for at in range(0, size, width)]
    if "diagonals" in rules.lines:
        lines.append(Line("diagonal", tuple(range(0, size, width + 1))))
        lines.append(Line("diagonal", tuple(range(width - 1, size - 1, width - 1))))
    if "squares" in rules.lines:
        corners = [at for at in with_right_neighbour if at + width < size]
        lines += [Line("square", (at, at + 1, at + width, at + width + 1)) for at in corners]
    if "neighbours" in rules.lines:
        lines += [Line("neighbours", (at, at + 1)) for at in with_right_neighbour]
    return tuple(lines)
