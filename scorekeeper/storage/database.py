"""Connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from scorekeeper.background import give_way
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.storage.files import whole_file

_SECONDS_FOR_A_LOCK = 2.0


class Unavailable(Refusal):
    """The database cannot do this now. Nothing was changed, and trying later may work."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._threads = threading.local()
        # One writer at a time: before 3.51.3, a write that races a checkpoint can be lost.
        self._writer = threading.Lock()

    @property
    def connection(self) -> sqlite3.Connection:
        """This thread's connection. It stays open, because closing one checkpoints the log."""
        if not hasattr(self._threads, "connection"):
            try:
                self._threads.connection = connect(self.path)
            except sqlite3.OperationalError as error:
                raise _unavailable(error) from error
        connection: sqlite3.Connection = self._threads.connection
        return connection

    def rows(self, query: str, *parameters: object) -> list[sqlite3.Row]:
        try:
            return self.connection.execute(query, parameters).fetchall()
        except sqlite3.OperationalError as error:
            raise _unavailable(error) from error

    def row(self, query: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(self.rows(query, *parameters)), None)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several queries that see one state of the database."""
        if not self.connection.in_transaction:
            give_way()
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends."""
        if self.connection.in_transaction:
            yield self.connection
            return
        give_way()
        if not self._writer.acquire(timeout=_SECONDS_FOR_A_LOCK):
            raise _unavailable(sqlite3.OperationalError("database is locked"))
        try:
            with self._transaction("BEGIN IMMEDIATE"):
                yield self.connection
        finally:
            self._writer.release()

    def close(self) -> None:
        """Close this thread's connection."""
        if hasattr(self._threads, "connection"):
            self._threads.connection.close()
            del self._threads.connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        connection = self.connection
        if connection.in_transaction:
            yield
            return
        try:
            connection.execute(begin)
            yield
            connection.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise _unavailable(error) from error
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_SECONDS_FOR_A_LOCK, isolation_level=None)
    connection.row_factory = sqlite3.Row
    for pragma in (
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
        "cache_size = -512",
    ):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy, in one file."""
    with whole_file(target) as partial:
        partial.touch(mode=0o600)
        with closing(read_only(source)) as original, closing(connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")


def _unavailable(error: sqlite3.OperationalError) -> Unavailable:
    if "locked" in str(error):
        cause = Message("The database is busy. Nothing was changed: try again in a moment.")
    else:
        cause = Message(
            "The server cannot use its disk, which may be full ({detail}). Nothing was changed.",
            detail=str(error),
        )
    return Unavailable("unavailable", cause)
