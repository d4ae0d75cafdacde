"""Bytes as text, in the encodings that spreadsheets and editors save."""

import codecs
import re

from scorekeeper.exchange.refusals import placed, unreadable
from scorekeeper.exchange.tabular.grid import line_place
from scorekeeper.golf.messages import Invalid, Message, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE = 65536
_ONE_BYTE_ENCODINGS = ("cp1252", "mac-roman", "cp850")
"""Excel's plain CSV on Windows, on a Mac, and for MS-DOS."""
_LIKELY = re.compile(r"[àâçéèêëîïôùûüáíóúñäöãøå]|\b[ÉÈÀÇÎ]|(?<=\w)’(?=\w)|–(?=\d)")
_UNLIKELY = re.compile(r"[À-ÿ]{4,}|\w{0,20}\ufffd\w*|Ã[\xa0-\xbf]")
_ACCENT_IN_UTF8 = re.compile(rb"\xc3[\xa0-\xbf]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes) -> tuple[str, list[Message]]:
    """The text, and a warning if its letters look wrong."""
    encoding = _wide_or_marked(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _ACCENT_IN_UTF8.search(data):
            raise _not_text(data[: error.start].decode(error.encoding, "replace")) from error
        text = data.decode(_likeliest(data[:_SAMPLE]), "replace")
    # Files joined end to end have a mark each, and MS-DOS ends a file with Ctrl-Z.
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\x1a\0")
    if control := _CONTROL.search(text):
        raise _not_text(text[: control.start()])
    return text, _doubts(text[:_SAMPLE])


def _wide_or_marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _likeliest(sample: bytes) -> str:
    def likelihood(encoding: str) -> int:
        return len(_LIKELY.findall(sample.decode(encoding, "replace")))

    return max(_ONE_BYTE_ENCODINGS, key=likelihood)


def _doubts(text: str) -> list[Message]:
    garbled = _UNLIKELY.search(text)
    if not garbled:
        return []
    advice = Message(
        "“{text}” may be garbled. If so, save the file as CSV UTF-8 or .xlsx.",
        text=quoted(garbled[0]),
    )
    return [placed(_line_after(text[: garbled.start()]), advice)]


def _not_text(before: str) -> Invalid:
    cause = Message("This is not readable text. Import a CSV, JSON or .xlsx file.")
    return unreadable(placed(_line_after(before), cause))


def _line_after(text: str) -> Message:
    return line_place(max(text.count("\n"), text.count("\r")) + 1)
