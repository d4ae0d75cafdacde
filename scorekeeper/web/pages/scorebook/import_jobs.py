"""Imports run beside the requests, so that a long one can show its progress.

Between two requests, an import keeps its file on disk, the answers, and one page of its preview.
A worker reads the file again for each change, so the server itself never holds its games.
"""

import contextvars
import logging
import secrets
import shutil
import threading
import time
from dataclasses import dataclass, field
from typing import IO

from scorekeeper import workers
from scorekeeper.exchange.reading import MAX_FILE_BYTES
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.importing.attempt import Upload, attempt
from scorekeeper.importing.plan import Outcome
from scorekeeper.importing.preview import Preview
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.files import writing_in

_MOST_WORKING = 4
_MOST_KEPT = 16
_MOST_BYTES_KEPT = 3 * MAX_FILE_BYTES
_KEPT_SECONDS = 3600
_SHORT_ENOUGH_TO_WAIT_FOR = 1.0


@dataclass
class ImportJob:
    book: Book | None
    browser: str
    upload: Upload
    size: int
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    last_used: float = field(default_factory=time.monotonic)
    idle: threading.Event = field(default_factory=threading.Event)
    answers: dict[str, str] = field(default_factory=dict)
    preview: Preview | None = None
    refusal: Refusal | None = None
    outcome: Outcome | None = None

    @property
    def file_name(self) -> str:
        return self.upload.name

    @property
    def is_storing(self) -> bool:
        return self.upload.progress[0]

    @property
    def games_done(self) -> int:
        return self.upload.progress[1]

    def is_ready(self) -> bool:
        """Waits a moment, so that a small file needs no page of progress."""
        return self.idle.wait(_SHORT_ENOUGH_TO_WAIT_FOR)


class ImportJobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: dict[str, ImportJob] = {}
        self._lock = threading.Lock()

    def find(self, token: str, browser: str | None) -> ImportJob | None:
        job = self._jobs.get(token)
        return job if job and job.browser == browser else None

    def receive(self, upload: IO[bytes], name: str, book: Book | None, browser: str) -> ImportJob:
        path = workers.scratch_file()
        with writing_in(path.parent), path.open("wb") as file:
            shutil.copyfileobj(upload, file)
        job = ImportJob(book, browser, Upload(path, name), path.stat().st_size)
        job.idle.set()
        try:
            self.start(job, {})
        except Refusal:
            job.upload.delete()
            raise
        return job

    def start(
        self, job: ImportJob, answers: dict[str, str], page: int = 1, store: bool = False
    ) -> None:
        """Read the file with these answers. Then preview it, or store what was last previewed."""
        with self._lock:
            if not job.idle.is_set() or job.outcome:
                return
            if sum(not other.idle.is_set() for other in self._jobs.values()) >= _MOST_WORKING:
                raise Refusal("busy", Message("Other imports are running. Try again in a moment."))
            job.idle.clear()
            job.refusal = None
            job.last_used, self._jobs[job.token] = time.monotonic(), job
            self._forget_old_jobs()
        # The copied context carries the language.
        arguments = (self._run, job, answers, page, store)
        threading.Thread(target=contextvars.copy_context().run, args=arguments, daemon=True).start()
        job.is_ready()

    def _run(self, job: ImportJob, answers: dict[str, str], page: int, store: bool) -> None:
        # The work outlasts the request that began it.
        workers.visitor.set(workers.Visitor(workers.visitor.get().address))
        try:
            job.upload.report("reading", 0)
            agreed = job.answers if store else None
            job.answers, job.preview, job.outcome, job.refusal = attempt(
                self._database, job.book, job.upload, answers, page, agreed
            )
            if job.outcome:
                job.preview, job.size = None, 0
                job.upload.delete()
        except Refusal as refusal:
            job.refusal = refusal
        except Exception:
            logging.getLogger("scorekeeper").exception("An import failed")
            job.refusal = Refusal("failed", Message("The import failed. Nothing was added."))
        finally:
            job.idle.set()

    def _forget_old_jobs(self) -> None:
        size = 0
        for count, job in enumerate(sorted(self._jobs.values(), key=lambda one: -one.last_used), 1):
            size += job.size
            is_old = time.monotonic() - job.last_used > _KEPT_SECONDS
            if job.idle.is_set() and (is_old or count > _MOST_KEPT or size > _MOST_BYTES_KEPT):
                del self._jobs[job.token]
                job.upload.delete()
