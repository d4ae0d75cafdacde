"""from 100 to 1,000 games of 4 players and 9 rounds; the best of 3 turns"""

import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from flask import Flask
from playwright.sync_api import sync_playwright

from benchmarks.measuring import peak_megabytes, report, seconds, serving, start_game
from scorekeeper import create_app
from scorekeeper.exchange.export import FORMATS
from scorekeeper.exchange.reading import read_file
from scorekeeper.importing.plan import carry_out, plan_import
from scorekeeper.storage.books import new_book
from tests.chromium import HOST, launch_options
from tests.serving import Server

TURNS = 3


def fetch(server: Server, path: str) -> bytes:
    status, _, body = server.fetch("GET", path, headers={"Cookie": f"scorebook={server.book_key}"})
    if status != 200:
        raise RuntimeError(f"{path} answered {status}")
    return body


def import_file(app: Flask, data: bytes) -> None:
    database = app.extensions["scorekeeper"].database
    book = new_book(database)
    plan = plan_import(database, book, read_file(data))
    carry_out(database, book, plan)


def compare(
    what: str, small: Callable[[], object], large: Callable[[], object], most: float
) -> None:
    turns = [(seconds(small), seconds(large)) for _ in range(TURNS if most > 2 else 10 * TURNS)]
    few, many = map(min, zip(*turns, strict=True))
    figure = f"{few * 1000:.0f} → {many * 1000:.0f} ms, {many / few:.1f} times"
    report(what, figure, f"at most {most}", many / few <= most)


def saves_during_import(data: bytes) -> list[float]:
    """Through the import page, in the same server as a game being scored."""
    with serving() as server, sync_playwright() as playwright:
        key, done = start_game(server, rounds=8), threading.Event()
        delays: list[float] = []

        def score() -> None:
            while not done.wait(0.1):
                start = time.perf_counter()
                if server.put(key, 9, 1, len(delays), revision=len(delays))[0] != 200:
                    raise RuntimeError("a save failed")
                delays.append(time.perf_counter() - start)

        page = playwright.chromium.launch(**launch_options()).new_page()
        page.goto(f"http://{HOST}:{server.port}/import")
        page.set_input_files("#file", {"name": "golf.csv", "mimeType": "text/csv", "buffer": data})
        with ThreadPoolExecutor() as pool:
            scoring = pool.submit(score)
            try:
                page.click("button.main")
                page.click("text=Add to the scorebook")
                page.wait_for_selector("text=1000 games added")
            finally:
                done.set()
            scoring.result()
        return delays


def main() -> None:
    with serving(100) as small, serving(1000) as large, tempfile.TemporaryDirectory() as scratch:
        csv = fetch(large, "/history/export.csv")
        memory = peak_megabytes(large)
        report(
            "the server's peak memory, exporting as CSV",
            f"{memory:.0f} MB",
            "under 100",
            memory < 100,
        )
        pages = {"first page of history": "/history"}
        for what, path in (
            pages | {f"export {kind}": f"/history/export.{kind}" for kind in FORMATS}
        ).items():
            compare(
                what,
                partial(fetch, small, path),
                partial(fetch, large, path),
                1.5 if path == "/history" else 12,
            )
        app = create_app({"INSTANCE": Path(scratch)})
        for kind in FORMATS:
            few, many = (fetch(server, f"/history/export.{kind}") for server in (small, large))
            compare(
                f"import {kind}",
                partial(import_file, app, few),
                partial(import_file, app, many),
                12,
            )
    delays = saves_during_import(csv)
    figure = f"{statistics.median(delays) * 1000:.0f} and {max(delays) * 1000:.0f} ms"
    report(f"{len(delays)} saves during an import, median and worst", figure)
