"""Writing files so that a failure costs nothing and is told plainly."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper.golf.messages import Message, Refusal

DATABASE_NAME = "scorekeeper.sqlite3"


class Unusable(Refusal):
    """A file or folder that the product will not work on. It was left as it was."""


@contextmanager
def writing_in(place: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        detail = getattr(error, "strerror", None) or str(error)
        raise Unusable(
            "cannot_write", Message("Cannot write to {path}: {detail}.", path=place, detail=detail)
        ) from error


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` only once the block has ended well."""
    partial = Path(f"{path.resolve()}.partial")
    with writing_in(path):
        partial.unlink(missing_ok=True)
        try:
            yield partial
            partial.replace(path.resolve())
        finally:
            partial.unlink(missing_ok=True)


def check_not_the_database(path: Path, folder: Path) -> None:
    parts = (folder.resolve() / f"{DATABASE_NAME}{ending}" for ending in ("", "-wal", "-shm"))
    if path.resolve() in parts:
        raise Unusable("same_file", Message("{path} is the database itself.", path=path))
