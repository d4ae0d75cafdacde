"""The heavy work that the crowd is measured beside, by visitors who each have an address."""

import html
import re
import socket
import threading
import urllib.error
import urllib.request
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPResponse

from benchmarks.worst_cases import BOMBS, slow_game
from scorekeeper.storage.books import new_book
from scorekeeper.storage.imports import Batch, store_batch
from scorekeeper.storage.instance import open_instance
from tests.serving import Server

_LARGE_PREVIEW = "/print/preview?kind=cards&players=24&rounds=18"
_PAGES = (_LARGE_PREVIEW, "/history?player=play", "/standings", "/standings/player?name=Player+1")


@contextmanager
def heavy_work(server: Server) -> Iterator[Counter[str]]:
    """Repeat each kind of work until the block ends. Counts how each attempt ended."""
    ordinary = server.fetch("GET", "/history/export.csv", headers=server.cookie)[2]
    done: Counter[str] = Counter()
    stop = threading.Event()

    def get(*paths: str) -> Iterator[str]:
        for path in paths:
            status = server.fetch("GET", path, None, server.cookie)[0]
            yield f"owner: {path.partition('?')[0]}, status {status}"

    def repeat(work: Callable[[], Iterator[str]]) -> None:
        while True:
            for outcome in work():
                done[outcome] += 1
                if stop.wait(0.5):
                    return

    kinds: list[Callable[[], Iterator[str]]] = [
        partial(get, *(f"/history/export.{kind}" for kind in ("csv", "json", "xlsx"))),
        partial(get, *_PAGES),
        partial(_abandon, server, "127.0.0.2", "/standings", server.book_key),
        partial(_abandon, server, "127.0.0.3", "/history", _book_with_the_slow_game(server)),
        partial(_import, server, "127.0.0.4", {"1,000 games": ordinary}),
        partial(_import, server, "127.0.0.5", {name: make() for name, make in BOMBS.items()}),
    ]
    with ThreadPoolExecutor(len(kinds)) as pool:
        running = [pool.submit(repeat, work) for work in kinds]
        try:
            yield done
        finally:
            stop.set()
        for one in running:
            one.result()


def _book_with_the_slow_game(server: Server) -> str:
    database = open_instance(server.instance)
    book = new_book(database)
    store_batch(database, book, Batch("", [slow_game()]))
    database.close()
    return book.key


def _abandon(server: Server, visitor: str, path: str, book_key: str) -> Iterator[str]:
    asked = f"GET {path} HTTP/1.1\r\nHost: x\r\nCookie: scorebook={book_key}\r\n\r\n"
    with ExitStack() as connections:
        for _ in range(12):
            connection = socket.create_connection(("127.0.0.1", server.port), None, (visitor, 0))
            connections.enter_context(connection).sendall(asked.encode())
        yield f"twelve requests for {path} at once"
    yield from ["pauses after abandoning them"] * 9


class _From(urllib.request.HTTPHandler):
    def __init__(self, visitor: str) -> None:
        super().__init__()
        self._visitor = visitor

    def http_open(self, request: urllib.request.Request) -> HTTPResponse:
        return self.do_open(HTTPConnection, request, source_address=(self._visitor, 0))


def _import(server: Server, visitor: str, files: dict[str, bytes]) -> Iterator[str]:
    """As a new browser would: upload, wait for the preview, confirm, and wait for the end."""
    for name, file in files.items():
        browser = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(), _From(visitor)
        )
        address = f"http://127.0.0.1:{server.port}/import"
        for step, upload in (("previewed", file), ("stored", None)):
            try:
                with browser.open(address) as page:
                    form = _form(address, page.read().decode(), upload)
                answer = browser.open(form)
                while answer.headers["Refresh"]:
                    yield "looks at an import's progress"
                    answer = browser.open(answer.url)
            except urllib.error.HTTPError as refused:
                yield f"{name}: refused, status {refused.code}"
                break
            address = answer.url
            yield f"{name}: {step}"


def _form(address: str, page: str, file: bytes | None) -> urllib.request.Request:
    """The page's hidden fields, and the file."""
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))
    parts = {f'name="{name}"': html.unescape(value).encode() for name, value in hidden.items()}
    if file:
        parts['name="file"; filename="golf.csv"'] = file
    body = b"".join(
        f"--next-part\r\nContent-Disposition: form-data; {name}\r\n\r\n".encode() + value + b"\r\n"
        for name, value in parts.items()
    )
    kind = {"Content-Type": "multipart/form-data; boundary=next-part"}
    return urllib.request.Request(address, body + b"--next-part--\r\n", kind)
