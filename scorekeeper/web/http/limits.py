"""How much, and how often, one client may ask."""

import threading
import time
from collections import deque
from collections.abc import Callable

from flask import request

from scorekeeper.golf.messages import Message, Refusal

MAX_REQUEST_BYTES = 64 * 1024
WINDOW_SECONDS = 60


class TooOften(Refusal):
    pass


class RateLimit:
    """Allows each client address `per_minute` uses in any 60 seconds."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._uses: deque[tuple[float, str]] = deque()
        self._counts: dict[str, int] = {}
        self._lock = threading.Lock()

    def use(self, things: Message) -> None:
        address = request.remote_addr or ""
        with self._lock:
            now = self._clock()
            while self._uses and self._uses[0][0] <= now - WINDOW_SECONDS:
                _, old = self._uses.popleft()
                self._counts[old] -= 1
                if not self._counts[old]:
                    del self._counts[old]
            if self._counts.get(address, 0) >= self._per_minute:
                raise TooOften(
                    "too_often",
                    Message(
                        "The limit is {count} {things} a minute. Wait a little, then try again.",
                        count=self._per_minute,
                        things=things,
                    ),
                )
            self._uses.append((now, address))
            self._counts[address] = self._counts.get(address, 0) + 1
