"""The system's Chromium, with every name but ours leading nowhere."""

import os
import shutil
import sys
from typing import Any

HOST = "table.test"
"""Not localhost, which browsers treat as secure, and which would hide what plain HTTP lacks."""
_NAMES = (
    # First, since it opens no window for each phone, and so runs the tests a third quicker.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def executable() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options() -> dict[str, Any]:
    assert executable(), "Chromium is missing: run scripts/test, or set CHROMIUM to its path."
    rules = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": executable(),
        "args": [
            f"--host-resolver-rules={rules}",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
        ],
    }


if __name__ == "__main__":
    sys.exit(executable() is None)
