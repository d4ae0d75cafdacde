"""A worker process: how it starts, what it may use, and how it ends."""

import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import TypeVar

from scorekeeper.translations import Voice, speaking

MAX_MEGABYTES = 1024
Result = TypeVar("Result")

is_worker = False


class _Process(SpawnProcess):
    def start(self) -> None:
        """Hide the main script, which `spawn` would run again: it may start a server unguarded."""
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = main


class Spawning(SpawnContext):
    Process = _Process


def become_worker(scratch: str) -> None:
    global is_worker
    is_worker, tempfile.tempdir = True, scratch
    threading.Thread(target=_end_with_parent, args=[scratch], daemon=True).start()
    if sys.platform != "win32":
        import resource

        os.nice(19)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses a limit on memory.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEGABYTES << 20,) * 2)


def do(job: Callable[[], Result], voice: Voice) -> Result:
    with speaking(voice.language, voice.letters, voice.region):
        return job()


def _end_with_parent(scratch: str) -> None:
    """Pebble's own workers notice a killed parent only between jobs."""
    parent = parent_process()
    assert parent
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)
