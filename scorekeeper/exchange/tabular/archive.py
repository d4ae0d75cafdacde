"""The zip archive that a workbook is, measured before anything in it is parsed."""

import copy
import io
import re
import zipfile

from scorekeeper.exchange.refusals import too_large, unreadable
from scorekeeper.golf.messages import Invalid, Message, quoted

_MEGABYTE = 1024 * 1024
MAX_UNPACKED_BYTES = 100 * _MEGABYTE
MAX_LOADED_BYTES = 10 * _MEGABYTE
"""For XML that is held in memory whole, as all but a worksheet's rows are."""
MAX_PARTS = 5000
_MAX_SHRINKAGE = 100
"""Real worksheets are packed some 10 to 30 times smaller."""
_MAX_PASSES = 5
_WORKBOOK_PART = re.compile(r"xl/.*\.xml")
_ROW_TAG = re.compile(rb"[<:]row[ >]")


class MeteredArchive(io.BytesIO):
    """Stops a workbook that has one part read over and over, under many sheets' names."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._allowance = _MAX_PASSES * len(data)

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._allowance -= len(chunk)
        if self._allowance < 0:
            raise damaged()
        return chunk


def damaged() -> Invalid:
    return unreadable(Message("The workbook is damaged. Open it, and save it again as .xlsx."))


def check_archive(data: bytes) -> None:
    if data.count(b"PK\x01\x02") > MAX_PARTS:
        raise too_large(Message("The workbook has more than {most} parts.", most=MAX_PARTS))
    with zipfile.ZipFile(MeteredArchive(data)) as archive:
        parts = archive.infolist()
        _check_declared_sizes(parts)
        if not any(_WORKBOOK_PART.fullmatch(part.filename) for part in parts):
            raise unreadable(
                Message(
                    "This is not an .xlsx workbook. If it is another kind of spreadsheet (.ods, "
                    ".numbers), save it as .xlsx or CSV. If it is a zip file, unzip it first."
                )
            )
        for part in parts:
            _check_contents(archive, part)


def _check_declared_sizes(parts: list[zipfile.ZipInfo]) -> None:
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise too_large(
            Message("The workbook unpacks to more than {most} MB.", most=MAX_UNPACKED_BYTES >> 20)
        )
    shrunk = (part for part in parts if part.file_size > _MAX_SHRINKAGE * part.compress_size)
    if sum(part.file_size for part in shrunk) > MAX_LOADED_BYTES:
        raise too_large(
            Message("The workbook unpacks to more than {most} times its size.", most=_MAX_SHRINKAGE)
        )


def _check_contents(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """Asked for a whole part, zipfile unpacks all there is before cutting it to the stated size."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise damaged()
    longer = copy.copy(part)
    longer.file_size += 1
    size = outside_rows = 0
    with archive.open(longer) as contents:
        is_xml = b"<" in contents.read(4)
        contents.seek(0)
        while chunk := contents.read(_MEGABYTE):
            size += len(chunk)
            outside_rows += len(chunk) if is_xml and not _ROW_TAG.search(chunk) else 0
            if outside_rows > MAX_LOADED_BYTES:
                raise too_large(
                    Message(
                        "The workbook's part “{part}” unpacks to more than {most} MB.",
                        part=quoted(part.filename),
                        most=MAX_LOADED_BYTES >> 20,
                    )
                )
    if size != part.file_size:
        raise damaged()
