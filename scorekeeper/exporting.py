"""Stored games as a file on disk, as a worker writes it."""

from collections.abc import Iterator
from pathlib import Path

from scorekeeper.exchange.export import export
from scorekeeper.golf.game import Game
from scorekeeper.storage.books import Book
from scorekeeper.storage.contest_files import contests_of
from scorekeeper.storage.database import Database
from scorekeeper.storage.files import writing_in
from scorekeeper.storage.history import Search, games_of
from scorekeeper.storage.merges import people_of


def book_export(kind: str, database: Database, book: Book, search: Search) -> Iterator[bytes]:
    merged, contests = people_of(database, book).merged, contests_of(database, book, search)
    return export(kind, games_of(database, book, search), merged, contests)


def write_game(kind: str, game: Game, path: Path) -> None:
    with writing_in(path.parent), path.open("wb") as file:
        file.writelines(export(kind, [game]))


def write_book(kind: str, database: Database, book: Book, search: Search, path: Path) -> None:
    with writing_in(path.parent), path.open("wb") as file:
        file.writelines(book_export(kind, database, book, search))
