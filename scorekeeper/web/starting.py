"""Making a game once, however many times it is asked for, and finding a table's rematch."""

import time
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


def start_once(
    game: Game, request_id: str, after: GameRef | None = None, seconds_ago: int = 0
) -> GameRef:
    """Make `game` in this browser's scorebook, which is made if it has none.

    As the rematch of `after`, it goes into that game's scorebook instead, or gives way to the
    rematch that another phone has started, if that may still be joined. A phone with no network
    may have started it `seconds_ago`.
    """
    started_at = time.time() - seconds_ago
    with database().writing():
        if made := starts.started_by(database(), request_id):
            return _again(made)
        rematch = after and starts.rematch_of(database(), after)
        if rematch and _may_join(rematch, request_id, started_at):
            games.change_game(database(), rematch.ref, lambda same: same, request_id)
            return rematch.ref
        services().games_limit.use(Message("new games"))
        after = None if rematch else after
        book = books.book_by_id(database(), after.book) if after and after.book else _own_book()
        if namesake := history.find_in_book(database(), book, game.id):
            if _was_imported(namesake):
                return namesake
            game = replace(game, id=new_game_id())
        return starts.create_game(
            database(), game, book.id, request_id, after=after, opens_book=True, at=started_at
        )


def _again(made: Start) -> GameRef:
    """The first answer was lost, and with it the cookie of a scorebook that it made."""
    if made.relinked and not owns(made.ref):
        raise games.unknown_game()
    if made.opens_book and made.ref.book and not request.cookies.get("scorebook"):
        hold_book(books.book_by_id(database(), made.ref.book))
    return made.ref


def _may_join(rematch: Start, request_id: str, tapped_at: float) -> bool:
    """Only the scorebook's own phones are believed about when they tapped Rematch."""
    is_owner = owns(rematch.ref)
    if rematch.relinked and not is_owner:
        return False
    same_evening = abs(rematch.at - tapped_at) < starts.REMATCH_IS_OPEN_SECONDS
    was_open = is_owner and same_evening and tapped_at < rematch.ref.changed_at
    has_joined = games.was_applied(database(), rematch.ref, request_id)
    return was_open or has_joined or starts.is_open(database(), rematch)


def _was_imported(namesake: GameRef) -> bool:
    """Whether the phone's game got here first as a file, exported while the server was away."""
    is_reachable = owns(namesake) and not history.is_in_bin(database(), namesake)
    return is_reachable and starts.came_in_a_file(database(), namesake)


def _own_book() -> books.Book:
    if book_status() == "cut_off":
        raise cut_off()
    return hold_book(current_book() or books.new_book(database()))
