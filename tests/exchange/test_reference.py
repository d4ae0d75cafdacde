import re
from pathlib import Path

from tests.exchange.files import exported, read, stated, totals

DOCS = Path(__file__).parents[2] / "docs"


def examples_in(name):
    return re.findall(r"```\w+\n(.*?)```", (DOCS / name).read_text(encoding="utf-8"), re.DOTALL)


def test_the_examples_of_exports_are_true():
    json, csv = examples_in("exports.md")
    game = read(json).games[0].game
    assert game == read(csv).games[0].game
    assert exported("csv", game).decode("utf-8-sig").splitlines() == csv.splitlines()


def test_the_examples_of_spreadsheets_are_true():
    across, down = map(read, examples_in("files.md"))
    assert across.games[0].game == down.games[0].game
    assert totals(across.games[0].game) == {"Zoé": 27, "Marc": 21, "Inès": 12}
    quoted = re.findall(r"^> - (.*)", (DOCS / "files.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert quoted == stated(across)
