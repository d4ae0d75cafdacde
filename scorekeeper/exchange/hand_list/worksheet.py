"""One sheet of a workbook being written: frozen headings, widths, shading, and text as text."""

import datetime
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter

Value = str | int | datetime.date | None
Align = Literal["left", "center"]

_GREEN, _PAPER, _WHITE, _INK = "FF1F5C40", "FFF3EFE2", "FFFFFFFF", "FF000000"
_FILTER_BUTTON_WIDTH = 5
# Spreadsheets read “_x0041_” as “A” unless its underscore is itself written that way.
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


@dataclass(frozen=True)
class Column:
    heading: str | int
    width: int = 0
    align: Align = "center"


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
        self._styles: dict[tuple[object, ...], StyleArray] = {}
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
        sheet.append([self._cell(one.heading, one.align, _GREEN, bold=True) for one in columns])

    def append(self, values: Iterable[Value], shaded: bool, bold: bool = False) -> None:
        self._height += 1
        fill = _PAPER if shaded else None
        self._sheet.append(
            self._cell(value, column.align, fill, bold)
            for value, column in zip(values, self._columns, strict=True)
        )

    def finish(self, printed_columns: int | None = None) -> None:
        self._sheet.auto_filter.ref = self._range(len(self._columns))
        if printed_columns:
            self._sheet.print_area = self._range(printed_columns)

    def _range(self, columns: int) -> str:
        return f"A1:{get_column_letter(columns)}{self._height}"

    def _cell(self, value: Value, align: Align, fill: str | None, bold: bool) -> Cell:
        style = self._style(align, fill, bold, isinstance(value, datetime.date))
        cell = Cell(self._sheet, row=1, column=1, style_array=style)
        if isinstance(value, str):
            cell.value = _LOOKS_ESCAPED.sub("_x005F_", value)
            # Left to itself, openpyxl stores “=1+1” as a formula and “#N/A” as an error.
            cell.data_type = "s"
        else:
            cell.value = value
        return cell

    def _style(self, align: Align, fill: str | None, bold: bool, is_date: bool) -> StyleArray:
        """Made once, since styling each cell through its attributes is several times slower."""
        look = (align, fill, bold, is_date)
        if look not in self._styles:
            style = NamedStyle(
                font=Font("Calibri", 11, bold=bold, color=_WHITE if fill == _GREEN else _INK),
                fill=PatternFill("solid", fill) if fill else None,
                alignment=Alignment(align, "center"),
                number_format="yyyy-mm-dd" if is_date else None,
            )
            style.bind(self._book)
            self._styles[look] = style.as_tuple()
        return self._styles[look]
