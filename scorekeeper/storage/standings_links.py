"""The key that shows a scorebook's standings, and nothing else of it."""

from scorekeeper.golf.messages import Message
from scorekeeper.storage.books import Book, book_by_id
from scorekeeper.storage.database import Database
from scorekeeper.storage.keys import UnknownKey, new_key


def standings_key(database: Database, book: Book) -> str:
    """It is made when it is first asked for."""
    query = "SELECT key FROM standings_links WHERE book = ?"
    if not database.rows(query, book.id):
        with database.writing() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO standings_links (book, key) VALUES (?, ?)",
                [book.id, new_key()],
            )
    return str(database.rows(query, book.id)[0]["key"])


def replace_standings_key(database: Database, book: Book, old_key: str) -> None:
    """Naming the old key makes a repeated request do nothing."""
    with database.writing() as connection:
        connection.execute(
            "UPDATE standings_links SET key = ? WHERE book = ? AND key = ?",
            [new_key(), book.id, old_key],
        )


def book_shown_by(database: Database, key: str) -> Book:
    row = database.row("SELECT book FROM standings_links WHERE key = ?", key)
    if row is None:
        raise UnknownKey(
            "unknown_key",
            Message("These standings have a new link. Ask whoever keeps the scores for it."),
        )
    return book_by_id(database, row["book"])
