"""Counting one hand, with no game."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.golf.hand.scoring import score
from scorekeeper.golf.messages import Invalid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.web.forms.hand import hand_form
from scorekeeper.web.http.parameters import read_rules_parameter, rules_parameter
from scorekeeper.web.keypad import keypad_data

blueprint = Blueprint("calculator", __name__)


@blueprint.get("/calculator")
def page() -> ResponseReturnValue:
    rules = read_rules_parameter(request.args.get("rules"))
    form = hand_form(rules, formdata=request.args)
    working = None
    if "count" in request.args:
        try:
            working = score(form.cards(rules), rules)
        except Invalid as refusal:
            form.show(refusal)
    return render_template(
        "public/calculator.html",
        rules=rules,
        rules_parameter=rules_parameter(rules),
        keypad=keypad_data(rules),
        form=form,
        working=working,
        presets=PRESETS,
    ), 422 if form.form_errors else 200
