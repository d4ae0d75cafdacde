import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import run

SAMPLES = Path(__file__).parent.parent / "data/samples"


def test_without_a_terminal_a_question_names_its_flag_and_stores_nothing(instance):
    file = SAMPLES / "year-first.csv"
    refused = run(instance, "import", file)
    assert refused.returncode == 1
    assert "“19-08-03”" in refused.stderr
    assert "--answer dates=year-first  August 3, 2019" in refused.stderr
    shown = run(instance, "import", file, "--answer", "dates=year-first", "--preview").stdout
    assert "--answer column:Ada=player" in shown and "Ada wins! · Ada 21, Cléo 30" in shown
    assert run(instance, "import", file, "--answer", "dates=year-first").stdout == "1 game added.\n"
    assert run(instance, "export").stdout.count(",2019-08-03,") == 9
    assert run(instance, "import", "--undo").stdout == "year-first.csv: The import is undone.\n"
    assert run(instance, "export").stdout.count("\n") == 1


def test_the_date_flag_settles_one_game_whose_date_is_ambiguous(instance):
    run(instance, "import", SAMPLES / "year-first.csv", "--date", "2019-08-03")
    assert run(instance, "export").stdout.count(",2019-08-03,") == 9


def test_a_terminal_is_asked(instance):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, b"1\n2019-08-03\n")
    asked = subprocess.run(
        [sys.executable, "-m", "scorekeeper", "import", SAMPLES / "running-totals.csv"],
        stdin=terminal,
        env=os.environ | {"SCOREKEEPER_INSTANCE": str(instance), "LC_ALL": "C.UTF-8"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    os.close(keyboard)
    os.close(terminal)
    assert "What are the numbers?\n  1. The totals so far" in asked.stderr
    assert ",2019-08-03,8,Ada,,6,0,6,39," in run(instance, "export").stdout
