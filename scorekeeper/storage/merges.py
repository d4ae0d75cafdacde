"""Names that a scorebook counts as one person. The games keep the names as they were typed."""

from scorekeeper.golf.history.people import People
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database


def people_of(database: Database, book: Book) -> People:
    rows = database.rows("SELECT name, into_name FROM merged_names WHERE book = ?", book.id)
    return People({row["name"]: row["into_name"] for row in rows})


def store_people(database: Database, book: Book, people: People) -> None:
    with database.writing() as connection:
        connection.execute("DELETE FROM merged_names WHERE book = ?", [book.id])
        connection.executemany(
            "INSERT INTO merged_names VALUES (?, ?, ?)",
            [(book.id, name, into) for name, into in people.merged.items()],
        )


def add_merges(database: Database, book: Book, merged: dict[str, str]) -> None:
    """Take in another scorebook's merges, where this one has not decided otherwise."""
    with database.writing():
        people = people_of(database, book)
        for name, into in merged.items():
            if not people.is_merged(name):
                people = people.merge(name, into)
        store_people(database, book, people)
