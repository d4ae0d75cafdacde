"""A workbook's sheets as rows of text."""

import datetime
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from openpyxl import load_workbook

from scorekeeper.exchange.refusals import too_large
from scorekeeper.exchange.tabular.archive import MeteredArchive, check_archive, damaged
from scorekeeper.exchange.tabular.grid import Grid, Row, trimmed_row
from scorekeeper.golf.messages import Invalid, Message

MAX_SHEETS = 2000
MAX_CELLS = 20_000_000
"""Empty ones count, since a sheet with one far cell has all the cells before it."""
_CELLS_FOR_A_ROW = 8
_LONGEST_CELL = 32_767

# They say which decorations would be lost if the workbook were saved, and it never is.
warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")


def workbook_grids(data: bytes) -> list[Grid]:
    with _as_damage():
        check_archive(data)
        book = load_workbook(MeteredArchive(data), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MAX_SHEETS:
        raise too_large(Message("The workbook has more than {most} sheets.", most=MAX_SHEETS))
    cells_seen = 0

    def rows(sheet: Any) -> Iterator[Row]:
        nonlocal cells_seen
        with _as_damage():
            # The size that a sheet declares is often wrong, in either direction.
            sheet.reset_dimensions()
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells_seen += len(values) + _CELLS_FOR_A_ROW
                if cells_seen > MAX_CELLS:
                    raise too_large(
                        Message("The workbook spreads over more than {most} cells.", most=MAX_CELLS)
                    )
                if values.count(None) < len(values):
                    row = trimmed_row(number, map(_text, values), sheet.title)
                    if row.cells:
                        yield row

    return [Grid(rows(sheet), str(sheet.title)) for sheet in book.worksheets]


@contextmanager
def _as_damage() -> Iterator[None]:
    """On a damaged file, openpyxl and the libraries under it raise nearly every kind of error."""
    try:
        yield
    except Invalid:
        raise
    except Exception as error:
        raise damaged() from error


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str() if len(value) > _LONGEST_CELL:
            raise damaged()
        case str():
            return value.replace("_x005F_", "_").replace("_x000D_\n", "\n")
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.datetime():
            return value.date().isoformat()
    return str(value)
