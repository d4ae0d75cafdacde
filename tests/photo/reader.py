"""The photo reader in a browser, on an empty page served over plain HTTP with only static/."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from tests.chromium import HOST

STATIC = Path(__file__).parents[2] / "static"
_PAGE = b"<!doctype html><title>Photo reader</title><link rel=icon href=data:,><input type=file>"
READ = """async (grid) => {
  const { readPhoto } = await import("/js/photo/read.js");
  const started = performance.now();
  try {
    const reading = await readPhoto(document.querySelector("input").files[0], grid);
    const seconds = (performance.now() - started) / 1000;
    const sized = (key, part) => (key === "picture" && part ? [part.width, part.height] : part);
    return JSON.parse(JSON.stringify({ ...reading, seconds }, sized));
  } catch (error) {
    return { error: error.name, message: error.message };
  }
}"""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, policy: str, *args: Any, directory: Path) -> None:
        self.policy = policy
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        if self.path != "/":
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(_PAGE)

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", self.policy)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet."""


@contextmanager
def reader_page(browser: Browser, static: Path = STATIC, wasm: bool = True) -> Iterator[Page]:
    policy = "img-src data:; default-src 'self'" + " 'wasm-unsafe-eval'" * wasm
    handler = partial(_Handler, policy, directory=static)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"http://{HOST}:{server.server_port}/")
                yield page
        finally:
            server.shutdown()


def read(page: Page, file: Path, rows: int = 3, columns: int = 3) -> dict[str, Any]:
    """What `readPhoto` gives, with each picture as its size, and the `seconds` that it took.

    If it fails, the answer is the `error`'s name and its `message`.
    """
    page.set_input_files("input", file)
    reading: dict[str, Any] = page.evaluate(READ, {"rows": rows, "columns": columns})
    return reading


def written(hand: dict[str, Any], columns: int = 3) -> str:
    """A hand as "7 A K / 7 2 K / 7 3 ?", where "?" was not read."""
    ranks = [cell["rank"] or "?" for cell in hand["cells"]]
    return " / ".join(" ".join(ranks[at : at + columns]) for at in range(0, len(ranks), columns))
