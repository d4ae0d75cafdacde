"""Static files, under a path that changes with the product, so that browsers may keep them."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, request

from scorekeeper import paths

blueprint = Blueprint("assets", __name__)

# Windows takes these from its registry, where a script can be "text/plain".
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".txt": "text/plain",
}

_FOR_READERS = re.compile(rb"(?m)^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/$)|^ +")
"""Indentation, and comments on lines of their own, which a phone need not download."""


@cache
def static_files() -> dict[str, Path]:
    found = sorted(path for path in paths.STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(paths.STATIC).as_posix(): path for path in found}


@cache
def build_id() -> str:
    """Changes whenever anything does that a browser could have kept."""
    digest = hashlib.sha256()
    code = Path(paths.__file__).parent
    sources = [*paths.TEMPLATES.rglob("*.html"), *code.rglob("*.py"), *code.rglob("*.po")]
    for path in [*static_files().values(), *sorted(sources)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def static_url(name: str = "") -> str:
    return f"{request.script_root}/static/{build_id()}/{name}"


@blueprint.get("/static/<build>/<path:name>")
def file(build: str, name: str) -> Response:
    if name not in static_files():
        abort(404)
    path = static_files()[name]
    packed = request.accept_encodings["gzip"] > 0
    response = Response(
        _packed(path) if packed else path.read_bytes(), mimetype=_MEDIA_TYPES[path.suffix]
    )
    response.vary.add("Accept-Encoding")
    if packed:
        response.content_encoding = "gzip"
    if build == build_id():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@cache
def _packed(path: Path) -> bytes:
    data = path.read_bytes()
    return gzip.compress(_FOR_READERS.sub(b"", data) if path.suffix in (".js", ".css") else data)
