"""Bringing the other phones to the table."""

from flask import render_template

from scorekeeper.web.access import game_blueprint, owns, visit

blueprint = game_blueprint("invite", players_only=True)


@blueprint.get("/invite")
def page() -> str:
    ref, game = visit().ref, visit().stored.game
    return render_template("game/invite.html", ref=ref, game=game, is_owner=owns(ref))
