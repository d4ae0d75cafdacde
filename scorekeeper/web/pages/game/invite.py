"""Bringing the other phones to the table."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.web.access import game_blueprint, visit
from scorekeeper.web.http import cookies
from scorekeeper.web.http.parameters import read_seat

blueprint = game_blueprint("invite", players_only=True)
_EVERYONE = "all"


@blueprint.get("/invite")
def page() -> str:
    return render_template("game/invite.html", watch_key=visit().ref.watch_key)


@blueprint.get("/join")
def join() -> ResponseReturnValue:
    if own_seat() and "again" not in request.args:
        return redirect(url_for("game.page"))
    return render_template("game/join.html", game=visit().stored.game, everyone=_EVERYONE)


@blueprint.post("/join")
def take_seat() -> ResponseReturnValue:
    seat = request.form.get("seat", "")
    if seat != _EVERYONE:
        seat = str(visit().stored.game.player(read_seat(seat)).seat)
    cookies.remember("seat", seat, path=url_for("game.page"))
    return redirect(url_for("game.page"), 303)


def own_seat() -> int | None:
    """The player whose phone this is. It chooses the first screen, and grants nothing."""
    seats = {str(player.seat): player.seat for player in visit().stored.game.players}
    return seats.get(request.cookies.get("seat", "")) if visit().can_play else None
