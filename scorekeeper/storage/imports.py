"""Adding many games at once, all or nothing, without holding up the tables being scored.

Games are written in short transactions, in no scorebook and with keys that nobody has. One last
transaction puts them all in the scorebook.
"""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence

from scorekeeper.golf.game import Game
from scorekeeper.golf.messages import Conflict, Message
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.rows import insert_game

_HANDS_PER_TRANSACTION = 400
_PAUSE_FOR_OTHER_WRITERS = 0.002
_ABANDONED_AFTER = 24 * 3600


def add_games(
    database: Database,
    book: Book,
    games: Sequence[Game],
    progress: Callable[[int], None],
    and_finally: Callable[[], None],
) -> None:
    """`and_finally` runs inside the transaction that makes the games appear."""
    _discard(database, "pending_import < ?", str(int(time.time()) - _ABANDONED_AFTER))
    mark = f"{int(time.time())}-{secrets.token_hex(8)}"
    try:
        written = 0
        for batch in _batches(games):
            with database.writing() as connection:
                for game in batch:
                    # As never played here, so that an old game is not offered as one in progress.
                    insert_game(connection, game, pending_import=mark, changed_at=0)
            written += len(batch)
            progress(written)
            time.sleep(_PAUSE_FOR_OTHER_WRITERS)
        with database.writing() as connection:
            connection.execute(
                "UPDATE games SET book = ?, pending_import = NULL WHERE pending_import = ?",
                [book.id, mark],
            )
            and_finally()
    except sqlite3.IntegrityError as clash:
        raise Conflict(
            "conflict",
            Message("The scorebook changed during the import. Nothing was added: try again."),
        ) from clash
    finally:
        _discard(database, "pending_import = ?", mark)


def _batches(games: Sequence[Game]) -> Iterator[list[Game]]:
    batch: list[Game] = []
    hands = 0
    for game in games:
        batch.append(game)
        hands += len(game.hands) + len(game.players)
        if hands >= _HANDS_PER_TRANSACTION:
            yield batch
            batch, hands = [], 0
    if batch:
        yield batch


def _discard(database: Database, condition: str, mark: str) -> None:
    while rows := database.rows(f"SELECT id FROM games WHERE {condition} LIMIT 20", mark):
        with database.writing() as connection:
            connection.executemany("DELETE FROM games WHERE id = ?", map(tuple, rows))
