import re
from pathlib import Path

from tests.exchange.files import exported, read, totals

PAGE = Path(__file__).parents[2] / "docs" / "files.md"


def test_the_examples_in_the_reference_are_true():
    examples = re.findall(r"```\w+\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    from_json, from_csv, across, down = (read(one.encode()).games[0].game for one in examples)
    assert from_json == from_csv
    assert exported("csv", from_json).decode("utf-8-sig").splitlines() == examples[1].splitlines()
    assert across == down
    assert totals(across) == {"Zoé": 27, "Marc": 21, "Inès": 12}
