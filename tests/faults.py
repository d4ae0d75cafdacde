"""Ways to stop a running server from writing, and the check that it came to no harm."""

import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from scorekeeper.storage.instance import DATABASE_NAME


def opened(server):
    return closing(sqlite3.connect(server.instance / DATABASE_NAME, isolation_level=None))


@contextmanager
def disk_full(server):
    """The kernel refuses every byte that the server writes to a file."""
    if sys.platform != "linux":
        pytest.skip("limiting another process needs Linux")
    import resource

    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def database_locked(server):
    with opened(server) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def assert_sound(server, *, changes):
    """`changes` is how many were made, so that one applied twice shows."""
    with opened(server) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        assert connection.execute("SELECT count(*) FROM changes").fetchone() == (changes,)
