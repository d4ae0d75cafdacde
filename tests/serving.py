"""The real server, as a process on loopback, and a plain client for it."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

SCOREKEEPER = [sys.executable, "-m", "scorekeeper"]


def environment(instance, **variables):
    inherited = {name: value for name, value in os.environ.items() if "SCOREKEEPER" not in name}
    return inherited | {"SCOREKEEPER_INSTANCE": str(instance), "LC_ALL": "C.UTF-8"} | variables


def run(instance, *arguments, command=SCOREKEEPER, text=True, **variables):
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=environment(instance, **variables),
        cwd=Path(instance).parent,
        capture_output=True,
        stdin=subprocess.DEVNULL,
        encoding="utf-8" if text else None,
        timeout=120,
    )


class Server:
    def __init__(self, instance, *options, command=SCOREKEEPER, **variables):
        self.instance = Path(instance)
        self.options, self.command, self.variables = options, command, variables
        self.port = 0
        self.process = None
        self.log = self.instance.with_suffix(".log")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """Start, or start again on the same port."""
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *where, *self.options],
                env=environment(self.instance, PYTHONUNBUFFERED="1", **self.variables),
                cwd=self.instance.parent,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 60
        while "Ctrl+C" not in self.output:
            assert self.process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        link = re.search(r"https?://[^/:]+(?::(\d+))?\S*/b/(\w+)", self.output)
        self.port, self.book_key = self.port or int(link[1]), link[2]
        return self

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, method, path, body=None, headers=None):
        """The status and the body, which is parsed if it is JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            sent = {"Content-Type": "application/json", **(headers or {})}
            connection.request(method, path, None if body is None else json.dumps(body), sent)
            response = connection.getresponse()
            data = response.read()
            is_json = response.getheader("Content-Type", "").startswith("application/json")
            return response.status, json.loads(data) if is_json else data
        finally:
            connection.close()

    def new_game(self, players=("Zoé", "Marc"), rules=None, rounds=()):
        """Its play key. A round is its hands in seat order: cards, points or None."""
        body = {"players": list(players), "rules": rules, "book": self.book_key}
        status, game = self.ask("POST", "/api/games", body)
        assert status == 201, game
        key = game["keys"]["play"]
        for number, hands in enumerate(rounds, 1):
            for seat, hand in enumerate(hands, 1):
                if hand is not None:
                    assert self.put(key, number, seat, hand)[0] == 200
        return key

    def put(self, key, number, seat, hand, **fields):
        body = {"cards" if isinstance(hand, str) else "points": hand, **fields}
        return self.ask("PUT", f"/api/games/{key}/rounds/{number}/hands/{seat}", body)

    def game(self, key):
        return self.ask("GET", f"/api/games/{key}")[1]

    def hands(self, key):
        """Every hand entered, as {(round, seat): its cards or its points}."""
        return {
            (played["number"], hand["seat"]): hand["cards"] or hand["points"]
            for played in self.game(key)["rounds"]
            for hand in played["hands"]
            if hand["score"] is not None
        }
