import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from dataclasses import replace

import pytest

from scorekeeper.sheets.pdf.child import child_environment
from scorekeeper.sheets.pdf.pango import install_advice, pango_is_installed
from scorekeeper.sheets.pdf.printer import PangoMissing, Printer, PrinterBusy, RenderFailed
from scorekeeper.sheets.sheet import blank_sheet, game_sheet
from scorekeeper.translations import say
from tests.pdfs import fonts_of, prose_of, without_pango
from tests.sheets.examples import evening

SMALL = blank_sheet(players=2, rounds=1)
OTHER = blank_sheet(players=2, rounds=2)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="freezes a process by a signal")


@pytest.fixture
def printer():
    with closing(Printer(queue_size=2)) as one:
        yield one


def test_blank_sheets_are_kept_and_games_are_not(printer):
    assert printer.cached(SMALL) is None
    assert printer.worker_id is None
    pdf = printer.pdf(SMALL)
    game = game_sheet(evening(), paper="a4", language="en")
    printer.pdf(game)
    printer.close()
    assert printer.cached(game) is None
    assert printer.pdf(blank_sheet(players="2", rounds="1")) is pdf
    assert printer.worker_id is None


def test_a_full_cache_forgets_the_sheet_least_recently_used(render):
    third = blank_sheet(players=2, rounds=3)
    with closing(Printer(cache_bytes=int(len(render(OTHER)) * 2.5))) as printer:
        for sheet in (SMALL, OTHER, SMALL, third):
            printer.pdf(sheet)
        assert [bool(printer.cached(one)) for one in (SMALL, OTHER, third)] == [True, False, True]


@posix_only
def test_a_full_queue_refuses_and_a_dead_worker_costs_one_request(printer):
    printer.pdf(SMALL)
    frozen = printer.worker_id
    os.kill(frozen, signal.SIGSTOP)
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(printer.pdf, blank_sheet(rounds=rounds)) for rounds in (1, 2, 3)]
        assert isinstance(next(as_completed(asked)).exception(), PrinterBusy)
        assert printer.pdf(SMALL).startswith(b"%PDF")
        time.sleep(0.2)  # lets the first in the queue hand its sheet over
        os.kill(frozen, signal.SIGKILL)
    outcomes = {type(one.exception() or one.result()) for one in asked}
    assert outcomes == {PrinterBusy, RenderFailed, bytes}


@posix_only
def test_a_worker_that_hangs_is_replaced(printer):
    printer.pdf(SMALL)
    frozen, usual_limit = printer.worker_id, printer.time_limit
    os.kill(frozen, signal.SIGSTOP)
    printer.time_limit = 0.2
    with pytest.raises(RenderFailed) as refusal:
        printer.pdf(OTHER)
    assert "more than 0.2 seconds" in say(refusal.value.message)
    with pytest.raises(ProcessLookupError):
        os.kill(frozen, 0)
    printer.time_limit = usual_limit
    assert printer.pdf(OTHER).startswith(b"%PDF")


def test_a_sheet_that_breaks_the_renderer_is_refused_and_logged(warm_printer, caplog):
    with pytest.raises(RenderFailed):
        warm_printer.pdf(replace(SMALL, paper="papyrus"))
    assert "papyrus" in caplog.text
    assert warm_printer.pdf(blank_sheet(players=3, rounds=1)).startswith(b"%PDF")


def test_the_renderer_s_warnings_are_logged(warm_printer, caplog):
    warm_printer.pdf(blank_sheet(names=["in no font: \U000e0fff\U0003fffd"]))
    assert ".notdef" in caplog.text


def test_the_worker_ends_with_a_killed_parent_that_never_imported_weasyprint(tmp_path):
    host = tmp_path / "host.py"
    host.write_text(
        "import sys\n"
        "from scorekeeper.sheets.pdf.printer import Printer\n"
        "from scorekeeper.sheets.sheet import blank_sheet\n"
        "printer = Printer()\n"
        "printer.pdf(blank_sheet())\n"
        "print('weasyprint' in sys.modules, flush=True)\n"
        "input()\n"
    )
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = child_environment() | {"TMPDIR": str(scratch)}
    with subprocess.Popen([sys.executable, host], env=environment, **pipes) as parent:
        assert parent.stdout.readline().strip() == b"False"
        assert list(scratch.iterdir())
        parent.kill()
        # The worker shares the parent's standard error, which closes only when both have ended.
        assert parent.communicate(timeout=60) == (b"", b"")
    assert not list(scratch.iterdir())


def test_without_pango_the_refusal_says_what_to_install(printer, tmp_path, monkeypatch):
    assert pango_is_installed()
    for name, value in without_pango(tmp_path).items():
        monkeypatch.setenv(name, value)
    assert not pango_is_installed()
    with pytest.raises(PangoMissing) as refusal:
        printer.pdf(SMALL)
    assert "install Pango: sudo " in say(refusal.value.message)


@pytest.mark.parametrize(
    ("platform", "command"),
    [("darwin", "brew install pango"), ("win32", "-S mingw-w64-ucrt-x86_64-pango")],
)
def test_each_system_gets_its_own_command(platform, command):
    assert command in say(install_advice(platform))


def test_a_machine_with_no_fonts_prints_a_game(printer, tmp_path, monkeypatch, caplog):
    no_fonts = tmp_path / "fonts.conf"
    no_fonts.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(no_fonts))
    pdf = printer.pdf(game_sheet(evening(), paper="a4", language="fr"))
    assert "★ 4 D" in prose_of(pdf)
    assert set(fonts_of(pdf)) == {"Scorecard", "Scorecard-Bold", "Scorecard-Grid"}
    assert not caplog.records
