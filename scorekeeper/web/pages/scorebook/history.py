"""A scorebook's games: finding them, deleting them, and replacing their keys."""

from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.golf.names import folded
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.storage import games, history
from scorekeeper.storage.books import Book
from scorekeeper.storage.games import GameRef, StoredGame
from scorekeeper.storage.history import Search
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.storage.merges import people_of
from scorekeeper.web.access import current_book, required_book
from scorekeeper.web.http.heavy import heavy
from scorekeeper.web.http.parameters import LARGEST, date_range
from scorekeeper.web.notices import notify
from scorekeeper.web.services import database

blueprint = Blueprint("history", __name__, url_prefix="/history")
PAGE_SIZE = 20


@blueprint.get("")
def page() -> ResponseReturnValue:
    return heavy(_page)() if request.args.get("player") else _page()


def _page() -> ResponseReturnValue:
    book, refusal, listing = current_book(), None, _Listing([], 1)
    try:
        listing = _listing(book, chosen_search(book)) if book else listing
    except Invalid as refused:
        refusal = refused
    filters = {name: text for name in ("player", "from", "to") if (text := request.args.get(name))}
    return render_template(
        "scorebook/history.html", book=book, listing=listing, filters=filters, refusal=refusal
    ), 422 if refusal else 200


@blueprint.get("/bin")
def bin_page() -> str:
    return render_template(
        "scorebook/bin.html", listing=_listing(required_book(), Search(in_bin=True))
    )


@blueprint.post("/bin/empty")
def empty_bin() -> ResponseReturnValue:
    history.empty_bin(database(), required_book())
    notify(Message("The bin is empty."))
    return redirect(url_for(".page"), 303)


@blueprint.post("/<game_id>/delete")
def delete(game_id: str) -> ResponseReturnValue:
    history.put_in_bin(database(), _own_game(game_id))
    notify(Message("The game is in the bin."), url_for(".bring_back", game_id=game_id))
    return redirect(url_for(".page"), 303)


@blueprint.post("/<game_id>/bring-back")
def bring_back(game_id: str) -> ResponseReturnValue:
    history.take_from_bin(database(), _own_game(game_id))
    notify(Message("The game is back in the history."))
    return redirect(url_for(".page"), 303)


@blueprint.post("/<game_id>/keys")
def replace_keys(game_id: str) -> ResponseReturnValue:
    ref = games.replace_game_keys(database(), _own_game(game_id))
    notify(Message("This game has new links. The old ones no longer work."))
    return redirect(url_for("invite.page", key=ref.play_key), 303)


def chosen_search(book: Book) -> Search:
    """A player is found by any part of any of their names."""
    first_day, last_day = date_range()
    wanted = folded(request.args.get("player", "").strip())
    if not wanted:
        return Search(first_day, last_day)
    people, names = people_of(database(), book), history.names_in(database(), book)
    known = [*names, *people.merged, *people.merged.values()]
    exact = {people.person(name) for name in known if folded(name) == wanted}
    persons = exact or {people.person(name) for name in known if wanted in folded(name)}
    return Search(first_day, last_day, tuple(n for n in names if people.person(n) in persons))


@dataclass(frozen=True)
class _Listing:
    games: list[StoredGame]
    page: int
    has_more: bool = False


def _listing(book: Book, search: Search) -> _Listing:
    number = whole_number(typed_number(request.args.get("page") or "1"), "page", 1, LARGEST)
    found = history.newest_games(database(), book, search, PAGE_SIZE + 1, (number - 1) * PAGE_SIZE)
    return _Listing(found[:PAGE_SIZE], number, len(found) > PAGE_SIZE)


def _own_game(game_id: str) -> GameRef:
    ref = history.find_in_book(database(), required_book(), game_id)
    if ref is None:
        raise UnknownKey("unknown_game", Message("This game is not in your scorebook."))
    return ref
