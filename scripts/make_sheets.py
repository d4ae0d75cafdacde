"""Make the ready-made sheets in docs/sheets again, and the README's picture (needs pdftoppm)."""

import io
import subprocess
from itertools import product
from pathlib import Path

from PIL import Image, ImageOps

from scorekeeper.sheets.pdf.printer import pdf_of
from scorekeeper.sheets.sheet import KINDS, PAPERS, Sheet, blank_sheet
from scorekeeper.translations import LANGUAGES

DOCS = Path(__file__).resolve().parent.parent / "docs"
_DESK = "#e6e1d3"
_BORDER = 12


def ready_made() -> dict[Path, Sheet]:
    return {
        DOCS / "sheets" / f"{kind}-{language}-{paper}.pdf": blank_sheet(
            kind=kind, language=language, paper=paper
        )
        for kind, language, paper in product(KINDS, LANGUAGES, PAPERS)
    }


def side_by_side(pdfs: list[Path]) -> Image.Image:
    pages = []
    for pdf in pdfs:
        # Drawn large and then reduced, since poppler thickens hairlines to a whole pixel.
        command = ["pdftoppm", "-png", "-singlefile", "-r", "256", str(pdf)]
        png = subprocess.run(command, capture_output=True, check=True).stdout
        pages.append(ImageOps.expand(Image.open(io.BytesIO(png)).reduce(4), _BORDER, _DESK))
    width, height = pages[0].size
    picture = Image.new("RGB", (width * len(pages), height))
    for at, page in enumerate(pages):
        picture.paste(page, (at * width, 0))
    return picture.quantize(128, Image.Quantize.MAXCOVERAGE)


def main() -> None:
    for path, sheet in ready_made().items():
        path.write_bytes(pdf_of(sheet))
    shown = [DOCS / "sheets" / f"{kind}-en-a4.pdf" for kind in KINDS]
    side_by_side(shown).save(DOCS / "images" / "sheet.png", optimize=True)


if __name__ == "__main__":
    main()
