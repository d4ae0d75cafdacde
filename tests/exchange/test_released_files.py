"""Exports of the first release, as written and as LibreOffice saved them again, must open."""

from pathlib import Path

import pytest

from scorekeeper.exchange.reading import read_file
from tests.exchange.released import GAMES

SAVED = Path(__file__).parent / "saved"


@pytest.mark.parametrize(
    "path", [*SAVED.glob("export*"), *SAVED.glob("resaved*")], ids=lambda path: path.name
)
def test_a_released_file_gives_its_games(path):
    reading = read_file(path.read_bytes())
    assert [incoming.game for incoming in reading.games] == GAMES
    assert all(one.is_same_as(game) for one, game in zip(reading.games, GAMES, strict=True))
    assert reading.warnings == []


def test_the_json_carries_merged_names():
    assert read_file((SAVED / "export.json").read_bytes()).merged_names == {"JF": "Jean-François"}
