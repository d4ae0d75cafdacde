"""A game's own page: the scoreboard, with the entry screen over it, and the end of the game."""

import threading

from cachetools import LRUCache, cached
from flask import Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.tally import deck_warnings
from scorekeeper.golf.history.moments import moments_of
from scorekeeper.golf.messages import Invalid, Message
from scorekeeper.storage import games
from scorekeeper.storage.keys import new_game_id
from scorekeeper.translations import voice
from scorekeeper.web.access import game_blueprint, visit
from scorekeeper.web.chart import chart_of
from scorekeeper.web.http import cookies
from scorekeeper.web.http.language import today
from scorekeeper.web.http.polling import etag, polled
from scorekeeper.web.keypad import board_data
from scorekeeper.web.pages.game.invite import own_seat
from scorekeeper.web.services import database
from scorekeeper.web.starting import start_once

blueprint = game_blueprint("game")


@blueprint.get("")
def page() -> str:
    here = visit()
    if here.can_play and request.cookies.get("last_game") != here.key:
        cookies.remember("last_game", here.key)
    return render_template(
        "game/game.html", visit=here, game=here.stored.game, board=_board(), own_seat=own_seat()
    )


@blueprint.get("/board")
@polled
def board() -> Response:
    response = make_response(_board())
    response.set_etag(etag(visit().stored.ref, voice.get()), weak=True)
    return response


@blueprint.get("/story")
def story() -> str:
    tally = visit().stored.tally
    return render_template(
        "game/story.html", tally=tally, chart=chart_of(tally), moments=moments_of(tally)
    )


@blueprint.post("/rematch")
def rematch() -> ResponseReturnValue:
    """Every phone that asks is led to the same new game, in the same scorebook as this one."""
    stored = visit().stored
    if not stored.tally.finished:
        raise Invalid("not_finished", Message("Finish this game before its rematch."))
    game = moves.rematch(stored.game, new_game_id(), today())
    ref = start_once(game, f"rematch:{stored.ref.id}", stored.ref.book)
    address = url_for(".page", key=ref.play_key)
    if seat := own_seat():
        for player in games.load(database(), ref).game.players:
            if player.name == stored.game.player(seat).name:
                cookies.remember("seat", str(player.seat), address)
    return redirect(address, 303)


@cached(
    LRUCache(48),
    key=lambda: (etag(visit().stored.ref, voice.get()), visit().key, request.script_root),
    lock=threading.Lock(),
)
def _board() -> Markup:
    here = visit()
    stored = here.stored
    tag = etag(stored.ref, voice.get())
    game, tally = stored.game, stored.tally
    html = render_template(
        "parts/board.html",
        game=game,
        tally=tally,
        etag=tag,
        can_play=here.can_play,
        data=board_data(stored),
        warnings={played.number: deck_warnings(game, played) for played in tally.rounds},
        chart=chart_of(tally) if tally.finished else None,
        moments=moments_of(tally) if tally.finished else None,
    )
    return Markup(html)
