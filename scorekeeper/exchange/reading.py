"""A file coming in: what kind it is, and the games in it."""

import codecs
import re

from scorekeeper.exchange.incoming import Incoming, Progress, Reading
from scorekeeper.exchange.json_file.read import read_json
from scorekeeper.exchange.read_grids import read_grids
from scorekeeper.exchange.refusals import too_large, unreadable
from scorekeeper.exchange.tabular.decoding import decoded
from scorekeeper.exchange.tabular.delimited import delimited_grid
from scorekeeper.golf.messages import Message, Plural

__all__ = ["MAX_FILE_BYTES", "Incoming", "Reading", "read_file"]

MAX_FILE_BYTES = 50 * 1024 * 1024
_MAX_WARNINGS = 100

_ZIP = re.compile(rb"PK(\x03\x04|\x05\x06)")
_JSON = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))|.{0,200}"format"\s*:', re.DOTALL)
_PICTURE = rb"%PDF-|\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|\0.{3}ftyp"
_FOREIGN = {
    rb"\xd0\xcf\x11\xe0": Message(
        "This is an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, "
        "without a password."
    ),
    _PICTURE: Message(
        "This is a PDF or a picture, and scores cannot be read from one. Type them into a "
        "spreadsheet, and import that."
    ),
    rb"SQLite format 3\0": Message(
        "This is a database, such as a backup. A backup is restored, not imported."
    ),
    rb"\s*<(?i:\?xml|!doctype|html|table)|\{\\rtf": Message(
        "This is a web page or a document. Copy its table into a spreadsheet, and save that as "
        ".xlsx or CSV."
    ),
}


def read_file(data: bytes, progress: Progress = lambda count: None) -> Reading:
    """Every game in the file, or `Invalid`. `progress` is told how many are read so far."""
    if len(data) > MAX_FILE_BYTES:
        raise too_large(Message("The file is larger than {most} MB.", most=MAX_FILE_BYTES >> 20))
    for signature, advice in _FOREIGN.items():
        if re.match(signature, data[:1024].removeprefix(codecs.BOM_UTF8), re.DOTALL):
            raise unreadable(advice)
    reading = _read_workbook(data, progress) if _ZIP.match(data) else _read_text(data, progress)
    if (extra := len(reading.warnings) - _MAX_WARNINGS) > 0:
        reading.warnings[_MAX_WARNINGS:] = [
            Plural("There is {count} more warning.", "There are {count} more warnings.", extra)
        ]
    return reading


def _read_workbook(data: bytes, progress: Progress) -> Reading:
    # Imported late: openpyxl weighs on a server that may never need it.
    from scorekeeper.exchange.tabular.workbook import workbook_grids

    return read_grids(workbook_grids(data), progress)


def _read_text(data: bytes, progress: Progress) -> Reading:
    text, doubts = decoded(data)
    if not text or text.isspace():
        raise unreadable(Message("The file is empty."))
    if _JSON.match(text):
        reading = read_json(text, progress)
    else:
        reading = read_grids([delimited_grid(text)], progress)
    reading.warnings[:0] = doubts
    return reading
