"""One tab of a workbook being written: frozen headings, widths, shading, and text as text."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from xlsxwriter import Workbook

Value = str | int | float | datetime.date | None

_GREEN, _PAPER, _WHITE = "#1F5C40", "#F3EFE2", "#FFFFFF"
_FILTER_BUTTON_WIDTH = 5


@dataclass(frozen=True)
class Column:
    heading: str | int
    width: int = 0
    align: Literal["left", "center"] = "center"
    number_format: str = "General"


class Tab:
    """Rows go to a temporary file as they come, so the headings must be known first."""

    def __init__(self, book: Workbook, name: str) -> None:
        self.height = 0
        self._book = book
        self._sheet = book.add_worksheet(name)
        self._columns: Sequence[Column] = ()
        self._formats: dict[tuple[bool, bool], list[Any]] = {}

    def start(self, columns: Sequence[Column], frozen_columns: int = 0) -> "Tab":
        self._columns, sheet = columns, self._sheet
        sheet.freeze_panes(1, frozen_columns)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.set_row(0, 22)
        look = {"bold": True, "bg_color": _GREEN, "font_color": _WHITE, "valign": "vcenter"}
        for at, column in enumerate(columns):
            width = max(column.width, len(str(column.heading)) + _FILTER_BUTTON_WIDTH)
            sheet.set_column(at, at, width)
            self._write(at, column.heading, self._book.add_format(look | {"align": column.align}))
        self.height = 1
        return self

    def append(self, values: Iterable[Value], shaded: bool = False, bold: bool = False) -> None:
        if (shaded, bold) not in self._formats:
            look = {"bold": bold} | ({"bg_color": _PAPER} if shaded else {})
            self._formats[shaded, bold] = [
                self._book.add_format(look | {"align": one.align, "num_format": one.number_format})
                for one in self._columns
            ]
        for at, (value, style) in enumerate(zip(values, self._formats[shaded, bold], strict=True)):
            if shaded or value is not None:
                self._write(at, value, style)
        self.height += 1

    def finish(self, printed_columns: int | None = None) -> None:
        self._sheet.autofilter(0, 0, self.height - 1, len(self._columns) - 1)
        if printed_columns:
            self._sheet.print_area(0, 0, self.height - 1, printed_columns - 1)

    def _write(self, at: int, value: Value, style: Any) -> None:
        """Never through XlsxWriter's `write`, which takes “=1+1” for a formula."""
        sheet, row = self._sheet, self.height
        if isinstance(value, str):
            if value.startswith("<r>"):
                # XlsxWriter would copy such text into the file as XML.
                sheet.write_rich_string(row, at, "<", "r", value[2:], style)
            else:
                sheet.write_string(row, at, value, style)
        elif value is None:
            sheet.write_blank(row, at, None, style)
        elif isinstance(value, bool):
            sheet.write_boolean(row, at, value, style)
        elif isinstance(value, datetime.date):
            sheet.write_datetime(row, at, value, style)
        else:
            sheet.write_number(row, at, value, style)
