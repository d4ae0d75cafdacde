"""The tabs of an .xlsx, .xls or .ods workbook, as rows of text.

Calamine lays a whole tab out in memory, and ends the process if it cannot. One far cell is enough
for that, so other people's files are read only in a worker.
"""

import datetime
import io
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from scorekeeper.exchange.refusals import too_large, too_many_games, unreadable
from scorekeeper.exchange.tabular.error_cells import with_errors_as_text
from scorekeeper.exchange.tabular.grid import Grid, Row, trimmed_row
from scorekeeper.golf.messages import Invalid, Message

MAX_TABS = 2000
MAX_PARTS = 5000
MAX_UNPACKED_BYTES = 1000 << 20
_MAIN_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_MAX_CELLS = 30_000_000
_MAX_CHARACTERS = 200_000_000
_FILLED_IN_ANY_FILE = 50_000
_FILLED_FOR_EACH_BYTE = 5
"""An .ods can say in a few bytes that a cell comes a million times. No list of scores does."""


def workbook_grids(data: bytes) -> list[Grid]:
    """A grid for each tab. Only the one that is being read is in memory."""
    is_ods = data.startswith(b"PK") and "content.xml" in _checked_parts(data)
    with _explained():
        readable = with_errors_as_text(data) if data.startswith(b"PK") else data
    book = _Workbook(_opened(readable, is_ods), len(data))
    if len(book.tabs) > MAX_TABS:
        raise too_many_games(Message("The workbook has more than {most} tabs.", most=MAX_TABS))
    return [
        Grid(book.rows(at), tab.name, is_hidden=tab.visible != SheetVisibleEnum.Visible)
        for at, tab in enumerate(book.tabs)
    ]


def _opened(data: bytes, is_ods: bool) -> CalamineWorkbook:
    """Calamine says why an .ods fails only when a file's name tells it the format."""
    if not is_ods:
        with _explained():
            return CalamineWorkbook.from_filelike(io.BytesIO(data))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (path := Path(folder, "book.ods")).write_bytes(data)
        with _explained():
            return CalamineWorkbook.from_path(path)


class _Workbook:
    def __init__(self, book: CalamineWorkbook, size: int) -> None:
        self._book = book
        self.tabs = self._book.sheets_metadata
        self._most_filled = _FILLED_IN_ANY_FILE + _FILLED_FOR_EACH_BYTE * size
        self._cells = self._filled = self._characters = 0

    def rows(self, at: int) -> Iterator[Row]:
        with _explained():
            tab = self._book.get_sheet_by_index(at)
        self._cells += (tab.total_height + 1) * (tab.width + 1)
        margin = [""] * tab.start[1] if tab.start else []
        for number, values in enumerate(tab.iter_rows() if tab.start else (), 1):
            texts = [value if type(value) is str else _text(value) for value in values]
            self._count(texts)
            if (row := trimmed_row(number, margin + texts, self.tabs[at].name)).cells:
                yield row

    def _count(self, texts: list[str]) -> None:
        self._filled += len(texts) - texts.count("")
        self._characters += sum(map(len, texts))
        if self._cells > _MAX_CELLS or self._characters > _MAX_CHARACTERS:
            raise _too_many_cells()
        if self._filled > self._most_filled:
            raise too_large(
                Message(
                    "The workbook repeats the same cells to fill more than {most} of them. Copy "
                    "only the scores into a new one.",
                    most=self._most_filled,
                )
            )


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    return str(value.date() if isinstance(value, datetime.datetime) else value)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise unreadable(
            Message("The workbook has a password. Save it again without one.")
        ) from error
    except (MemoryError, KeyboardInterrupt):
        raise
    # A panic in calamine is no `Exception`.
    except BaseException as error:
        raise (_too_many_cells() if "limit exceeded" in str(error) else _damaged()) from error


def _too_many_cells() -> Invalid:
    return too_many_games(
        Message("The workbook spreads over too many cells, perhaps because one is far away.")
    )


def _damaged() -> Invalid:
    return unreadable(Message("The workbook is damaged. Open it, and save it again as .xlsx."))


def _checked_parts(data: bytes) -> set[str]:
    """The names in the archive."""
    if data.count(b"PK\x01\x02") > MAX_PARTS:
        raise too_large(Message("The workbook has more than {most} parts.", most=MAX_PARTS))
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise _damaged() from error
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise too_many_games(
            Message("The workbook unpacks to more than {most} MB.", most=MAX_UNPACKED_BYTES >> 20)
        )
    names = {part.filename.lower().replace("\\", "/") for part in parts}
    if _MAIN_PARTS.isdisjoint(names):
        raise unreadable(
            Message(
                "This is not a workbook. If it is from Numbers, export it to Excel. If it is a "
                "zip file, unzip it first."
            )
        )
    return names
