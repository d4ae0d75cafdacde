"""Where the product's own files and the users' data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_INSTALLED = (_PACKAGE / "templates").is_dir()
_ROOT = _PACKAGE if _INSTALLED else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
READY_SHEETS = _ROOT / "docs" / "sheets"


def instance_folder() -> Path:
    if chosen := os.environ.get("SCOREKEEPER_INSTANCE"):
        return Path(os.path.expanduser(chosen)).resolve()  # noqa: PTH111 (it raises for ~nobody)
    if _INSTALLED:
        # Flask's default is inside the virtual environment, which uv and pipx delete on upgrade.
        return platformdirs.user_data_path("scorekeeper", appauthor=False)
    return _ROOT / "instance"
