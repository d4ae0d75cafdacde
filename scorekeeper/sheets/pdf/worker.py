"""The rendering process: pickled sheets on standard input, pickled answers on standard output."""

import contextlib
import io
import os
import pickle
import queue
import shutil
import signal
import sys
import tempfile
import threading
import traceback
from typing import NamedTuple

from scorekeeper.sheets.sheet import Sheet


class Answer(NamedTuple):
    pdf: bytes = b""
    """Empty when the sheet could not be rendered."""
    warnings: tuple[str, ...] = ()
    pango_missing: bool = False


def main(folder: str) -> None:
    # Ctrl-C reaches every process of a terminal. This one ends when its parent does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(10)
    tempfile.tempdir = folder
    # Whatever a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(answer: Answer) -> None:
        with contextlib.suppress(OSError):
            answers.write(pickle.dumps(tuple(answer)))
            answers.flush()

    try:
        with contextlib.redirect_stdout(io.StringIO()):
            from scorekeeper.sheets.pdf.renderer import Renderer
    except OSError:
        # Take the sheet first: the parent cannot listen until it has finished writing.
        with contextlib.suppress(EOFError):
            pickle.load(sys.stdin.buffer)
        send(Answer(pango_missing=True))
        return

    renderer = Renderer()
    sheets: queue.SimpleQueue[Sheet] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sheets, folder), daemon=True).start()
    while True:
        sheet = sheets.get()
        try:
            send(Answer(*renderer.render(sheet)))
        except Exception:
            send(Answer(warnings=(traceback.format_exc(),)))


def _listen(sheets: queue.SimpleQueue[Sheet], folder: str) -> None:
    """However the parent ends, its pipe closes, and that ends this process even in mid-sheet."""
    try:
        while True:
            sheets.put(pickle.load(sys.stdin.buffer))
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
