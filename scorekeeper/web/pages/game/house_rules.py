"""Changing the rules in mid-game, after a look at what it would do."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.wording import differences
from scorekeeper.web.access import game_blueprint, visit
from scorekeeper.web.forms.house_rules import house_rules_form
from scorekeeper.web.forms.questions import questions
from scorekeeper.web.http.errors import status_of
from scorekeeper.web.notices import apply_form

blueprint = game_blueprint("house_rules", players_only=True)


@blueprint.route("/house-rules", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    rules = visit().stored.game.rules
    asked = questions(house_rules_form(rules), rules)
    status = 200 if asked.valid else 422
    try:
        if asked.valid and "apply" in request.form:
            apply_form(
                lambda game: moves.change_rules(game, asked.rules), Message("The rules changed.")
            )
            return redirect(url_for("game.page"), 303)
        if asked.valid and "preview" in request.form:
            return _preview(asked.rules)
    except Refusal as refusal:
        asked.form.show_beside(None, refusal)
        status = status_of(refusal)
    return render_template("game/house_rules.html", **asked.context()), status


def _preview(rules: Rules) -> str:
    before = visit().stored.tally
    after = tally_of(moves.change_rules(before.game, rules))
    rescored = [
        (played.number, before.game.player(seat), old, new)
        for played in before.rounds
        for seat, old in played.hands.items()
        if old and (new := after.scored(played.number, seat)) and new.score != old.score
    ]
    return render_template(
        "game/house_rules_preview.html",
        before=before,
        after=after,
        rescored=rescored,
        differences=differences(before.game.rules, rules),
        answers=[(name, value) for name, value in request.form.items() if name != "preview"],
    )
