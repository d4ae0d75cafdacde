"""Adding security headers and compression to every response."""

import gzip

from flask import Response, request

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
_ON_DOCUMENTS = {
    "Content-Security-Policy": POLICY,
    # Hides the key in the path. "no-referrer" would fail Flask-WTF's check on HTTPS.
    "Referrer-Policy": "strict-origin",
    "X-Robots-Tag": "noindex",
}
_WORTH_PACKING = 1400


def finish(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.cache_control.immutable:
        return response
    headers["Cache-Control"] = "private, no-cache"
    headers.extend((name, value) for name, value in _ON_DOCUMENTS.items() if name not in headers)
    if (
        response.mimetype in ("text/html", "application/json")
        and not response.is_streamed
        and not response.direct_passthrough
        and (response.content_length or 0) > _WORTH_PACKING
        and request.accept_encodings["gzip"]
    ):
        response.set_data(gzip.compress(response.get_data(), compresslevel=1))
        headers["Content-Encoding"] = "gzip"
    return response
