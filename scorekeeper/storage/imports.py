"""Adding many games at once, all or nothing, without holding up the tables, and undoing that.

Games are written in short transactions, in no scorebook and with keys that nobody has. One last
transaction puts them all in the scorebook. Undoing takes the same steps backwards.
"""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.golf.game import Game
from scorekeeper.golf.history.people import People
from scorekeeper.golf.messages import Conflict, Message
from scorekeeper.storage.books import Book, find_book
from scorekeeper.storage.database import Database, Unavailable
from scorekeeper.storage.games import GameRef
from scorekeeper.storage.merges import add_merges, change_people, people_of
from scorekeeper.storage.rows import insert_game, new_version

_HANDS_PER_TRANSACTION = 400
_PAUSE_FOR_OTHER_WRITERS = 0.002
_ABANDONED_AFTER = 24 * 3600
_IMPORTS_KEPT = 10
# The game gives up its id, which its other version needs.
_RETIRE = "UPDATE games SET in_bin = 1, origin = NULL, public_id = 'old' || id || '-' || ?"


@dataclass
class Batch:
    """All that one import does to a scorebook."""

    file_name: str
    games: list[Game] = field(default_factory=list)
    replaced: list[GameRef] = field(default_factory=list)
    """These go to the bin."""
    unbinned: list[GameRef] = field(default_factory=list)
    merged_names: Mapping[str, str] = field(default_factory=dict)


class PastImport(NamedTuple):
    mark: str
    at: float
    file_name: str
    games: int


def store_batch(
    database: Database, book: Book, batch: Batch, progress: Callable[[int], None] = lambda _: None
) -> str | None:
    """Store all of `batch` or nothing. Returns the mark by which it can be undone."""
    if not (batch.games or batch.unbinned or batch.merged_names):
        return None
    _discard(database, "pending_import < ?", str(int(time.time()) - _ABANDONED_AFTER))
    mark = _new_mark()
    try:
        written = 0
        for games in _in_groups(batch.games):
            with database.writing() as connection:
                for game in games:
                    # As never played here, so that an old game is not offered as one in progress.
                    insert_game(connection, game, pending_import=mark, changed_at=0)
            progress(written := written + len(games))
            time.sleep(_PAUSE_FOR_OTHER_WRITERS)
        with database.writing():
            _finish(database, book, batch, mark)
    except sqlite3.IntegrityError as clash:
        raise _changed_meanwhile() from clash
    finally:
        _discard(database, "pending_import = ?", mark)
    return mark


def past_imports(database: Database, book: Book) -> list[PastImport]:
    """Those that can be undone, the latest first."""
    query = "SELECT mark, at, file_name, games FROM imports WHERE book = ? ORDER BY at DESC"
    return [PastImport(*row) for row in database.rows(query, book.id)]


def undo_import(database: Database, book: Book, mark: str) -> int | None:
    """Take out what an import added, and bring back what it replaced.

    A game that someone has changed since goes to the bin instead. Returns how many did, or `None`
    if there is no such import, or no longer.
    """
    leaving = _new_mark()
    with database.writing() as connection:
        row = database.row("SELECT undoing FROM imports WHERE mark = ? AND book = ?", mark, book.id)
        if row is None:
            return None
        undoing, its_games = json.loads(row["undoing"]), "WHERE book = ? AND imported_by = ?"
        connection.execute(
            f"UPDATE games SET book = NULL, pending_import = ? {its_games} AND changed_at = 0",
            [leaving, book.id, mark],
        )
        binned = connection.execute(
            f"{_RETIRE}, version = ? || id {its_games}", [leaving, new_version(), book.id, mark]
        ).rowcount
        connection.executemany(
            "UPDATE OR IGNORE games SET public_id = ?, in_bin = ?, version = ? "
            "WHERE id = ? AND book = ?",
            [(*was, new_version(), row_id, book.id) for row_id, *was in undoing["games"]],
        )
        added = undoing["merged_names"].items()
        change_people(database, book, lambda people: People(dict(people.links.items() - added)))
        connection.execute("DELETE FROM imports WHERE mark = ?", [mark])
    _discard(database, "pending_import = ?", leaving)
    return binned


def _finish(database: Database, book: Book, batch: Batch, mark: str) -> None:
    """Everything is checked again, since a backup may have been restored in the meantime."""
    connection, before = database.connection, []
    if find_book(database, book.key) != book:
        raise _changed_meanwhile()
    for ref in (*batch.replaced, *batch.unbinned):
        query = "SELECT id, public_id, in_bin FROM games WHERE id = ? AND book = ? AND version = ?"
        if not (row := database.row(query, ref.id, book.id, ref.version)):
            raise _changed_meanwhile()
        before.append(tuple(row))
    connection.executemany(
        f"{_RETIRE}, version = ? WHERE id = ?",
        [(mark, new_version(), ref.id) for ref in batch.replaced],
    )
    connection.executemany(
        "UPDATE games SET in_bin = 0 WHERE id = ?", [(ref.id,) for ref in batch.unbinned]
    )
    arrived = connection.execute(
        "UPDATE games SET book = ?1, imported_by = ?2, pending_import = NULL "
        "WHERE pending_import = ?2",
        [book.id, mark],
    )
    if arrived.rowcount != len(batch.games):
        raise _changed_meanwhile()
    links = people_of(database, book).links.items()
    add_merges(database, book, batch.merged_names)
    merged = dict(people_of(database, book).links.items() - links)
    undoing = json.dumps({"games": before, "merged_names": merged})
    count = len(batch.games) + len(batch.unbinned)
    connection.execute(
        "INSERT INTO imports (mark, book, at, file_name, games, undoing) VALUES (?, ?, ?, ?, ?, ?)",
        [mark, book.id, time.time(), batch.file_name, count, undoing],
    )
    connection.executemany(
        "DELETE FROM imports WHERE mark = ?",
        [(old.mark,) for old in past_imports(database, book)[_IMPORTS_KEPT:]],
    )


def _new_mark() -> str:
    return f"{int(time.time())}-{secrets.token_hex(8)}"


def _changed_meanwhile() -> Conflict:
    return Conflict(
        "conflict",
        Message("The scorebook changed during the import. Nothing was added: try again."),
    )


def _in_groups(games: Sequence[Game]) -> Iterator[list[Game]]:
    group: list[Game] = []
    hands = 0
    for game in games:
        group.append(game)
        hands += len(game.hands) + len(game.players)
        if hands >= _HANDS_PER_TRANSACTION:
            yield group
            group, hands = [], 0
    if group:
        yield group


def _discard(database: Database, condition: str, mark: str) -> None:
    """Nobody can see these games, so what a busy disk leaves can wait for the next import."""
    with suppress(Unavailable):
        while rows := database.rows(f"SELECT id FROM games WHERE {condition} LIMIT 20", mark):
            with database.writing() as connection:
                connection.executemany("DELETE FROM games WHERE id = ?", map(tuple, rows))
