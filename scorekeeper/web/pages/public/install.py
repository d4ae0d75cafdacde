"""What lets a phone put the app on its home screen and reopen a game with no network."""

import json

from flask import Blueprint, Response, jsonify, url_for

from scorekeeper.translations import _, voice
from scorekeeper.web.http.assets import build_id, static_files, static_url

blueprint = Blueprint("install", __name__)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    response = jsonify(
        name="Scorekeeper",
        short_name="Golf",
        description=_("The score pad for nine-card Golf"),
        lang=voice.get().language,
        start_url=url_for("start.page"),
        scope=url_for("start.page"),
        display="standalone",
        background_color="#f6f1e4",
        theme_color="#17603f",
        icons=[
            {
                "src": static_url(f"icons/{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """Served from the root, which is its scope. A new build changes it, and so replaces it."""
    script = static_files()["service-worker.js"].read_text(encoding="utf-8")
    return Response(
        f"const BUILD = {json.dumps(build_id())};\n{script}", mimetype="text/javascript"
    )
