"""The heavy work that the crowd is measured beside: standings, exports, previews and imports."""

import html
import http.cookiejar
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

from tests.serving import Server

_LARGE_PREVIEW = "/print/preview?kind=cards&players=24&rounds=18"


@contextmanager
def heavy_work(server: Server) -> Iterator[Counter[str]]:
    """Repeat each kind of work until the block ends. Counts how each attempt ended."""
    owner = {"Cookie": f"scorebook={server.book_key}"}
    file = server.fetch("GET", "/history/export.csv", headers=owner)[2]
    done: Counter[str] = Counter()
    stop = threading.Event()

    def get(*paths: str) -> Iterator[str]:
        for path in paths:
            yield f"{path.partition('?')[0]}, status {server.fetch('GET', path, None, owner)[0]}"

    def repeat(work: Callable[[], Iterator[str]]) -> None:
        while True:
            for outcome in work():
                done[outcome] += 1
                if stop.wait(0.5):
                    return

    kinds: list[Callable[[], Iterator[str]]] = [
        partial(_abandon_standings, server),
        partial(get, *(f"/history/export.{kind}" for kind in ("csv", "json", "xlsx"))),
        partial(get, _LARGE_PREVIEW, "/history?player=play", "/standings/player?name=Player+1"),
        partial(_import, server, file),
    ]
    with ThreadPoolExecutor(len(kinds)) as pool:
        running = [pool.submit(repeat, work) for work in kinds]
        try:
            yield done
        finally:
            stop.set()
        for one in running:
            one.result()


def _abandon_standings(server: Server) -> Iterator[str]:
    asked = f"GET /standings HTTP/1.1\r\nHost: x\r\nCookie: scorebook={server.book_key}\r\n\r\n"
    with ExitStack() as connections:
        for _ in range(12):
            connection = socket.create_connection(("127.0.0.1", server.port))
            connections.enter_context(connection).sendall(asked.encode())
        yield "twelve requests for the standings at once"
    yield from ["pauses after abandoning them"] * 9


def _import(server: Server, file: bytes) -> Iterator[str]:
    """As a new browser would: upload, wait for the preview, confirm, and wait for the end."""
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}),
        urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar()),
    )
    address = f"http://127.0.0.1:{server.port}/import"
    for step, upload in (("import previewed", file), ("import stored", None)):
        try:
            with browser.open(address) as page:
                form = _form(address, page.read().decode(), upload)
            answer = browser.open(form)
            while answer.headers["Refresh"]:
                yield "looks at an import's progress"
                answer = browser.open(answer.url)
        except urllib.error.HTTPError as refused:
            yield f"import refused, status {refused.code}"
            return
        address = answer.url
        yield step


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
