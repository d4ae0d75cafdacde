"""Static files, under a path that changes with the product, so that browsers may keep them."""

from functools import cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request

from scorekeeper.client.files import MEDIA_TYPES, build_id, static_files, static_path

blueprint = Blueprint("assets", __name__)


def static_url(name: str = "") -> str:
    return f"{request.script_root}/{static_path(name)}"


@blueprint.get("/static/<build>/<path:name>")
def file(build: str, name: str) -> Response:
    if name not in static_files():
        abort(404)
    response = Response(_contents(name), mimetype=MEDIA_TYPES[PurePosixPath(name).suffix])
    if build == build_id():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@cache
def _contents(name: str) -> bytes:
    return static_files()[name]()
