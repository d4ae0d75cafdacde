"""The data folder: its database, its secret and its backups."""

import datetime
import secrets
import tempfile
from contextlib import closing
from pathlib import Path

from scorekeeper.golf.messages import Message
from scorekeeper.storage.books import home_book
from scorekeeper.storage.database import Database, connect, copy_database, read_only
from scorekeeper.storage.files import DATABASE_NAME, Unusable, check_not_the_database, writing_in
from scorekeeper.storage.migrations import migrate, version_of


def open_instance(folder: Path) -> Database:
    """The folder's database, made or upgraded as needed, with its home scorebook."""
    with writing_in(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if not (folder / DATABASE_NAME).exists():
            # It holds every key.
            (folder / DATABASE_NAME).touch(mode=0o600)
        migrate(folder / DATABASE_NAME)
    database = Database(folder / DATABASE_NAME)
    home_book(database)
    return database


def secret_of(folder: Path) -> str:
    """What signs the forms' tokens. It outlives a restart, so that open pages go on working."""
    path = folder / "secret"
    with writing_in(folder):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_hex(32), encoding="ascii")
        return path.read_bytes().hex()


def back_up(database: Database, target: Path) -> None:
    check_not_the_database(target, database.path.parent)
    copy_database(database.path, target)


def restore(folder: Path, backup: Path) -> Path | None:
    """Make `backup` the folder's database. Returns where the one before it was kept."""
    if not backup.is_file() or not version_of(backup):
        raise Unusable("foreign", Message("{path} is not a Scorekeeper database.", path=backup))
    path = folder / DATABASE_NAME
    with writing_in(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        kept = _keep(path) if path.exists() else None
        # Through SQLite rather than over the file, so that a running server sees it whole.
        with closing(read_only(backup)) as source, closing(connect(path)) as target:
            source.backup(target)
        migrate(path)
    return kept


def _keep(path: Path) -> Path:
    kept = path.with_name(f"before-restore-{datetime.datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3")
    try:
        version_of(path)
    except Unusable:
        for ending in ("", "-wal", "-shm"):
            if (part := path.with_name(path.name + ending)).exists():
                part.replace(kept.with_name(kept.name + ending))
    else:
        copy_database(path, kept)
    return kept
