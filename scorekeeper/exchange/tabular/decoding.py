"""Bytes as text, in the encodings that spreadsheets and editors save."""

import re
from itertools import islice

import chardet

from scorekeeper.exchange.questions import Questions
from scorekeeper.exchange.refusals import unreadable
from scorekeeper.golf.messages import Invalid, Message, quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOT_UNICODE = {"cp1252": "windows-1252", "mac-roman": "mac-roman", "cp850": "cp850"}
"""Excel's plain CSV on Windows, on a Mac, and for MS-DOS, each with its `encoding` answer."""
_FIGURES = b"0123456789-,;|\t\r\n"
_WORDS_ONLY = bytes.maketrans(_FIGURES, b" " * len(_FIGURES))
"""chardet judges by language, and in a score table the figures would drown the few names."""
_WORD_WITH_ACCENT = re.compile(rb"(?<!\w)\w*+[\x80-\xff][\w\x80-\xff]*")
_WORDS_LOOKED_AT = 100
_WORDS_SHOWN = 4
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes, questions: Questions) -> str:
    # MS-DOS ends a file with Ctrl-Z.
    data = data.removesuffix(b"\x1a")
    encoding = chardet.detect(
        data.translate(_WORDS_ONLY),
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *_NOT_UNICODE),
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise _not_text()
    if encoding in _NOT_UNICODE:
        label = Message("The accents are read like this.")
        encoding = questions.ask("encoding", label, _spellings(data), _NOT_UNICODE[encoding])
    try:
        text = data.decode(encoding, "strict" if encoding in _UNICODE else "replace")
    except UnicodeDecodeError as error:
        raise _not_text() from error
    # Files joined end to end have a byte order mark each.
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\0")
    if _CONTROL.search(text):
        raise _not_text()
    return text


def _spellings(data: bytes) -> dict[str, Message]:
    """The file's first words that have accents, as each encoding reads them."""
    found = islice(_WORD_WITH_ACCENT.finditer(data), _WORDS_LOOKED_AT)
    words = b", ".join(list(dict.fromkeys(word[0] for word in found))[:_WORDS_SHOWN])
    return {
        encoding: Message(
            "{words} ({encoding})",
            words=quoted(words.decode(encoding, "replace")),
            encoding=encoding,
        )
        for encoding in _NOT_UNICODE.values()
    }


def _not_text() -> Invalid:
    return unreadable(Message("This is not readable text. Import a spreadsheet, or an export."))
