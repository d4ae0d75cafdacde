"""Read PDFs back with poppler, as a reader would see them. Lengths are in millimetres."""

import html
import io
import os
import re
import subprocess
import sys
import zlib
from typing import NamedTuple

import pytest
from PIL import Image

_MM_PER_POINT = 25.4 / 72
_WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]


def text_of(pdf: bytes) -> str:
    """The text as laid out: what is on one line of the page is on one line here."""
    return _poppler(pdf, "pdftotext", "-layout", "-", "-").decode()


def prose_of(pdf: bytes) -> str:
    """The text in the order it was drawn, with each run of white space as one plain space."""
    return " ".join(_poppler(pdf, "pdftotext", "-raw", "-", "-").decode().split())


def pages_of(pdf: bytes) -> list[Page]:
    boxes = _poppler(pdf, "pdftotext", "-bbox", "-", "-").decode()
    pages = re.findall(r'<page width="(.*?)" height="(.*?)">(.*?)</page>', boxes, re.DOTALL)
    return [
        Page(
            *_millimetres(size),
            [Word(html.unescape(text), *_millimetres(box)) for *box, text in _WORD.findall(words)],
        )
        for *size, words in pages
    ]


def info_of(pdf: bytes) -> dict[str, str]:
    lines = _poppler(pdf, "pdfinfo", "-").decode().splitlines()
    return {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}


def language_of(pdf: bytes) -> str | None:
    """Poppler's tools do not show it, so look in the compressed objects."""
    streams = re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    objects = b"".join(zlib.decompressobj().decompress(stream) for stream in streams)
    found = re.search(rb"/Lang ?\((.*?)\)", objects)
    return found[1].decode() if found else None


def structure_of(pdf: bytes) -> list[str]:
    """The tags, in reading order."""
    return re.findall(r"^ *(\w+)", _poppler(pdf, "pdfinfo", "-struct", "-").decode(), re.MULTILINE)


def fonts_of(pdf: bytes) -> dict[str, bool]:
    """Each font's name, and whether it is embedded."""
    rows = [line.split() for line in _poppler(pdf, "pdffonts", "-").decode().splitlines()[2:]]
    return {row[0].split("+")[-1]: row[-5] == "yes" for row in rows}


def picture_of(pdf: bytes, dots_per_mm: int = 10) -> Image.Image:
    """The first page, in shades of grey."""
    resolution = str(dots_per_mm * 25.4)
    grey = _poppler(pdf, "pdftoppm", "-gray", "-singlefile", "-r", resolution, "-")
    return Image.open(io.BytesIO(grey))


def without_pango(folder) -> dict[str, str]:
    """Environment variables under which Pango really fails to load: an empty file shadows it."""
    if sys.platform != "linux":
        pytest.skip("shadowing a library needs Linux's loader")
    for name in ("libpango-1.0.so.0", "libpangoft2-1.0.so.0"):
        (folder / name).touch()
    folders = filter(None, (str(folder), os.environ.get("LD_LIBRARY_PATH")))
    return {"LD_LIBRARY_PATH": os.pathsep.join(folders)}


def _millimetres(points):
    return [float(length) * _MM_PER_POINT for length in points]


def _poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
