"""WebKitGTK without WebDriver, which keeps nothing on disk and gives up when a process dies.

A script that is added to the pocket edition asks its host what to do next.
"""

import json
import os
import signal
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue

from tests.webkit import desktop, eventually, running

_PATIENCE_SECONDS = 60
_OBEYING = """
const ORDERS = {
  tap: (element) => (element.click(), true),
  fill: (element, value) => Object.assign(element, { value }).dispatchEvent(new Event("input")),
  sees: (element, text) => element.innerText.replace(/\\s+/g, " ").includes(text),
  reload: (element) => element.isConnected && (location.reload(), true),
  opens: () => new Promise((answer) => Object.assign(indexedDB.open("probe"), {
    onsuccess: () => answer("yes"), onerror: () => answer("no"),
  })),
};
(async () => {
  for (let kind; kind !== "reload"; await new Promise((then) => setTimeout(then, 50))) {
    const asking = fetch("/orders", { method: "POST", body: sessionStorage.done ?? "[]" });
    const [number, name, selector, text] = await asking.then((one) => one.json()).catch(() => []);
    const element = number && document.querySelector(selector);
    const result = element && (await ORDERS[name](element, text));
    if (result) [kind, sessionStorage.done] = [name, JSON.stringify([number, result])];
  }
})();
"""


class Unattended:
    """Selectors are CSS, and each step waits for its element."""

    def __init__(self):
        self.pid, self._order, self._count, self._results = 0, [], 0, Queue()

    def tap(self, *selectors):
        for selector in selectors:
            self._do("tap", selector)

    def fill(self, selector, text):
        self._do("fill", selector, text)

    def sees(self, selector, text):
        self._do("sees", selector, text)

    def reload(self):
        self._do("reload", "html")

    def lose_storage(self):
        """End this browser's network process, which holds IndexedDB, as iOS does to one asleep."""

        def is_lost():
            assert self._do("opens", "html") == "no"

        (pid,) = (pid for pid, name in _descendants(self.pid) if "WebKitNetwork" in name)
        os.kill(pid, signal.SIGKILL)
        eventually(is_lost)

    def next_order(self, done):
        """`done` is the number of the last order that the page carried out, and its result."""
        if done and done[:1] == self._order[:1]:
            self._order = []
            self._results.put(done[1])
        return self._order

    def _do(self, *order):
        self._count += 1
        self._order = [self._count, *order]
        return self._results.get(timeout=_PATIENCE_SECONDS)


@contextmanager
def unattended(site, home):
    """A browser on the pocket edition that is in the folder `site`."""
    browser = Unattended()

    class Host(SimpleHTTPRequestHandler):
        def do_POST(self):
            done = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(browser.next_order(done)).encode())

        def log_message(self, *_):
            pass

    (script,) = site.glob("static/*/js/every-page.js")
    script.write_text(script.read_text("utf-8") + _OBEYING, "utf-8")
    program = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    with ExitStack() as stack:
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site))
        stack.enter_context(host)
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        stack.callback(host.shutdown)
        command = [program, f"http://127.0.0.1:{host.server_port}/"]
        browser.pid = stack.enter_context(
            running(command, env=stack.enter_context(desktop(home)))
        ).pid
        yield browser


def _descendants(pid):
    """Each process that `pid` started, directly or not, with its name."""
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            yield child, Path(f"/proc/{child}/comm").read_text()
            yield from _descendants(child)
