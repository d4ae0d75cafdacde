"""Adding a game from a paper sheet, by its final totals."""

import hashlib
from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import MAX_PLAYERS, Game
from scorekeeper.golf.game.checks import MAX_TOTAL, read_date, read_note
from scorekeeper.golf.game.moves import game_of_totals
from scorekeeper.golf.messages import Invalid, Message, Refusal
from scorekeeper.golf.names import folded, read_name, repeated_name
from scorekeeper.golf.numbers import typed_number, whole_number
from scorekeeper.importing.preview import result_of
from scorekeeper.storage import games, history
from scorekeeper.storage.keys import new_game_id
from scorekeeper.web.access import current_book
from scorekeeper.web.http.errors import status_of
from scorekeeper.web.http.language import today
from scorekeeper.web.notices import notify
from scorekeeper.web.services import database
from scorekeeper.web.starting import start_once

blueprint = Blueprint("totals", __name__, url_prefix="/history/add")
_ROWS = 4


@blueprint.get("")
def page(refusal: Refusal | None = None) -> str:
    book, typed = current_book(), request.values
    wanted = len(typed.getlist("name")) + (2 if "more" in typed else 0)
    count = min(max(wanted, _ROWS), MAX_PLAYERS)
    names, totals = ([*typed.getlist(field), *[""] * count][:count] for field in ("name", "total"))
    return render_template(
        "scorebook/import/totals.html",
        rows=list(zip(names, totals, strict=True)),
        date=typed.get("date", today()),
        note=typed.get("note", ""),
        known_names=history.names_in(database(), book)[:MAX_PLAYERS] if book else [],
        has_room=count < MAX_PLAYERS,
        refusal=refusal,
    )


@blueprint.post("")
def add() -> ResponseReturnValue:
    if "more" in request.form:
        return page()
    try:
        game = _typed_game()
        fields = [field for field in request.form.lists() if field[0] != "csrf_token"]
        sent = repr((session["csrf_token"], fields))
        ref = start_once(game, hashlib.sha256(sent.encode()).hexdigest())
    except Refusal as refusal:
        return page(refusal), status_of(refusal)
    added = Message("Added, on {date}: {result}", date=game.date, result=result_of(game).headline)
    # A form sent twice made its game the first time, under another id.
    notify(added, url_for("history.delete", game_id=games.read(database(), ref).game.id))
    # Paper sheets come in piles, and mostly with the same names.
    names = [player.name for player in game.players]
    return redirect(url_for(".page", date=game.date, name=names), 303)


def _typed_game() -> Game:
    form = request.form
    totals: dict[str, int] = {}
    rows = zip(form.getlist("name"), form.getlist("total"), strict=False)
    for row, (typed_name, total) in enumerate(rows, 1):
        if not (typed_name + total).strip():
            continue
        name = read_name(typed_name, f"name-{row}")
        if folded(name) in map(folded, totals):
            raise repeated_name(name, f"name-{row}")
        if not total.strip():
            cause = Message("Type the total of {name}, or clear the name.", name=name)
            raise Invalid("invalid_number", cause, f"total-{row}")
        label = Message("The total")
        totals[name] = whole_number(
            typed_number(total), f"total-{row}", -MAX_TOTAL, MAX_TOTAL, label
        )
    date = read_date(form.get("date", ""))
    game = game_of_totals(new_game_id(), date, list(totals), list(totals.values()))
    return replace(game, note=read_note(form.get("note", "")))
