"""The pool of workers: its limits, its fairness, and that it leaves nothing behind."""

import contextvars
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from scorekeeper import create_app, workers
from scorekeeper.translations import say, speaking
from scorekeeper.workers import pool, turns
from tests import jobs
from tests.jobs import holders, wait_for
from tests.serving import environment
from tests.visitor import Visitor, put, text_of

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes in /proc")
ROOT = Path(__file__).parents[1]


def run_for(visitor, job):
    workers.visitor.set(visitor)
    return workers.run(job)


@contextmanager
def holding(folder, *addresses):
    """A job for each address, which is running or waiting until the block ends."""
    with ThreadPoolExecutor(len(addresses)) as threads:
        held = [
            threads.submit(run_for, workers.Visitor(address), partial(jobs.hold, folder))
            for address in addresses
        ]
        try:
            wait_for(lambda: turns._asked.total() == len(addresses))
            yield
        finally:
            (folder / "go").touch()
    assert [one.result() for one in held] == [None] * len(addresses)


def has_ended(process_id):
    try:
        return "\tZ" in Path(f"/proc/{process_id}/status").read_text()
    except OSError:
        return True


def test_a_job_speaks_its_callers_language_in_a_process_that_was_not_forked():
    assert "flask" in sys.modules
    with speaking("fr"):
        assert workers.run(jobs.greeting) == ("Historique", False)


@linux_only
def test_a_job_that_takes_too_long_is_stopped(tmp_path):
    with pytest.raises(workers.Overrun) as refusal:
        workers.run(partial(jobs.hold, tmp_path), seconds=0.2)
    assert "more than 0.2 seconds" in say(refusal.value.message)
    assert all(map(has_ended, holders(tmp_path)))
    assert workers.run(os.getpid) != os.getpid()


@linux_only
@pytest.mark.parametrize("job", [partial(jobs.take_memory, 1100), os.abort])
def test_a_job_that_takes_too_much_memory_or_dies_costs_only_itself(job):
    with pytest.raises(workers.Overrun) as refusal:
        workers.run(job)
    assert "more than 1024 MB" in say(refusal.value.message)
    assert workers.run(partial(jobs.take_memory, 1)) == 1 << 20


@linux_only
def test_an_idle_worker_can_be_killed():
    worker, first = workers.run(os.getpid), pool._pool
    os.kill(worker, signal.SIGKILL)
    wait_for(lambda: not first.active)
    assert workers.run(os.getpid) != worker


@linux_only
def test_a_job_is_stopped_when_its_visitor_leaves(tmp_path):
    visitor = workers.Visitor("gone", lambda: bool(holders(tmp_path)))
    with pytest.raises(workers.Busy):
        contextvars.copy_context().run(run_for, visitor, partial(jobs.spin, tmp_path))
    wait_for(lambda: has_ended(*holders(tmp_path)))


def test_one_visitor_cannot_keep_the_workers_from_another(app, visitor, tmp_path):
    visitor.play(visitor.start(), [1, 2])
    with holding(tmp_path, *["127.0.0.2"] * turns.PLACES_FOR_ONE):
        assert "Marc" in visitor.read("/standings")
        assert b"Marc" in visitor.get("/history/export.csv").data
        greedy = visitor.get("/standings", environ_overrides={"REMOTE_ADDR": "127.0.0.2"})
        assert greedy.status_code == 503


def test_a_request_that_waits_for_its_turn_gives_up_when_its_client_leaves(visitor, tmp_path):
    left = threading.Event()
    gone = {"waitress.client_disconnected": left.is_set}
    with holding(tmp_path, "127.0.0.1", "127.0.0.1"), ThreadPoolExecutor() as threads:
        waiting = threads.submit(visitor.client.get, "/print/preview", environ_overrides=gone)
        wait_for(lambda: turns._asked.total() == 3)
        left.set()
        assert waiting.result().status_code == 503
    assert not turns._asked and not turns._running


def test_with_every_place_taken_tables_play_on_and_the_rest_are_asked_back(visitor, tmp_path):
    key = visitor.start()
    paths = [
        *("/standings", "/standings/player?name=Marc", "/history", "/print/preview"),
        *("/history/export.csv", "/history/export.xlsx", "/sheet.pdf?name=Busy"),
        *(f"/g/{key}/export.json", f"/g/{key}/export.pdf"),
    ]
    with holding(tmp_path, *(f"127.0.1.{at}" for at in range(workers.PLACES))):
        assert put(visitor.client, key, 1, 1, 5).status_code == 200
        assert "Marc" in visitor.read(f"/g/{key}")
        for answer in map(visitor.get, paths):
            assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
            assert "Try again in a few seconds" in text_of(answer)


def test_a_download_keeps_no_place_and_leaves_no_file(visitor):
    visitor.play(visitor.start(), [1, 2])
    scratch = workers.scratch_file().parent
    before = set(scratch.iterdir())
    unread = [visitor.client.get("/history/export.csv") for _ in range(workers.PLACES + 1)]
    assert {answer.status_code for answer in unread} == {200}
    assert b"Marc" in unread[0].data and unread[0].content_length == len(unread[0].data)
    for answer in unread:
        answer.close()
    assert set(scratch.iterdir()) <= before


def test_sheet_previews_are_limited_for_each_address(instance):
    visitor = Visitor(create_app({"INSTANCE": instance, "SHEET_PREVIEWS_PER_MINUTE": 2}))
    assert [visitor.get("/print/preview").status_code for _ in range(3)] == [200, 200, 429]
    neighbour = {"REMOTE_ADDR": "127.0.0.2"}
    assert visitor.get("/print/preview", environ_overrides=neighbour).status_code == 200


def host(tmp_path, program):
    """A script with no `if __name__` guard, as one written for `create_app` may be."""
    script, scratch = tmp_path / "host.py", tmp_path / "scratch"
    script.write_text(program)
    scratch.mkdir()
    variables = environment(tmp_path / "data", TMPDIR=str(scratch), PYTHONPATH=str(ROOT))
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, script], env=variables, text=True, **pipes)


@pytest.mark.slow
def test_a_program_that_hosts_the_app_is_not_run_again_by_the_workers(tmp_path):
    program = (
        "import sys, scorekeeper\n"
        "print(scorekeeper.create_app().test_client().get('/sheet.pdf').mimetype)\n"
        "print('weasyprint' in sys.modules)\n"
    )
    with host(tmp_path, program) as parent:
        assert parent.communicate(timeout=120) == ("application/pdf\nFalse\n", "")
    assert not list((tmp_path / "scratch").iterdir())


@linux_only
@pytest.mark.slow
def test_a_killed_parent_leaves_no_process_and_no_file_even_in_mid_job(tmp_path):
    program = (
        "import functools, pathlib, tests.jobs\n"
        "from scorekeeper import workers\n"
        "workers.scratch_file().write_text('an upload')\n"
        f"workers.run(functools.partial(tests.jobs.spin, pathlib.Path({str(tmp_path)!r})))\n"
    )
    with host(tmp_path, program) as parent:
        wait_for(lambda: holders(tmp_path))
        parent.kill()
        # Its children share its output, which closes only when the last of them has ended.
        parent.communicate(timeout=60)
    assert not list((tmp_path / "scratch").iterdir())
