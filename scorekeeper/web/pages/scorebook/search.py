"""The games that an address asks for, by their dates, their players or their note."""

import unicodedata

from flask import request

from scorekeeper.golf.names import folded
from scorekeeper.storage import history
from scorekeeper.storage.books import Book
from scorekeeper.storage.history import Search
from scorekeeper.storage.merges import people_of
from scorekeeper.web.http.parameters import date_range
from scorekeeper.web.services import database

_PLAIN_SIGNS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "’": "'", "-": " "})


def searched() -> dict[str, str]:
    """`q` is looked for in names and notes, and `player` in names only."""
    return {name: text for name in ("q", "player") if (text := request.args.get(name, "").strip())}


def chosen_search(book: Book) -> Search:
    first_day, last_day = date_range()
    asked = searched()
    if not asked:
        return Search(first_day, last_day)
    text = asked.get("q") or asked["player"]
    notes = history.notes_in(database(), book) if "q" in asked else []
    found = tuple(note for note in notes if _plain(text) in _plain(note))
    return Search(first_day, last_day, _names_meant_by(text, book), found)


def _names_meant_by(text: str, book: Book) -> tuple[str, ...]:
    """All the names of whoever has this very name, or else of everyone whose name contains it."""
    people, names = people_of(database(), book), history.names_in(database(), book)
    known = [*names, *people.links, *people.links.values()]
    meant = [name for name in known if folded(name) == folded(text)] or [
        name for name in known if _plain(text) in _plain(name)
    ]
    persons = set(map(people.person, meant))
    return tuple(name for name in names if people.person(name) in persons)


def _plain(text: str) -> str:
    """Without the capitals, accents and hyphens that someone in a hurry leaves out."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_SIGNS)
    return "".join(char for char in letters if not unicodedata.combining(char))
