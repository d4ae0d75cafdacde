"""A bad network between a browser and the server: an HTTP proxy on loopback.

with SlowProxy(server.port) as proxy:
    phone = new_phone(f"http://{HOST}:{proxy.port}")
    proxy.delay = 0.25
"""

import http.client
import threading
import time
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_NOT_PASSED_ON = {"connection", "keep-alive", "transfer-encoding"}


class SlowProxy:
    """Its settings can be changed at any time. Every request reaches the server at once."""

    def __init__(self, server_port, tls=None):
        self.server_port, self._tls = server_port, tls
        self.delay = 0.0
        """Seconds for which each answer is held back."""
        self.repeats = False
        """Whether each chosen request is sent twice. The browser gets the second answer."""
        self.loses_answers = False
        """Whether the connection is cut in place of each chosen request's answer."""
        self.chosen = lambda method, path: method not in ("GET", "HEAD")
        self.answered = []
        """The method, path and status of each chosen request that the server has answered."""

    def __enter__(self):
        self._listener = ThreadingHTTPServer(("127.0.0.1", 0), _Relay)
        if self._tls:
            self._listener.socket = self._tls.wrap_socket(
                self._listener.socket, server_side=True, do_handshake_on_connect=False
            )
        self._listener.proxy, self.port = self, self._listener.server_port
        threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown()
        self._listener.server_close()


class _Relay(BaseHTTPRequestHandler):
    """One request for each connection, so that a browser does not resend a lost one by itself."""

    def relay(self):
        proxy = self.server.proxy
        chosen = proxy.chosen(self.command, self.path)
        delay, lost = proxy.delay, chosen and proxy.loses_answers
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # The server may be down, and the browser may have left.
        with suppress(OSError, http.client.HTTPException):
            for _ in range(2 if chosen and proxy.repeats else 1):
                answer, body = self._ask_server(sent)
                if chosen:
                    proxy.answered.append((self.command, self.path, answer.status))
            time.sleep(delay)
            if not lost:
                self._pass_on(answer, body)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = relay

    def _ask_server(self, sent):
        port = self.server.proxy.server_port
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request(self.command, self.path, sent or None, dict(self.headers))
            answer = connection.getresponse()
            return answer, answer.read()

    def _pass_on(self, answer, body):
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() not in _NOT_PASSED_ON:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
