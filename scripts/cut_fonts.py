"""Cut the sheets' fonts from Adobe's Source Sans 3 (version 3.052, SIL Open Font License).

    python -m scripts.cut_fonts FOLDER_WITH_THE_TTF_FILES

The licence reserves the name "Source" for unchanged fonts, so ours are called Scorecard.
"""

import json
import math
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "static" / "sheets" / "fonts"
MARKS = "−×★♥♠◤○●→"
# browser.css repeats this range.
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), 0x152, 0x153, *range(0x2010, 0x2030)]
OTHERS = [*range(0x100, 0x250), *range(0x259, 0x530), *range(0x1E00, 0x2040), 0x20AC]
GRID = "0123456789AJQKVDR★♥♠− "
GRID_ADVANCE = 500
SUIT_SCALE = 0.72
"""At its full size, a suit would touch its letter in the grid."""


def add_shape(font: TTFont, char: str, advance: int, corners: list[tuple[int, int]]) -> None:
    pen = TTGlyphPen(None)
    pen.moveTo(corners[0])
    for corner in corners[1:]:
        pen.lineTo(corner)
    pen.closePath()
    name = f"uni{ord(char):04X}.drawn"
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = (advance, min(x for x, _ in corners))
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if table.format in (4, 12):
            table.cmap[ord(char)] = name


def cut(source: Path, characters: Iterable[int], features: list[str]) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    turns = [(step * math.pi / 5, 180 if step % 2 else 430) for step in range(10)]
    star = [(round(450 + r * math.sin(a)), round(300 + r * math.cos(a))) for a, r in turns]
    add_shape(font, "★", 900, star)
    add_shape(font, "◤", 760, [(50, 0), (50, 660), (710, 660)])
    return font


def centre_on_one_width(font: TTFont) -> None:
    """Give every sign one advance, and the space half of it, so that spaces can centre a card."""
    glyphs = font.getGlyphSet()
    centred = {}
    for char in GRID.strip():
        name = font.getBestCmap()[ord(char)]
        scale = SUIT_SCALE if char in "♥♠" else 1
        advance, bearing = (round(length * scale) for length in font["hmtx"][name])
        shift = (GRID_ADVANCE - advance) // 2
        pen = TTGlyphPen(None)
        glyphs[name].draw(TransformPen(pen, (scale, 0, 0, scale, shift, 0)))
        centred[name] = (pen.glyph(), bearing + shift)
    for name, (glyph, bearing) in centred.items():
        font["glyf"][name] = glyph
        font["hmtx"][name] = (GRID_ADVANCE, bearing)
    font["hmtx"]["space"] = (GRID_ADVANCE // 2, 0)


def save(font: TTFont, family: str, style: str, file_name: str) -> None:
    full = f"{family} {style}"
    postscript = f"{family.replace(' ', '')}-{style}"
    names = font["name"]
    names.names = [record for record in names.names if record.nameID in (0, 5)]
    for name_id, text in {1: family, 2: style, 3: postscript, 4: full, 6: postscript}.items():
        names.setName(text, name_id, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(FONTS / f"{file_name}.woff2")


def main(folder: Path) -> None:
    # No ligatures: a name copied out of a PDF has the letters that were typed.
    features = ["kern", "mark", "mkmk", "ccmp"]
    latin = [*LATIN, *map(ord, MARKS)]
    widths = {}
    for style, weight in (("Regular", "Regular"), ("Bold", "Semibold")):
        source = folder / f"SourceSans3-{weight}.ttf"
        whole = cut(source, latin + OTHERS, features)
        save(whole, "Scorecard", style, style.lower())
        save(cut(source, latin, features), "Scorecard", style, f"{style.lower()}-latin")
        by_width: dict[int, str] = {}
        for code, glyph in sorted(whole.getBestCmap().items()):
            width = whole["hmtx"][glyph][0]
            by_width[width] = by_width.get(width, "") + chr(code)
        widths[style.lower()] = by_width
    (FONTS / "widths.json").write_text(json.dumps(widths, ensure_ascii=False) + "\n", "utf-8")
    grid = cut(folder / "SourceSans3-Regular.ttf", map(ord, GRID), [])
    centre_on_one_width(grid)
    save(grid, "Scorecard Grid", "Regular", "grid")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
