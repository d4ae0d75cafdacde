"""Starting a game."""

import hashlib

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import MAX_PLAYERS, Game, moves
from scorekeeper.golf.messages import Refusal
from scorekeeper.golf.rules import CLASSIC, Rules
from scorekeeper.storage import books, history
from scorekeeper.storage.books import Book
from scorekeeper.storage.games import GameRef
from scorekeeper.storage.keys import new_game_id
from scorekeeper.web.access import current_book, hold_book
from scorekeeper.web.forms.house_rules import house_rules_form
from scorekeeper.web.forms.questions import questions
from scorekeeper.web.forms.table import NamesForm
from scorekeeper.web.http.errors import status_of
from scorekeeper.web.http.language import today
from scorekeeper.web.http.parameters import read_rules_parameter
from scorekeeper.web.services import database
from scorekeeper.web.starting import start_once

blueprint = Blueprint("new_game", __name__)
_NAMES_OFFERED = 10


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    book = current_book()
    last_rules = _last_rules(book)
    form = NamesForm()
    asked = questions(house_rules_form(last_rules), last_rules)
    changing_rules = bool(request.form.keys() & {"preset", "examples"})
    status = 200 if asked.valid else 422
    if "more" in request.form:
        form.add_boxes()
    elif request.method == "POST" and asked.valid and not changing_rules:
        try:
            names = [box.data or "" for box in form.filled()]
            ref = _start(moves.new_game(new_game_id(), today(), names, asked.rules), book)
            return redirect(url_for("game.page", key=ref.play_key), 303)
        except Refusal as refusal:
            form.show(refusal)
            status = status_of(refusal)
    return render_template(
        "public/new_game.html",
        form=form,
        recent=history.recent_names(database(), book, _NAMES_OFFERED) if book else [],
        most_players=MAX_PLAYERS,
        rules_open=changing_rules or not asked.valid,
        **asked.context(),
    ), status


@blueprint.get("/questions")
def answered() -> str:
    """The house rules' questions again, with their hands scored by the answers in the address."""
    base = read_rules_parameter(request.args.get("base"))
    return render_template(
        "parts/questions.html", **questions(house_rules_form(base), base).context()
    )


def _last_rules(book: Book | None) -> Rules:
    latest = history.last_played(database(), book, 1) if book else []
    return latest[0].game.rules if latest else CLASSIC


def _start(game: Game, book: Book | None) -> GameRef:
    """A double tap finds the game, and the scorebook, that the first tap made."""
    sent = repr((session["csrf_token"], sorted(request.form.items(multi=True))))
    ref = start_once(game, "form:" + hashlib.sha256(sent.encode()).hexdigest())
    if book is None and ref.book is not None:
        hold_book(books.book_by_id(database(), ref.book))
    return ref
