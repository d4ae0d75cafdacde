"""One sheet of a workbook being written: frozen headings, widths, shading, and text as text."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

Value = str | int | datetime.date | None
Align = Literal["left", "center", "right"]

_GREEN, _PAPER, _WHITE, _INK = "FF1F5C40", "FFF3EFE2", "FFFFFFFF", "FF000000"
_FILTER_BUTTON_WIDTH = 5
# Spreadsheets read “_x0041_” as “A” unless its underscore is itself written that way.
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


@dataclass(frozen=True)
class Column:
    heading: str | int
    width: int = 0
    align: Align = "right"


class Worksheet:
    def __init__(
        self,
        book: Workbook,
        title: str,
        columns: Sequence[Column],
        frozen_columns: int = 0,
        position: int | None = None,
    ) -> None:
        self._book = book
        self._columns = columns
        self._height = 1
        self._sheet = sheet = book.create_sheet(title, position)
        for number, column in enumerate(columns, 1):
            width = max(column.width, len(str(column.heading)) + _FILTER_BUTTON_WIDTH)
            sheet.column_dimensions[get_column_letter(number)].width = width
        sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}2"
        sheet.print_title_rows = "1:1"
        sheet.page_setup.orientation = "landscape"
        sheet.page_setup.fitToHeight = 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
        sheet.row_dimensions[1].height = 22
        sheet.append([self._heading(column) for column in columns])

    def append(
        self, values: Iterable[Value], shaded: bool | None = None, bold: bool = False
    ) -> None:
        """A row that is not said to be `shaded` or not has no style, which is much quicker."""
        self._height += 1
        if shaded is None:
            row = [self._cell(one) if isinstance(one, str) else one for one in values]
        else:
            row = [
                self._styled(value, column.align, _PAPER if shaded else None, bold)
                for value, column in zip(values, self._columns, strict=True)
            ]
        self._sheet.append(row)

    def finish(self) -> None:
        self._sheet.auto_filter.ref = f"A1:{get_column_letter(len(self._columns))}{self._height}"

    def _heading(self, column: Column) -> Cell:
        align: Align = "left" if column.align == "left" else "center"
        return self._styled(column.heading, align, _GREEN, bold=True)

    def _styled(self, value: Value, align: Align, fill: str | None, bold: bool) -> Cell:
        name = f"{align} {fill or 'clear'}{' bold' if bold else ''}"
        if name not in self._book.named_styles:
            font = Font("Calibri", 11, bold=bold, color=_WHITE if fill == _GREEN else _INK)
            style = NamedStyle(name, font, alignment=Alignment(align, "center"), hidden=True)
            if fill:
                style.fill = PatternFill("solid", fill)
            self._book.add_named_style(style)
        cell = self._cell(value)
        cell.style = name
        if isinstance(value, datetime.date):
            cell.number_format = "yyyy-mm-dd"
        return cell

    def _cell(self, value: Value) -> Cell:
        cell: Cell = WriteOnlyCell(self._sheet)
        if isinstance(value, str):
            cell.value = _LOOKS_ESCAPED.sub("_x005F_", value)
            # Left to itself, openpyxl stores “=1+1” as a formula and “#N/A” as an error.
            cell.data_type = "s"
        else:
            cell.value = value
        return cell
