"""Imports run beside the requests, so that a long one can show its progress.

Between two requests, an import keeps its file on disk, the answers, and one page of its preview.
The file is read again for each change, so only the import that has the turn holds games in memory.
"""

import contextvars
import logging
import secrets
import shutil
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from scorekeeper.background import give_way
from scorekeeper.exchange.reading import MAX_FILE_BYTES, read_file
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.importing.plan import Outcome, carry_out, plan_import
from scorekeeper.importing.preview import Preview, preview_of
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.storage.files import writing_in
from scorekeeper.web.http.heavy import heavy_turn

_MOST_WORKING = 4
_MOST_KEPT = 16
_MOST_BYTES_KEPT = 3 * MAX_FILE_BYTES
_KEPT_SECONDS = 3600
_SHORT_ENOUGH_TO_WAIT_FOR = 1.0
_NEED_NO_NEW_PREVIEW = {"game", "changed", "date", "merges"}
"""The answers that cannot change what a game holds."""


@dataclass
class ImportJob:
    book: Book | None
    browser: str
    file_name: str
    file: IO[bytes]
    size: int
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    last_used: float = field(default_factory=time.monotonic)
    idle: threading.Event = field(default_factory=threading.Event)
    is_storing: bool = False
    games_done: int = 0
    answers: dict[str, str] = field(default_factory=dict)
    preview: Preview | None = None
    refusal: Refusal | None = None
    outcome: Outcome | None = None

    def report(self, games_done: int) -> None:
        self.games_done = games_done
        give_way()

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
        with writing_in(Path(tempfile.gettempdir())):
            file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as its job)
            shutil.copyfileobj(upload, file)
            file.flush()
        job = ImportJob(book, browser, name, file, file.tell())
        job.idle.set()
        self.start(job, {})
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
            job.is_storing, job.games_done, job.refusal = False, 0, None
            job.last_used, self._jobs[job.token] = time.monotonic(), job
            self._forget_old_jobs()
        # The copied context carries the language.
        arguments = (self._run, job, answers, page, store)
        threading.Thread(target=contextvars.copy_context().run, args=arguments, daemon=True).start()
        job.is_ready()

    def _run(self, job: ImportJob, answers: dict[str, str], page: int, store: bool) -> None:
        try:
            with heavy_turn():
                self._work(job, answers, page, store)
        except Refusal as refusal:
            # A copy, since a traceback would keep the file's games alive.
            job.refusal = type(refusal)(refusal.code, refusal.message, refusal.field)
        except Exception:
            logging.getLogger("scorekeeper").exception("An import failed")
            job.refusal = Refusal("failed", Message("The import failed. Nothing was added."))
        finally:
            self._database.close()
            job.idle.set()

    def _work(self, job: ImportJob, answers: dict[str, str], page: int, store: bool) -> None:
        job.file.seek(0)
        contents = read_file(job.file.read(), answers, job.report)
        plan = plan_import(self._database, job.book, contents)
        shown, job.answers = job.answers, {key: answers[key] for key in plan.keys & answers.keys()}
        job.preview = preview_of(self._database, plan, page)
        changed = {key.partition(":")[0] for key, _ in shown.items() ^ job.answers.items()}
        if store and job.book and changed <= _NEED_NO_NEW_PREVIEW:
            job.is_storing, job.games_done = True, 0
            job.outcome = carry_out(self._database, job.book, plan, job.file_name, job.report)
            job.preview, job.size = None, 0
            job.file.close()

    def _forget_old_jobs(self) -> None:
        size = 0
        for count, job in enumerate(sorted(self._jobs.values(), key=lambda one: -one.last_used), 1):
            size += job.size
            is_old = time.monotonic() - job.last_used > _KEPT_SECONDS
            if job.idle.is_set() and (is_old or count > _MOST_KEPT or size > _MOST_BYTES_KEPT):
                del self._jobs[job.token]
                job.file.close()
