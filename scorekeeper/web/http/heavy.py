"""Keeping heavy work from delaying saves and polls.

Work is heavy when it grows with a scorebook, a file or a sheet. It could hold up the tables in
two ways: by taking all of the server's threads, and by keeping Python's global lock. So only a
few heavy requests are let in, and one of them computes at a time.

- Put `@heavy` on a view that computes, under its route.
- Use `with heavy_turn():` in a thread of your own, such as an import's.
- Use `with heavy_place():` in a request that only waits, as for the PDF worker.

They can be nested. Never enter one inside a transaction, since it may wait. Heavy work steps aside
for the tables before each transaction. A long loop that has none should call
`scorekeeper.background.give_way` on each pass.
"""

import functools
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import ParamSpec

from flask import Response, g, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.wsgi import wrap_file

from scorekeeper.background import in_background
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.storage.files import writing_in

PLACES = 5
"""How many of the server's threads heavy requests may hold, working or waiting."""
RETRY_SECONDS = 5
_LONGEST_WAIT = 30.0
_LOOK_EVERY = 0.1
_BYTES_IN_MEMORY = 256 * 1024

_places = threading.BoundedSemaphore(PLACES)
_turn = threading.RLock()

Arguments = ParamSpec("Arguments")


class Busy(Refusal):
    """Too much heavy work is waiting already."""


def heavy(view: Callable[Arguments, ResponseReturnValue]) -> Callable[Arguments, Response]:
    """Run `view` in its turn, to the end of its answer even if that is streamed."""

    @functools.wraps(view)
    def in_turn(*arguments: Arguments.args, **named: Arguments.kwargs) -> Response:
        with heavy_place(), heavy_turn(give_up=_not_worth_waiting()):
            response = make_response(view(*arguments, **named))
            if response.is_streamed and not response.direct_passthrough:
                _finish_streaming(response)
            return response

    return in_turn


@contextmanager
def heavy_place() -> Iterator[None]:
    """Count this request among the heavy ones, or refuse it at once if there are too many."""
    if g.get("has_heavy_place"):
        yield
        return
    if not _places.acquire(blocking=False):
        raise _busy()
    g.has_heavy_place = True
    try:
        yield
    finally:
        g.has_heavy_place = False
        _places.release()


@contextmanager
def heavy_turn(give_up: Callable[[], bool] = lambda: False) -> Iterator[None]:
    """Wait until no other heavy work is running, then work in the background."""
    while not _turn.acquire(timeout=_LOOK_EVERY):
        if give_up():
            raise _busy()
    try:
        with in_background():
            yield
    finally:
        _turn.release()


def _not_worth_waiting() -> Callable[[], bool]:
    deadline = time.monotonic() + _LONGEST_WAIT
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    return lambda: has_left() or time.monotonic() > deadline


def _finish_streaming(response: Response) -> None:
    """Make the whole answer now, in a file, so that a slow download does not keep the turn."""
    with ExitStack() as on_failure, writing_in(Path(tempfile.gettempdir())):
        file = on_failure.enter_context(tempfile.SpooledTemporaryFile(_BYTES_IN_MEMORY))
        for chunk in response.iter_encoded():
            file.write(chunk)
        response.content_length = file.tell()
        file.seek(0)
        on_failure.pop_all()
    response.response = wrap_file(request.environ, file)
    response.direct_passthrough = True


def _busy() -> Busy:
    return Busy(
        "busy",
        Message("The server is busy with other long tasks. Try again in a few seconds."),
    )
