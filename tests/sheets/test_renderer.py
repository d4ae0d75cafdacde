import socket

import pytest

from scorekeeper.paths import STATIC
from scorekeeper.sheets.pdf.renderer import OwnAssets

FONTS = STATIC / "sheets" / "fonts"


def test_the_fetcher_reads_a_shipped_font():
    font = FONTS / "grid.woff2"
    assert OwnAssets().fetch(font.as_uri()).read() == font.read_bytes()


def test_the_fetcher_reads_no_other_file(tmp_path):
    private = tmp_path / "private.woff2"
    private.write_text("not for a PDF")
    climbing = FONTS.as_uri() + "/.." * len(FONTS.parts) + private.as_uri().removeprefix("file://")
    for url in (private.as_uri(), climbing):
        with pytest.raises(ValueError, match="not one of the sheets' assets"):
            OwnAssets().fetch(url)


def test_the_fetcher_opens_no_connection():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        with pytest.raises(ValueError, match="not one of the sheets' assets"):
            OwnAssets().fetch(f"http://127.0.0.1:{listener.getsockname()[1]}/font.woff2")
        with pytest.raises(BlockingIOError):
            listener.accept()
