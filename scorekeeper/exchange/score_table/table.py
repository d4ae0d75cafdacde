"""A score table's cells, and its lines of numbers under their headings."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.exchange.score_table.roles import RowRole
from scorekeeper.exchange.tabular.grid import Grid, Row, column_letters
from scorekeeper.golf.messages import Message

_LONGEST_HEADING = 100


class Cell(NamedTuple):
    text: str
    row: int
    column: int


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    tab: str | None
    name: str
    """Tells its questions from those of the file's other tables. A lone table has none."""
    is_hidden: bool = False
    is_turned: bool = False
    """Whether `rows` are the file's columns."""
    titles: tuple[str, ...] = ()
    """What stood above it before it was turned."""

    def place(self, row: int, column: int | None = None) -> Message:
        grid = Grid((), self.tab)
        if self.is_turned and column is None:
            return Message("Column “{name}”", name=column_letters(row - 1))
        if self.is_turned:
            return grid.place((column or 0) + 1, row - 1)
        return grid.place(row, column)

    def address(self, cell: Cell) -> str:
        """Such as B5."""
        row, column = (cell.column + 1, cell.row - 1) if self.is_turned else (cell.row, cell.column)
        return f"{column_letters(column)}{row}"

    def key(self, question: str) -> str:
        return f"{question}:{self.name}" if self.name else question

    def row_key(self, number: int) -> str:
        return f"row:{self.name}!{number}" if self.name else f"row:{number}"


class Heading(NamedTuple):
    key: str
    """Its question. Columns with one heading share it, in every block and every tab."""
    cell: Cell


Headings = tuple[Heading, ...]


class Line(NamedTuple):
    """A row of scores, totals or carries."""

    row: Row
    role: RowRole
    headings: Headings
    titles: tuple[str, ...]
    """The rows passed over since the line before."""
    is_after_gap: bool

    @property
    def has_scores(self) -> bool:
        return self.role in (RowRole.SCORES, RowRole.NEW_GAME)

    def cell(self, column: int) -> Cell:
        return Cell(self.row.cell(column), self.row.number, column)


def filled(row: Row) -> list[str]:
    return [text for text in row.cells if text]


def lines_of(table: Table, roles: Mapping[int, RowRole]) -> list[Line]:
    width = max(len(row.cells) for row in table.rows)
    # In a file that is double-spaced throughout, an empty row means nothing.
    spacing = min((below.number - row.number for row, below in pairwise(table.rows)), default=1)
    headings = _headings(table, [Row(table.rows[0].number, ())], width)
    lines: list[Line] = []
    heading_rows: list[Row] = []
    titles, is_after_gap, above = list(table.titles), False, table.rows[0]
    for row in table.rows:
        height = spacing + (0 if table.tab else "".join(above.cells).count("\n"))
        is_after_gap |= row.number - above.number > height
        role, above = roles.get(row.number, RowRole.SCORES), row
        if role is RowRole.HEADINGS:
            heading_rows.append(row)
        elif role is RowRole.IGNORED:
            titles.append(", ".join(filled(row)))
        else:
            if heading_rows:
                headings = _headings(table, heading_rows[-2:], width)
                titles += (one.cell.text for one in headings if _has_figures(one.cell.text))
            lines.append(Line(row, role, headings, tuple(titles), is_after_gap))
            heading_rows, titles, is_after_gap = [], [], False
    return lines


def _has_figures(heading: str) -> bool:
    """A date or “Game 2” in the corner of the headings is a title too."""
    return len(heading) > 4 and any(map(str.isdigit, heading))


def _headings(table: Table, rows: list[Row], width: int) -> Headings:
    """Of two rows, the upper has names that each stand over several columns."""
    headings: list[Heading] = []
    over, seen = "", {""}
    for column in range(width):
        text = rows[-1].cell(column)
        if len(rows) > 1:
            over = rows[0].cell(column) or (over if text else "")
            text = f"{over} {text}".strip()
        text = " ".join(text.split())[:_LONGEST_HEADING]
        name = text if text not in seen else f"{table.name and table.name + '!'}#{column + 1}"
        seen.add(text)
        headings.append(Heading(f"column:{name}", Cell(text, rows[0].number, column)))
    return tuple(headings)
