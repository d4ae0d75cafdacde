"""Spelling in Latin letters what none of this computer's fonts can draw."""

import re
from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from anyascii import anyascii

from scorekeeper.sheets.sheet import Sheet

_NO_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)", re.DOTALL)


def undrawn(warnings: Iterable[str]) -> set[str]:
    """The characters that WeasyPrint says it left blank."""
    return {chr(int(found[1], 16)) for found in map(_NO_GLYPH.match, warnings) if found}


def spelt_without(characters: set[str], sheet: Sheet) -> Sheet:
    spellings = {ord(one): anyascii(one) or "?" for one in characters}
    sheet = replace(sheet, emblems=()) if characters & set(sheet.emblems) else sheet

    def spelt(value: Any) -> Any:
        if isinstance(value, str):
            return value.translate(spellings)
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(spelt, value))
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{f.name: spelt(getattr(value, f.name)) for f in fields(value)})
        return value

    result: Sheet = spelt(sheet)
    return result
