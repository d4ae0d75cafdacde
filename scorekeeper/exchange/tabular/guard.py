"""The apostrophe that keeps a name in a CSV from being run, or taken for a number or a date."""

import re
import unicodedata

from scorekeeper.exchange.tabular.words import month_named, plain

_SIGNS = re.compile(r"""[\s"]*[-=+@#'−]""")
_TRUTHS = {"true", "false", "vrai", "faux"}
_AFTER_A_NUMBER = {"e", "a", "p", "am", "pm", "h", "t", "z", "er"}


def guarded(name: str) -> str:
    """Each part after a semicolon is guarded too, since French spreadsheets split there."""
    return ";".join(f"'{part}" if _is_at_risk(part) else part for part in name.split(";"))


def unguarded(text: str) -> str:
    """An apostrophe that guards nothing is part of the name, as in “'Tit-Jean”."""
    return ";".join(
        part[1:] if part.startswith("'") and _is_at_risk(part[1:]) else part
        for part in text.split(";")
    )


def _is_at_risk(text: str) -> bool:
    if _SIGNS.match(unicodedata.normalize("NFKC", text)) or text.strip().lower() in _TRUTHS:
        return True
    words = plain(text).split()
    return any(word.isdigit() for word in words) and all(
        word.isdigit() or month_named(word) or (at > 0 and word in _AFTER_A_NUMBER)
        for at, word in enumerate(words)
    )
