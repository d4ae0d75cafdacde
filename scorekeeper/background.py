"""Letting one thread do long work without delaying the others.

Python's threads share one lock and have no priorities, so the long work has to step aside itself.
"""

import gc
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# A save needs Python's lock dozens of times, and by default waits 5 ms for it each time.
# Much less than this, and a crowd's threads spend their time taking the lock from each other.
_SWITCH_SECONDS = 0.002
_BUSY_SECONDS = 0.0001
_TURN_SECONDS = 0.001
_PAUSE_SECONDS = 0.001
_MOST_PAUSES_IN_A_ROW = 20
_NEVER = 10**9

_this_thread = threading.local()


@contextmanager
def in_background() -> Iterator[None]:
    """Make `give_way` work in this thread. Only one thread at a time may be in this block."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    outer = getattr(_this_thread, "others_had_used", None)
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A full collection of an import's objects would stop every thread for 100 ms.
    gc.set_threshold(*thresholds[:2], _NEVER)
    _this_thread.others_had_used = _used_by_others()
    try:
        yield
    finally:
        _this_thread.others_had_used = outer
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)


def give_way() -> None:
    """In background work, pause while other threads are busy. On an idle server, do nothing.

    Call it at least every millisecond or so, while holding no lock. More often does no harm.
    """
    if getattr(_this_thread, "others_had_used", None) is None:
        return
    if time.thread_time() - getattr(_this_thread, "had_used", 0) < _TURN_SECONDS:
        return
    _pause_while_busy()
    _this_thread.had_used = time.thread_time()


def _pause_while_busy() -> None:
    for _ in range(_MOST_PAUSES_IN_A_ROW):
        used = _used_by_others()
        if used - _this_thread.others_had_used < _BUSY_SECONDS:
            return
        _this_thread.others_had_used = used
        time.sleep(_PAUSE_SECONDS)


def _used_by_others() -> float:
    """Seconds of processor time."""
    return time.process_time() - time.thread_time()
