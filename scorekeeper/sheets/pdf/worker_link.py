"""The server's end of a worker process: start it, ask it for a sheet in time, stop it."""

import contextlib
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading

from scorekeeper.sheets.pdf.child import child_environment, python_running
from scorekeeper.sheets.pdf.worker import Answer
from scorekeeper.sheets.sheet import Sheet


class WorkerLink:
    def __init__(self) -> None:
        # WeasyPrint unpacks fonts to disk, and a worker that is killed cannot tidy up.
        self._folder = tempfile.mkdtemp(prefix="scorekeeper-")
        priority = 0
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
        try:
            self.process = subprocess.Popen(
                [*python_running("scorekeeper.sheets.pdf.worker"), self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=child_environment(),
                creationflags=priority,
            )
        except OSError:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise

    def ask(self, sheet: Sheet, time_limit: float) -> Answer:
        assert self.process.stdin and self.process.stdout
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self.process.kill()

        # Pipes have no portable timeout, but killing the other end wakes a read or a write.
        watchdog = threading.Timer(time_limit, give_up)
        watchdog.daemon = True
        watchdog.start()
        try:
            self.process.stdin.write(pickle.dumps(sheet))
            self.process.stdin.flush()
            return Answer(*pickle.load(self.process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            if late.is_set():
                raise TimeoutError from None
            raise
        finally:
            watchdog.cancel()

    def stop(self) -> None:
        self.process.kill()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()
        self.process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)
