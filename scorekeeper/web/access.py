"""Who may do what: a game's keys come in the link, a scorebook's in a cookie."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import Blueprint, g, request

from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.storage import books, games
from scorekeeper.storage.books import Book
from scorekeeper.storage.games import GameRef, StoredGame
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.web.http import cookies
from scorekeeper.web.services import database


class WatchOnly(Refusal):
    pass


@dataclass(frozen=True)
class Visit:
    """A game, as reached through one of its keys."""

    key: str
    ref: GameRef

    @property
    def can_play(self) -> bool:
        return self.key == self.ref.play_key

    @cached_property
    def stored(self) -> StoredGame:
        return games.load(database(), self.ref)

    def reread(self) -> StoredGame:
        return games.read(database(), self.ref)

    @property
    def is_owner(self) -> bool:
        book = current_book()
        return book is not None and book.id == self.ref.book


def guard(blueprint: Blueprint, *, players_only: bool = False) -> Blueprint:
    """Check the `<key>` of every route in `blueprint`, and leave the result for `visit`.

    A watch key may only read, and with `players_only` not even that.
    """

    @blueprint.before_request
    def check_key() -> None:
        key = (request.view_args or {}).pop("key", None)
        if key is None:
            return
        ref = games.find_game(database(), key)
        if ref is None:
            raise games.unknown_game()
        g.visit = Visit(key, ref)
        if not g.visit.can_play and (players_only or request.method not in ("GET", "HEAD")):
            raise WatchOnly(
                "watch_only", Message("This link is for watching. It cannot change the game.")
            )

    @blueprint.url_defaults
    def keep_key(_: str, values: dict[str, Any]) -> None:
        if "visit" in g:
            values.setdefault("key", g.visit.key)

    return blueprint


def game_blueprint(name: str, *, players_only: bool = False) -> Blueprint:
    return guard(Blueprint(name, __name__, url_prefix="/g/<key>"), players_only=players_only)


def visit() -> Visit:
    current: Visit = g.visit
    return current


def current_book() -> Book | None:
    return books.find_book(database(), request.cookies.get("scorebook"))


def required_book() -> Book:
    book = current_book()
    if book is None:
        raise UnknownKey(
            "unknown_key",
            Message("This browser has no scorebook. Start a game, or open a scorebook's link."),
        )
    return book


def hold_book(book: Book) -> Book:
    cookies.remember("scorebook", book.key)
    return book
