"""Stored games as a file on disk, as a worker writes it."""

from collections.abc import Iterable
from pathlib import Path

from scorekeeper.exchange.export import export
from scorekeeper.golf.game import Game
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.files import writing_in
from scorekeeper.storage.history import Search, games_of
from scorekeeper.storage.merges import people_of


def write_game(kind: str, game: Game, path: Path) -> None:
    _write(kind, [game], {}, path)


def write_book(kind: str, database: Database, book: Book, search: Search, path: Path) -> None:
    _write(kind, games_of(database, book, search), dict(people_of(database, book).merged), path)


def _write(kind: str, games: Iterable[Game], merged: dict[str, str], path: Path) -> None:
    with writing_in(path.parent), path.open("wb") as file:
        file.writelines(export(kind, games, merged))
