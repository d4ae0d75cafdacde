"""The tabs of an .xlsx, .xls or .ods workbook, as rows of text."""

import io
import marshal
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from scorekeeper.exchange.refusals import too_large, too_many_games, unreadable
from scorekeeper.exchange.tabular import workbook_process
from scorekeeper.exchange.tabular.grid import Grid, Row, trimmed_row
from scorekeeper.golf.messages import Invalid, Message

MAX_TABS = 2000
MAX_PARTS = 5000
MAX_UNPACKED_BYTES = 1000 << 20
_MAIN_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}


@contextmanager
def workbook_grids(data: bytes) -> Iterator[list[Grid]]:
    """A grid for each tab. Read one to its end before starting on another."""
    if data.startswith(b"PK"):
        _check_archive(data)
    with subprocess.Popen(
        [sys.executable, "-P", workbook_process.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            _send(process, data)
            names = _receive(process)
            if len(names) > MAX_TABS:
                cause = Message("The workbook has more than {most} tabs.", most=MAX_TABS)
                raise too_many_games(cause)
            yield [Grid(_rows(process, at, name), name) for at, name in enumerate(names)]
        finally:
            process.kill()
            with suppress(OSError):
                process.communicate()


def _rows(process: subprocess.Popen[bytes], at: int, tab: str) -> Iterator[Row]:
    _send(process, at)
    while batch := _receive(process):
        for number, texts in batch:
            if (row := trimmed_row(number, texts, tab)).cells:
                yield row


def _send(process: subprocess.Popen[bytes], value: bytes | int) -> None:
    assert process.stdin
    with suppress(OSError):
        marshal.dump(value, process.stdin)
        process.stdin.flush()


def _receive(process: subprocess.Popen[bytes]) -> Any:
    assert process.stdout
    try:
        return marshal.loads(marshal.load(process.stdout))
    except EOFError as error:
        raise _failure(process.wait()) from error


def _failure(status: int) -> Invalid:
    if status == workbook_process.PASSWORD:
        return unreadable(Message("The workbook has a password. Save it again without one."))
    if status == workbook_process.DAMAGED:
        return _damaged()
    return too_many_games(
        Message("The workbook spreads over too many cells, perhaps because one is far away.")
    )


def _damaged() -> Invalid:
    return unreadable(Message("The workbook is damaged. Open it, and save it again as .xlsx."))


def _check_archive(data: bytes) -> None:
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
    if _MAIN_PARTS.isdisjoint(part.filename.lower().replace("\\", "/") for part in parts):
        raise unreadable(
            Message(
                "This is not a workbook. If it is from Numbers, export it to Excel. If it is a "
                "zip file, unzip it first."
            )
        )
