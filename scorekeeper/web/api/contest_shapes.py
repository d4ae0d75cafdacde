"""The JSON of a contest."""

import threading
from typing import Any

from cachetools import TTLCache, cached
from flask import Response, jsonify, request

from scorekeeper.client.files import build_id
from scorekeeper.golf.contest.state import write_choices
from scorekeeper.storage import contest_games
from scorekeeper.storage.contest_games import ContestGame, StoredContest
from scorekeeper.storage.looks import looks_in
from scorekeeper.web.contest_access import ContestVisit
from scorekeeper.web.services import database


def contest_answer(here: ContestVisit, status: int = 200, *, for_app: bool = False) -> Response:
    """304, without loading a game, for a poll that already has the contest as it is."""
    etag = f"{contest_games.state_of(database(), here.ref)}-{build_id()}"
    if request.method in ("GET", "HEAD") and request.if_none_match.contains_weak(etag):
        response = Response(status=304)
    else:
        response = Response(_as_json(here, etag, for_app), status, mimetype="application/json")
    response.set_etag(etag, weak=True)
    return response


@cached(TTLCache(8, ttl=5), condition=threading.Condition())
def _as_json(here: ContestVisit, _etag: str, for_app: bool) -> bytes:
    """A whole room asks for this same answer at once, and one thread makes it."""
    stored = contest_games.load(database(), here.ref)
    return jsonify(contest_shape(stored, here.keys, for_app=for_app)).get_data()


def contest_shape(stored: StoredContest, keys: dict[str, str], *, for_app: bool) -> dict[str, Any]:
    """The app also gets emblems, and each game's outcome, from which it ranks by itself."""

    def game_shape(game: ContestGame) -> dict[str, Any]:
        progress, own_keys = game.progress, {"play": game.play_key, "watch": game.watch_key}
        shape: dict[str, Any] = {
            "id": progress.id,
            "date": progress.date.isoformat(),
            "status": "finished" if progress.outcome else "playing",
            "round": progress.round,
            "rounds": progress.rounds,
            "hands": progress.hands,
            "players": progress.players,
            "keys": {name: key for name, key in own_keys.items() if name in keys},
        }
        if for_app and (outcome := progress.outcome):
            finishes = [one._asdict() for one in outcome.finishes]
            shape["outcome"] = {"grid": outcome.grid, "finishes": finishes}
        return shape

    shape = {
        "id": stored.contest.id,
        **write_choices(stored.contest),
        "keys": keys,
        "players": stored.players,
        "draws": [
            {
                "number": number,
                "tables": [
                    {"number": one.table, "players": one.progress.players, "game": game_shape(one)}
                    for one in tables
                ],
            }
            for number, tables in stored.draws.items()
        ],
        "games": [game_shape(game) for game in stored.games if not game.draw],
        "standings": [line._asdict() | {"value": line.shown} for line in stored.standings],
    }
    if for_app:
        shape["looks"] = looks_in(database(), stored.ref.book, stored.players)
    return shape
