"""The start page, and the sign of life."""

from flask import Blueprint, render_template, request

from scorekeeper.golf.hand.cards import written_cards
from scorekeeper.golf.hand.scoring import score
from scorekeeper.golf.rules import CLASSIC
from scorekeeper.storage import games, history
from scorekeeper.storage.books import Book
from scorekeeper.storage.games import StoredGame
from scorekeeper.web.access import current_book
from scorekeeper.web.services import database

blueprint = Blueprint("start", __name__)
_EMBLEM = score(written_cards("7 A * / 7 2 * / 7 K *"), CLASSIC)


@blueprint.get("/")
def page() -> str:
    book = current_book()
    return render_template(
        "public/start.html", book=book, in_progress=_in_progress(book), emblem=_EMBLEM
    )


@blueprint.get("/healthz")
def health() -> tuple[str, dict[str, str]]:
    return "ok\n", {"Content-Type": "text/plain"}


def _in_progress(book: Book | None) -> list[StoredGame]:
    """The scorebook's unfinished games, and the one that this browser was last a guest in."""
    recent = history.last_played(database(), book, 8) if book else []
    key = request.cookies.get("last_game", "")
    if (guest := games.find_game(database(), key)) and guest.play_key == key:
        recent.insert(0, games.load(database(), guest))
    unfinished = {one.ref.id: one for one in recent if not one.tally.finished}
    return list(unfinished.values())[:3]
