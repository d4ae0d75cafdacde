"""Jobs for the workers, which can only be given functions that they can import."""

import os
import sys
import time
from pathlib import Path

from scorekeeper.translations import _


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


def hold(folder: Path):
    """Say which process this is, and keep it until the folder has a file named `go`."""
    (folder / f"{os.getpid()}.pid").touch()
    wait_for((folder / "go").exists, 120)


def holders(folder: Path):
    return [int(path.stem) for path in folder.glob("*.pid")]


def spin(folder: Path):
    (folder / f"{os.getpid()}.pid").touch()
    while True:
        pass


def take_memory(megabytes):
    return len(bytearray(megabytes << 20))


def greeting():
    return _("History"), "flask" in sys.modules
