"""New game. The app draws its own; this form is for a browser that cannot run it."""

import hashlib

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import moves
from scorekeeper.golf.messages import Invalid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.storage.keys import new_game_id
from scorekeeper.web.access import current_book
from scorekeeper.web.forms.new_game import NewGameForm
from scorekeeper.web.guests import is_guest
from scorekeeper.web.http.language import today
from scorekeeper.web.starting import start_once

blueprint = Blueprint("new_game", __name__)


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form, status = NewGameForm(), 200
    if request.method == "POST":
        # A double tap sends the same fields, and so finds the game that the first tap made.
        sent = repr((session["csrf_token"], sorted(request.form.items(multi=True))))
        try:
            game = moves.new_game(new_game_id(), today(), form.names(), form.rules())
            ref = start_once(game, hashlib.sha256(sent.encode()).hexdigest())
            return redirect(url_for("game.page", key=ref.play_key), 303)
        except Invalid as refusal:
            form.show(refusal)
            status = 422
    return render_template(
        "public/new_game.html", form=form, presets=PRESETS, book=current_book(), is_guest=is_guest()
    ), status
