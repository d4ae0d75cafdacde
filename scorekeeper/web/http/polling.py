"""ETags for a game, and the answer to the commonest request of all: nothing has changed."""

import re
from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_cookie, parse_etags

from scorekeeper.storage.database import Database, Unavailable
from scorekeeper.storage.games import GameRef, find_game
from scorekeeper.translations import Voice
from scorekeeper.web.http.assets import build_id
from scorekeeper.web.http.language import voice_for

_POLLED = re.compile(r"/api/games/(\w+)|/g/(\w+)/board", re.ASCII)


def etag(ref: GameRef, voice: Voice) -> str:
    """Names all that an answer depends on, besides the key in its address."""
    return f"{ref.version}-{voice.language}-{voice.letters}-{build_id()}"


class UnchangedPolls:
    """Answers 304 in front of Flask, whose work on a request would cost more than the answer."""

    def __init__(self, app: WSGIApplication, database: Database) -> None:
        self._app = app
        self._database = database

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_IF_NONE_MATCH" in environ and (current := self._unchanged(environ)):
            headers = [("ETag", f'W/"{current}"'), ("Cache-Control", "private, no-cache")]
            start_response("304 Not Modified", headers)
            return []
        return self._app(environ, start_response)

    def _unchanged(self, environ: WSGIEnvironment) -> str | None:
        polled = _POLLED.fullmatch(environ.get("PATH_INFO", ""))
        if not polled or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return None
        try:
            ref = find_game(self._database, polled[1] or polled[2])
        except Unavailable:
            return None
        voice = _voice(environ.get("HTTP_ACCEPT_LANGUAGE", ""), environ.get("HTTP_COOKIE", ""))
        current = ref and etag(ref, voice)
        known = parse_etags(environ["HTTP_IF_NONE_MATCH"])
        return current if current and known.contains_weak(current) else None


@lru_cache(maxsize=512)
def _voice(accept_language: str, cookie_header: str) -> Voice:
    cookies = parse_cookie({"HTTP_COOKIE": cookie_header})
    return voice_for(accept_language, cookies.get("language"), cookies.get("letters"))
