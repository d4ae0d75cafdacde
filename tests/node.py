"""Running the phone's own scripts in Node, from tests/js/driven."""

import json
import subprocess
from pathlib import Path


def in_node(script, given):
    """What `script` prints as JSON, when it is given `given` as JSON."""
    path = Path(__file__).parent / "js" / "driven" / script
    result = subprocess.run(
        ["node", path], input=json.dumps(given), capture_output=True, encoding="utf-8", timeout=300
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)
