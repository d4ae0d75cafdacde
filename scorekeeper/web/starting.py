"""Making a game once, however many times it is asked for."""

from scorekeeper.golf.game import Game
from scorekeeper.golf.messages import Message
from scorekeeper.storage import books, games
from scorekeeper.storage.games import GameRef
from scorekeeper.web.access import current_book, hold_book
from scorekeeper.web.services import database, services


def start_once(game: Game, origin: str, book_id: int | None = None) -> GameRef:
    """In scorebook `book_id`, or else this browser's, which is made if it has none."""
    with database().writing():
        ref = games.find_by_origin(database(), origin)
        if ref is None:
            services().games_limit.use(Message("new games"))
            book_id = book_id or hold_book(current_book() or books.new_book(database())).id
            ref = games.create_game(database(), game, book_id, origin)
    return ref
