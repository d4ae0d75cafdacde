"""The page that teaches the game, by the classic rules or by one game's."""

from flask import Blueprint, g, render_template, request

from scorekeeper.golf.hand.examples import worked_hand
from scorekeeper.golf.hand.scoring import score
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.web.access import guard
from scorekeeper.web.http.parameters import read_rules_parameter, rules_parameter

blueprint = guard(Blueprint("rules", __name__))


@blueprint.get("/rules")
@blueprint.get("/g/<key>/rules", endpoint="of_game")
def page() -> str:
    visit = g.get("visit")
    rules = visit.stored.game.rules if visit else read_rules_parameter(request.args.get("rules"))
    return render_template(
        "public/rules.html",
        visit=visit,
        rules=rules,
        rules_parameter=rules_parameter(rules),
        working=score(worked_hand(rules), rules),
        presets=PRESETS,
    )
