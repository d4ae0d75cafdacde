"""WebKitGTK, the nearest thing to an iPhone's Safari that runs on Linux, driven over WebDriver.

It needs Debian's webkit2gtk-driver and xvfb. `python -m tests.webkit` fails without them.
"""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager

from tests.chromium import HOST

IS_INSTALLED = all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))
MISSING = "WebKitGTK is not installed (on Debian: apt-get install webkit2gtk-driver xvfb)"
_PATIENCE_SECONDS = 30
_SHOWN = (
    "return [...document.querySelectorAll(arguments[0])].filter(one => one.getClientRects().length)"
)


class DriverError(AssertionError):
    pass


class WebKit:
    """A window the size of a phone. Selectors are CSS, and each step waits for its element."""

    def __init__(self, driver_port, session):
        self._driver_port, self._session = driver_port, session

    def open(self, path):
        self.command("POST", "/url", url=f"http://{HOST}{path}")

    def tap(self, *selectors):
        for selector in selectors:
            eventually(self._on_element, selector, "click")

    def fill(self, selector, text):
        eventually(self._on_element, selector, "clear")
        self._on_element(selector, "value", text=text)

    def press(self, keys):
        self.tap(*(f'[data-key="{key}"]' for key in keys.split()))

    def sees(self, selector, *texts):
        """Wait until the elements that are shown hold these texts, one each and in order."""

        def check():
            script = f"{_SHOWN}.map(one => one.innerText.replace(/\\s+/g, ' '))"
            shown = self.evaluate(script, selector)
            assert len(shown) == len(texts) and all(map(str.__contains__, shown, texts)), shown

        eventually(check)

    def evaluate(self, script, *arguments):
        return self.command("POST", "/execute/sync", script=script, args=arguments)

    def command(self, method, path, **body):
        return _ask(self._driver_port, method, f"/session/{self._session}{path}", body)

    def _on_element(self, selector, action, **body):
        # A tap can outrun the scripts of a page that has just arrived.
        assert self.evaluate("return document.readyState") == "complete"
        shown = self.evaluate(_SHOWN, selector)
        assert shown, f"nothing is shown for {selector}"
        (element,) = shown[0].values()
        self.command("POST", f"/element/{element}/{action}", **body)


@contextmanager
def webkit(server_port, home):
    """A browser that keeps its files in `home`, and can reach nothing but this server.

    The server is its proxy for every host. That also lets the site have a name other than
    localhost, so that it is not a secure context, as on home Wi-Fi.
    """
    assert IS_INSTALLED, MISSING
    with ExitStack() as stack:
        environment = stack.enter_context(desktop(home))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(driver, env=environment))
        eventually(_ask, port, "GET", "/status")
        address = f"127.0.0.1:{server_port}"
        proxy = {"proxyType": "manual", "httpProxy": address, "sslProxy": address}
        started = _ask(
            port, "POST", "/session", {"capabilities": {"alwaysMatch": {"proxy": proxy}}}
        )
        browser = WebKit(port, started["sessionId"])
        stack.callback(browser.command, "DELETE", "")
        browser.command("POST", "/window/rect", width=390, height=844)
        yield browser


@contextmanager
def desktop(home):
    """The environment of a screen of its own, for a browser that keeps its files in `home`."""
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with running(screen, stdout=subprocess.PIPE) as process:
        yield {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{int(process.stdout.readline())}",
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _ask(port, method, path, body=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=90)) as connection:
        connection.request(method, path, json.dumps(body) if method == "POST" else None)
        answer = connection.getresponse()
        value = json.load(answer)["value"]
    if answer.status != 200:
        raise DriverError(f"{method} {path}: {value}")
    return value


def eventually(step, *arguments):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return step(*arguments)
        except (AssertionError, ConnectionRefusedError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


if __name__ == "__main__":
    sys.exit(not IS_INSTALLED)
