"""Imports run beside the requests, so that a long one can show its progress."""

import contextvars
import datetime
import logging
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from scorekeeper.background import give_way
from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.messages import Message, Refusal
from scorekeeper.importing import Plan, carry_out, plan_import
from scorekeeper.storage.books import Book
from scorekeeper.storage.database import Database
from scorekeeper.web.http.heavy import heavy_turn

_MOST_WORKING = 2
_MOST_KEPT = 8
_KEPT_SECONDS = 3600
_SHORT_ENOUGH_TO_WAIT_FOR = 1.0


@dataclass
class ImportJob:
    book: Book | None
    browser: str
    token: str = field(default_factory=lambda: secrets.token_hex(16))
    started: float = field(default_factory=time.monotonic)
    working: bool = False
    games_done: int = 0
    plan: Plan | None = None
    refusal: Refusal | None = None
    outcome: list[Message] | None = None

    def report(self, games_done: int) -> None:
        self.games_done = games_done
        give_way()


class ImportJobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._jobs: dict[str, ImportJob] = {}
        self._lock = threading.Lock()

    def find(self, token: str, browser: str | None) -> ImportJob | None:
        job = self._jobs.get(token)
        return job if job and job.browser == browser else None

    def read(self, data: bytes, book: Book | None, browser: str) -> ImportJob:
        job = ImportJob(book, browser)

        def work() -> None:
            job.plan = plan_import(self._database, book, read_file(data, job.report))

        self._start(job, work)
        return job

    def store(self, job: ImportJob, date: datetime.date, keep_copies: bool) -> None:
        def work() -> None:
            if job.plan and (book := job.book):
                # The scorebook may have changed since the preview.
                job.plan = plan_import(self._database, book, job.plan.reading)
                job.outcome = carry_out(
                    self._database,
                    book,
                    job.plan,
                    date=date,
                    keep_copies=keep_copies,
                    progress=job.report,
                )
                job.plan = None

        self._start(job, work)

    def _start(self, job: ImportJob, work: Callable[[], None]) -> None:
        with self._lock:
            if job.working:
                return
            if sum(other.working for other in self._jobs.values()) >= _MOST_WORKING:
                raise Refusal("busy", Message("Other imports are running. Try again in a moment."))
            self._forget_old_jobs()
            job.working, job.games_done, job.refusal = True, 0, None
            self._jobs[job.token] = job
        # The copied context carries the language.
        thread = threading.Thread(
            target=contextvars.copy_context().run, args=(self._run, job, work), daemon=True
        )
        thread.start()
        thread.join(_SHORT_ENOUGH_TO_WAIT_FOR)

    def _run(self, job: ImportJob, work: Callable[[], None]) -> None:
        try:
            with heavy_turn():
                work()
        except Refusal as refusal:
            job.refusal = refusal
        except Exception:
            logging.getLogger("scorekeeper").exception("An import failed")
            job.refusal = Refusal("failed", Message("The import failed. Nothing was added."))
        finally:
            self._database.close()
            job.working = False

    def _forget_old_jobs(self) -> None:
        idle = [job for job in self._jobs.values() if not job.working]
        for age, job in enumerate(reversed(idle)):
            if age >= _MOST_KEPT or time.monotonic() - job.started > _KEPT_SECONDS:
                del self._jobs[job.token]
