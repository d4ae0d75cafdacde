"""Bytes as text, in the encodings that spreadsheets and editors save."""

import codecs
import re

from scorekeeper.exchange.questions import Doubt, Questions
from scorekeeper.exchange.refusals import placed, unreadable
from scorekeeper.exchange.tabular.grid import line_place
from scorekeeper.golf.messages import Invalid, Message, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SAMPLE = 65536
_ONE_BYTE_ENCODINGS = ("windows-1252", "mac-roman", "cp850")
"""Excel's plain CSV on Windows, on a Mac, and for MS-DOS. The first is by far the commonest."""
_LETTER = r"[^\W\d_]"
_LIKELY_USES = {
    # French, and the punctuation that spreadsheets put in by themselves.
    3: re.compile(
        rf"(?<={_LETTER})[éë]|(?<={_LETTER})[èêâîïôûœ](?=[a-z])|ç(?=[aou])|\bé(?=[a-z])|\bà\b"
        rf"|\bÉ(?={_LETTER})|(?<=[A-Z])(?:[ÉÈËÏÔÎ]|Ç(?=[AOU]))(?![a-z])(?<!\b..)|(?<=\bN)°"
        rf"|(?<={_LETTER})’(?={_LETTER})|(?<!{_LETTER})[–—](?!{_LETTER})"
    ),
    # The other languages that these encodings can write.
    2: re.compile(
        rf"(?<={_LETTER})[áíóúñäöüãõøåæßà]|(?<=[aeiou])[šž]|(?<={_LETTER})[šž](?=[aeiou])"
        r"|\b[ÁÓÚÍÖÜÄÅØŠŽÇÀÈÎ](?=[a-z])|[«»“”…]"
    ),
}
_WORD_WITH_ACCENT = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
_UNLIKELY = re.compile(r"[À-ÿ]{4,}|(?<!\w)\w*+\ufffd\w*|Ã[\xa0-\xbf]")
_ACCENT_IN_UTF8 = re.compile(rb"\xc3[\xa0-\xbf]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes, questions: Questions) -> tuple[str, list[Message]]:
    """The text, and a warning if its letters look wrong."""
    encoding = _wide_or_marked(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _ACCENT_IN_UTF8.search(data):
            raise _not_text(
                error.object[: error.start].decode(error.encoding, "replace")
            ) from error
        text = data.decode(_one_byte_encoding(data, questions), "replace")
    # Files joined end to end have a mark each, and MS-DOS ends a file with Ctrl-Z.
    text = text.lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\x1a\0")
    for start in range(0, len(text), _SAMPLE):
        if control := _CONTROL.search(text, start, start + _SAMPLE):
            raise _not_text(text[: control.start()])
    return text, _garbled(text[:_SAMPLE])


def _wide_or_marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _one_byte_encoding(data: bytes, questions: Questions) -> str:
    """The one in which the most accents stand where a language would put them."""
    sample = b" ".join(dict.fromkeys(re.findall(rb"[\w\x80-\xff]*", data[:_SAMPLE])))
    texts = {encoding: sample.decode(encoding, "replace") for encoding in _ONE_BYTE_ENCODINGS}
    scores = {encoding: _likelihood(text) for encoding, text in texts.items()}
    best = [encoding for encoding, score in scores.items() if score == max(scores.values())]
    choices = {
        encoding: Message(
            "{words} ({encoding})",
            words=quoted(", ".join(_WORD_WITH_ACCENT.findall(text)[:3])),
            encoding=encoding,
        )
        for encoding, text in texts.items()
    }
    is_clear = len(best) == 1 or best[0] == _ONE_BYTE_ENCODINGS[0]
    doubt = None if is_clear else Doubt(Message("Which of these is spelt right?"), best)
    return questions.ask("encoding", Message("Accents"), choices, best[0], doubt)


def _likelihood(text: str) -> int:
    weights = {
        found.start(): weight
        for weight, uses in sorted(_LIKELY_USES.items())
        for found in uses.finditer(text)
    }
    return sum(weights.values())


def _garbled(text: str) -> list[Message]:
    garbled = _UNLIKELY.search(text)
    if not garbled:
        return []
    advice = Message(
        "“{text}” may be garbled. If so, save the file as CSV UTF-8 or .xlsx.",
        text=quoted(garbled[0]),
    )
    return [placed(_line_after(text[: garbled.start()]), advice)]


def _not_text(before: str) -> Invalid:
    cause = Message("This is not readable text. Import a spreadsheet, or an export.")
    return unreadable(placed(_line_after(before), cause))


def _line_after(text: str) -> Message:
    return line_place(max(text.count("\n"), text.count("\r")) + 1)
