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
    return jsonify((_app_shape if for_app else _api_shape)(stored, here.keys)).get_data()


def _api_shape(stored: StoredContest, keys: dict[str, str]) -> dict[str, Any]:
    def table_shape(game: ContestGame) -> dict[str, Any]:
        shape = _game_shape(game, keys)
        return {"number": game.table, "players": shape["players"], "game": shape}

    return _choices_shape(stored, keys) | {
        "draws": [
            {"number": number, "tables": list(map(table_shape, tables))}
            for number, tables in stored.draws.items()
        ],
        "games": [_game_shape(game, keys) for game in stored.games if not game.draw],
        "standings": [line._asdict() | {"value": line.shown} for line in stored.standings],
    }


def _app_shape(stored: StoredContest, keys: dict[str, str]) -> dict[str, Any]:
    """With each game's outcome, since the app also ranks the games that it has not sent yet."""

    def entry_shape(game: ContestGame) -> dict[str, Any]:
        outcome = game.progress.outcome
        finishes = [one._asdict() for one in outcome.finishes] if outcome else []
        return _game_shape(game, keys) | {
            "draw": game.draw,
            "table": game.table,
            "outcome": outcome and {"grid": outcome.grid, "finishes": finishes},
        }

    return _choices_shape(stored, keys) | {
        "games": list(map(entry_shape, stored.games)),
        "looks": looks_in(database(), stored.ref.book, stored.players),
    }


def _choices_shape(stored: StoredContest, keys: dict[str, str]) -> dict[str, Any]:
    choices = write_choices(stored.contest)
    return {"id": stored.contest.id, **choices, "keys": keys, "players": stored.players}


def _game_shape(game: ContestGame, keys: dict[str, str]) -> dict[str, Any]:
    progress, given = game.progress, {"play": game.play_key, "watch": game.watch_key}
    return {
        "id": progress.id,
        "date": progress.date.isoformat(),
        "status": "finished" if progress.outcome else "playing",
        "round": progress.round,
        "rounds": progress.rounds,
        "hands": progress.hands,
        "players": progress.players,
        "keys": {name: key for name, key in given.items() if name in keys},
    }
