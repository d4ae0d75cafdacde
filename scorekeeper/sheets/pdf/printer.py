"""PDFs from a worker process, so that a slow or crashing renderer never holds up the scoring."""

import logging
import pickle
import threading

from cachetools import LRUCache

from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.sheets.pdf.pango import install_advice
from scorekeeper.sheets.pdf.worker import Answer
from scorekeeper.sheets.pdf.worker_link import WorkerLink
from scorekeeper.sheets.sheet import Sheet

log = logging.getLogger(__name__)

# Python keeps the memory that a long document took, so the worker that made one is let go.
_LONG_DOCUMENT_BYTES = 500_000


class PangoMissing(Refusal):
    """This machine cannot make PDFs until Pango is installed."""


class PrinterBusy(Refusal):
    """Too many sheets are waiting."""


class RenderFailed(Refusal):
    """The worker ran out of time, failed or died. The next sheet gets a new one."""


class Printer:
    """Safe to share between threads. The renderer's warnings go to this module's logger.

    `time_limit` is in seconds for one sheet, and `queue_size` counts the sheet being rendered.
    """

    def __init__(
        self, *, time_limit: float = 120, queue_size: int = 3, cache_bytes: int = 8_000_000
    ) -> None:
        self.time_limit = time_limit
        self._queue_size = queue_size
        self._places = threading.BoundedSemaphore(queue_size)
        self._turn = threading.Lock()
        self._cache_lock = threading.Lock()
        self._cache: LRUCache[Sheet, bytes] = LRUCache(cache_bytes, getsizeof=len)
        self._worker: WorkerLink | None = None

    @property
    def worker_id(self) -> int | None:
        """The worker's process id, while there is one."""
        worker = self._worker
        return worker.process.pid if worker else None

    def cached(self, sheet: Sheet) -> bytes | None:
        with self._cache_lock:
            return None if sheet.game else self._cache.get(sheet)

    def pdf(self, sheet: Sheet) -> bytes:
        if ready := self.cached(sheet):
            return ready
        if not self._places.acquire(blocking=False):
            busy = Message(
                "Too many sheets are being prepared ({most} at most). Try again in a moment.",
                most=self._queue_size,
            )
            raise PrinterBusy("printer_busy", busy)
        try:
            with self._turn:
                # The request ahead may have been for the same sheet: a double tap.
                return self.cached(sheet) or self._remember(sheet, self._render(sheet))
        finally:
            self._places.release()

    def close(self) -> None:
        """Stop the worker, even in the middle of a sheet. A later sheet starts another."""
        if worker := self._worker:
            worker.process.kill()
        with self._turn:
            self._dismiss()

    def _render(self, sheet: Sheet) -> bytes:
        if self._worker and self._worker.process.poll() is not None:
            self._dismiss()
        try:
            self._worker = self._worker or WorkerLink()
            answer = self._worker.ask(sheet, self.time_limit)
        except TimeoutError:
            self._dismiss()
            slow = Message(
                "The PDF took more than {seconds} seconds. Try again, or print a smaller sheet.",
                seconds=self.time_limit,
            )
            raise RenderFailed("render_timeout", slow) from None
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            answer = Answer(warnings=(f"The worker stopped: {error!r}",))
        for warning in answer.warnings:
            log.warning("%s", warning)
        if not 0 < len(answer.pdf) < _LONG_DOCUMENT_BYTES:
            self._dismiss()
        if answer.pango_missing:
            raise PangoMissing("pango_missing", install_advice())
        if not answer.pdf:
            raise RenderFailed("render_failed", Message("The PDF could not be made. Try again."))
        return answer.pdf

    def _remember(self, sheet: Sheet, pdf: bytes) -> bytes:
        if not sheet.game and len(pdf) <= self._cache.maxsize:
            with self._cache_lock:
                self._cache[sheet] = pdf
        return pdf

    def _dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.stop()
