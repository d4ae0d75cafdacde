"""What a browser adds to every request, and undoes in every answer."""

import gzip
import zlib

import brotli
from flask.testing import FlaskClient

HEADERS = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 15) Chrome/156.0.0.0 Mobile Safari/537.36",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br",
    "Accept-Language": "en",
}
_DECODERS = {"gzip": gzip.decompress, "deflate": zlib.decompress, "br": brotli.decompress}


def decoded(body: bytes, encoding: str | None) -> bytes:
    return _DECODERS[encoding](body) if encoding and body else body


class BrowserLikeClient(FlaskClient):
    def __init__(self, *arguments, **options):  # type: ignore[no-untyped-def]
        super().__init__(*arguments, **options)
        self.environ_base |= {
            f"HTTP_{name.upper().replace('-', '_')}": value for name, value in HEADERS.items()
        }

    def open(self, *arguments, **options):  # type: ignore[no-untyped-def]
        response = super().open(*arguments, **options)
        if encoding := response.headers.pop("Content-Encoding", None):
            response.set_data(decoded(response.get_data(), encoding))
        return response
