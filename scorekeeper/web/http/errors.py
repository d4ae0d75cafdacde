"""Refusals and failures, as the API's JSON or as the product's own pages."""

from flask import Flask, Response, current_app, g, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from scorekeeper.exchange.reading import file_too_large
from scorekeeper.golf.messages import Conflict, Invalid, Message, Refusal
from scorekeeper.storage.database import Unavailable
from scorekeeper.storage.files import Unusable
from scorekeeper.storage.keys import UnknownKey
from scorekeeper.translations import say
from scorekeeper.web.access import CutOff, WatchOnly, visit
from scorekeeper.web.api.body import NotJson, WrongMediaType
from scorekeeper.web.api.shapes import game_shape
from scorekeeper.web.http.heavy import RETRY_SECONDS
from scorekeeper.web.http.limits import MAX_REQUEST_BYTES, WINDOW_SECONDS, TooOften
from scorekeeper.workers import Busy

_STATUSES = {
    NotJson: 400,
    WatchOnly: 403,
    UnknownKey: 404,
    Conflict: 409,
    WrongMediaType: 415,
    Invalid: 422,
    TooOften: 429,
}
_FOR_PROGRAMS_TOO = ("downloads.download", "printing.blank")
_OF_THE_APP = ("game.page", "game.screen", "hand.page")
"""The app takes over from these pages' errors, since the phone may hold more of the game."""


def set_up(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _failed)


def status_of(refusal: Refusal) -> int:
    """The HTTP status. It is 503 when the server is at fault: its disk, a lock or the PDFs."""
    return next((code for kind, code in _STATUSES.items() if isinstance(refusal, kind)), 503)


def _refused(refusal: Refusal) -> Response:
    if isinstance(refusal, Unavailable | Unusable):
        current_app.logger.error("%s", say(refusal.message))
    page = "scorebook/cut_off.html" if isinstance(refusal, CutOff) else "error.html"
    response = _answer(status_of(refusal), refusal.code, refusal.message, page)
    if isinstance(refusal, TooOften):
        response.headers["Retry-After"] = str(WINDOW_SECONDS)
    if isinstance(refusal, Busy):
        response.headers["Retry-After"] = str(RETRY_SECONDS)
        if request.method == "GET":
            response.headers["Refresh"] = str(RETRY_SECONDS)
    return response


def _failed(error: HTTPException) -> Response:
    response = _answer(error.code or 500, *_explained(error))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _explained(error: HTTPException) -> tuple[str, Message]:
    if isinstance(error, CSRFError):
        return "stale_form", Message(
            "This form could not be checked, so nothing was changed. "
            "Allow cookies for this site, go back and reload the page."
        )
    if error.code == 413 and request.endpoint == "imports.upload":
        return "too_large", file_too_large().message
    known = {
        404: ("not_found", Message("There is nothing at this address.")),
        405: ("wrong_method", Message("This address does not take {how}.", how=request.method)),
        413: (
            "too_large",
            Message("A request can be {size} kB at most.", size=MAX_REQUEST_BYTES // 1024),
        ),
        500: ("failed", Message("Something went wrong on the server. Saved hands are safe.")),
    }
    return known.get(error.code or 500, ("bad_request", Message("This request cannot be read.")))


def _answer(status: int, code: str, message: Message, page: str = "error.html") -> Response:
    if not _wants_json():
        in_app = request.endpoint in _OF_THE_APP and request.method == "GET"
        html = render_template(page, status=status, message=message, in_app=in_app)
        return make_response(html, status)
    body: dict[str, object] = {"error": {"code": code, "message": say(message)}}
    if status == 409 and "visit" in g:
        body["game"] = game_shape(visit().reread(), can_play=True)
    return make_response(jsonify(body), status)


def _wants_json() -> bool:
    from_a_program = "text/html" not in request.headers.get("Accept", "")
    return request.path.startswith(("/api/", "/sync/")) or (
        from_a_program and request.endpoint in _FOR_PROGRAMS_TOO
    )
