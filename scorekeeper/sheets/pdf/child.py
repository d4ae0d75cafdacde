"""How to start a second Python that sees the same packages as this one."""

import os
import sys
from pathlib import Path

_MAC_LIBRARIES = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")


def python_running(module: str) -> list[str]:
    # -P keeps a stray file in the current folder from being imported in place of a package.
    return [sys.executable, "-P", "-m", module]


def child_environment() -> dict[str, str]:
    environment = dict(os.environ)
    environment["PYTHONPATH"] = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    if sys.platform == "darwin":
        # Only Homebrew's own Python looks in Homebrew's folder by itself.
        environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", os.pathsep.join(_MAC_LIBRARIES))
    return environment
