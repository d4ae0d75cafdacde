"""Sharing the workers and the server's threads, so that no visitor can keep them from others."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from scorekeeper.golf.messages import Message, Refusal

WORKERS = 3
PLACES = 20
"""How many jobs may be running or waiting. Each holds one of the server's threads."""
PLACES_FOR_ONE = 10
FEW_PLACES = 3
"""Once `PLACES_FOR_ONE` are taken, the rest go only to visitors who hold fewer than this."""
WORKERS_FOR_ONE = WORKERS - 1
SECONDS_BETWEEN_LOOKS = 0.5


class Busy(Refusal):
    """Too much heavy work is waiting already."""


class Visitor(NamedTuple):
    address: str = ""
    has_left: Callable[[], bool] = lambda: False


visitor: ContextVar[Visitor] = ContextVar("visitor", default=Visitor())  # noqa: B039 (frozen)
"""Who the work is for."""

_changed = threading.Condition()
_asked: Counter[str] = Counter()
_running: Counter[str] = Counter()


@contextmanager
def turn() -> Iterator[None]:
    """Wait until the visitor may have one more job in the pool."""
    address = visitor.get().address
    with _changed:
        if _asked.total() >= (PLACES if _asked[address] < FEW_PLACES else PLACES_FOR_ONE):
            raise _busy()
        _asked[address] += 1
        try:
            while _running[address] >= WORKERS_FOR_ONE:
                _changed.wait(SECONDS_BETWEEN_LOOKS)
                check_still_wanted()
        except Busy:
            _release(address, _asked)
            raise
        _running[address] += 1
    try:
        yield
    finally:
        with _changed:
            _release(address, _asked, _running)


def check_still_wanted() -> None:
    if visitor.get().has_left():
        raise _busy()


def _release(address: str, *counts: Counter[str]) -> None:
    for count in counts:
        count -= Counter([address])
    _changed.notify_all()


def _busy() -> Busy:
    return Busy(
        "busy",
        Message("The server is busy with other long tasks. Try again in a few seconds."),
    )
