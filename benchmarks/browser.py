"""in Chromium: bytes on the wire at a first visit, and a key tap at 4× CPU slowdown"""

import socket
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.measuring import report, serving, start_game
from tests.chromium import HOST, launch_options
from tests.serving import Server

PHONE = ViewportSize(width=360, height=550)
_TIME_EACH_TAP = """() => {
  let lifted;
  window.delays = [];
  addEventListener("pointerup", ({ timeStamp }) => { lifted = timeStamp; }, true);
  // A task queued from a frame's callback runs once that frame has been painted.
  new MutationObserver(() => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - lifted);
    port2.postMessage(0);
  })).observe(document.getElementById("grid"), { subtree: true, attributes: true });
}"""

_KEY_CENTRES = """() => Object.fromEntries([...document.querySelectorAll("[data-key]")].map(key => {
  const { x, y, width, height } = key.getBoundingClientRect();
  return [key.dataset.key, [x + width / 2, y + height / 2]];
}))"""


@contextmanager
def counting_relay(port: int) -> Iterator[tuple[int, list[int]]]:
    """A port that leads to `port`, and the sizes of all that the server sends through it."""
    sizes: list[int] = []

    def copy(source: socket.socket, target: socket.socket, counted: list[int]) -> None:
        with suppress(OSError), source, target:
            while data := source.recv(65536):
                counted.append(len(data))
                target.sendall(data)

    def accept() -> None:
        with suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for ends in ((near, far, []), (far, near, sizes)):
                    threading.Thread(target=copy, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1], sizes


def first_visit(browser: Browser, server: Server, host: str, path: str) -> int:
    with (
        counting_relay(server.port) as (port, sizes),
        browser.new_context(viewport=PHONE, locale="fr-CA") as context,
    ):
        site = f"http://{host}:{port}"
        context.add_cookies([{"name": "scorebook", "value": server.book_key, "url": site}])
        page = context.new_page()
        # The preview is left out. Routing would switch the browser's cache off.
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setBlockedURLs", {"urls": ["*/print/preview*", "*/sheets/*"]})
        page.goto(site + path)
        page.wait_for_timeout(800)
        return sum(sizes)


def tap_delays(browser: Browser, server: Server) -> list[float]:
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/g/{start_game(server, rounds=8)}")
        page.tap("#enter")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        delays: list[float] = []
        # Found beforehand: Playwright's own checks would run on the slowed page.
        centres = page.evaluate(_KEY_CENTRES)
        page.evaluate(_TIME_EACH_TAP)
        for hand in (
            "7 7 7 A 2 3 K K K",
            "* * * 5 6 9 Q J 10",
            "4 4 2 8 8 8 3 A K",
            "9 9 9 2 2 2 5 6 7",
        ):
            page.evaluate("delays.length = 0")
            for rank in hand.split():
                page.touchscreen.tap(*centres[rank])
                page.wait_for_timeout(150)
            delays += page.evaluate("delays")
            page.tap("#save")
            page.wait_for_timeout(500)
        return delays


def update_delays(browser: Browser, server: Server) -> list[float]:
    """From a save on one phone until another shows it, at all moments of the polling cycle."""
    key, delays = start_game(server, rounds=8), []
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{server.port}/g/{key}")
        for turn in range(10):
            page.wait_for_timeout(100 * turn)
            start = time.perf_counter()
            server.put(key, 9, 1, 500 + turn, revision=turn)
            shown = page.locator(".rounds b", has_text=str(500 + turn))
            while not shown.count():
                page.wait_for_timeout(10)
            delays.append(time.perf_counter() - start)
    return delays


def main() -> None:
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        key, playing = start_game(server), start_game(server, rounds=8)
        of_game = ("table", "house-rules", "changes", "story", "invite", "join", "rounds/1/hands/1")
        pages = {
            **{
                f"/{page}": f"/{page}"
                for page in (
                    "",
                    "new",
                    "rules",
                    "calculator",
                    "print",
                    "history",
                    "standings",
                    "import",
                )
            },
            "a game in progress": f"/g/{playing}",
            "a finished game": f"/g/{key}",
            "its watch link": f"/g/{server.game(key)['keys']['watch']}",
            **{f"its {page}": f"/g/{key}/{page}" for page in of_game},
        }
        for host, label in ((HOST, "plain HTTP"), ("localhost", "with the service worker")):
            weights = {
                name: first_visit(browser, server, host, path) for name, path in pages.items()
            }
            heaviest = max(weights, key=weights.__getitem__)
            figure = (
                f"{weights[heaviest] / 1000:.1f} kB ({heaviest}); / is {weights['/'] / 1000:.1f} kB"
            )
            report(
                f"heaviest first visit, {label}", figure, "at most 60", weights[heaviest] <= 60_000
            )
        delays = [delay for _ in range(3) for delay in tap_delays(browser, server)]
        median, slow = statistics.median(delays), sum(delay > 50 for delay in delays)
        report(
            f"tap to paint, median of {len(delays)}", f"{median:.0f} ms", "at most 50", median <= 50
        )
        figure = f"{max(delays):.0f} ms; {slow} took over 50"
        report("  the slowest", figure, "at most 50", not slow)
        slowest = max(update_delays(browser, server))
        report(
            "a hand shows on another phone, slowest of 10",
            f"{slowest:.2f} s",
            "within 2",
            slowest <= 2,
        )
