"""The yardstick: Flask, waitress and SQLite with the same durability, and nothing else.

python -m benchmarks.bare DATABASE
"""

import logging
import socket
import sqlite3
import sys
from contextlib import closing

import waitress
from flask import Flask, request

app = Flask(__name__)


def connect() -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(sys.argv[1], timeout=30, isolation_level=None)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    return closing(connection)


@app.get("/row")
def read() -> dict[str, str]:
    with connect() as connection:
        return {"cards": connection.execute("SELECT cards FROM rows WHERE id = 1").fetchone()[0]}


@app.put("/row")
def write() -> dict[str, str]:
    with connect() as connection:
        connection.execute("UPDATE rows SET cards = ? WHERE id = 1", [request.get_json()["cards"]])
    return {}


if __name__ == "__main__":
    with connect() as first:
        first.execute("PRAGMA journal_mode = WAL")
        first.execute("CREATE TABLE rows (id INTEGER PRIMARY KEY, cards TEXT)")
        first.execute("INSERT INTO rows VALUES (1, '7 A K / 7 2 K / 7 3 K')")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    waitress.serve(app, sockets=[listener], threads=8, connection_limit=500)
