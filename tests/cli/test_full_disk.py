"""The data folder on a small disk of its own, filled to the last byte, with the server stopped."""

import shlex
import shutil
import subprocess

import pytest

from tests.serving import SCOREKEEPER, environment, run

_OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
_SCRIPT = """
mount -t tmpfs -o size=2m tmpfs full && cp -r instance full/ || exit
when_full() {{
  rm -f full/instance/*-shm
  cat /dev/zero >> full/filler
  timeout 60 {scorekeeper} "$@"
}}
when_full backup rescued/scorekeeper.sqlite3
when_full export --format json -o rescued.json
when_full backup full/copy.sqlite3 2> backup.txt
when_full serve --host 127.0.0.1 --port 0 2> serve.txt
ls full > left.txt
"""


def test_the_games_can_be_rescued_from_a_full_disk(server, tmp_path):
    if not shutil.which("unshare") or subprocess.run([*_OWN_MOUNTS, "true"]).returncode:
        pytest.skip("this system does not let a test mount a disk")
    server.new_game(rounds=[["7 A K / 7 2 K / 7 3 K", 12]])
    server.kill()
    for folder in ("full", "rescued"):
        (tmp_path / folder).mkdir()
    ran = subprocess.run(
        [*_OWN_MOUNTS, "sh", "-c", _SCRIPT.format(scorekeeper=shlex.join(SCOREKEEPER))],
        env=environment(tmp_path / "full" / "instance"),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "Error" not in ran.stderr
    original = run(server.instance, "export").stdout
    assert "Zoé" in original
    assert run(tmp_path / "rescued", "export").stdout == original
    assert "7 A K" in (tmp_path / "rescued.json").read_text("utf-8")
    assert "disk is full" in (tmp_path / "backup.txt").read_text("utf-8")
    assert "may be full (No space left on device)" in (tmp_path / "serve.txt").read_text("utf-8")
    assert (tmp_path / "left.txt").read_text("utf-8").split() == ["filler", "instance"]
