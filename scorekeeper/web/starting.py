"""Making a game once, however many times it is asked for, and finding a table's rematch."""

from dataclasses import replace

from flask import request

from scorekeeper.golf.game import Game
from scorekeeper.golf.messages import Message
from scorekeeper.storage import books, games, history, starts
from scorekeeper.storage.games import GameRef
from scorekeeper.storage.keys import new_game_id
from scorekeeper.storage.starts import Start
from scorekeeper.web.access import book_status, current_book, cut_off, hold_book, owns
from scorekeeper.web.services import database, services


def start_once(game: Game, request_id: str, after: GameRef | None = None) -> GameRef:
    """Make `game` in this browser's scorebook, which is made if it has none.

    As the rematch of `after`, it goes into that game's scorebook instead, or gives way to the
    rematch that another phone has started, if that may still be joined.
    """
    with database().writing():
        if made := starts.started_by(database(), request_id):
            return _again(made)
        rematch = after and starts.rematch_of(database(), after)
        if rematch and _may_join(rematch, request_id):
            return games.change_game(
                database(), rematch.ref, lambda same: same, request_id
            ).stored.ref
        services().games_limit.use(Message("new games"))
        after = None if rematch else after
        book = books.book_by_id(database(), after.book) if after and after.book else _own_book()
        if history.find_in_book(database(), book, game.id):
            game = replace(game, id=new_game_id())
        return starts.create_game(
            database(), game, book.id, request_id, after=after, opens_book=True
        )


def _again(made: Start) -> GameRef:
    """The first answer was lost, and with it the cookie of a scorebook that it made."""
    if made.relinked and not owns(made.ref):
        raise games.unknown_game()
    if made.opens_book and made.ref.book and not request.cookies.get("scorebook"):
        hold_book(books.book_by_id(database(), made.ref.book))
    return made.ref


def _may_join(rematch: Start, request_id: str) -> bool:
    if rematch.relinked and not owns(rematch.ref):
        return False
    has_joined = games.was_applied(database(), rematch.ref, request_id)
    return has_joined or starts.is_open(database(), rematch)


def _own_book() -> books.Book:
    if book_status() == "cut_off":
        raise cut_off()
    return hold_book(current_book() or books.new_book(database()))
