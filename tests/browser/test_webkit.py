"""The main job, in the engine that iPhones use."""

import os
import re

import pytest

from tests.serving import run
from tests.webkit import IS_INSTALLED, MISSING, webkit
from tests.webkit_unattended import unattended

pytestmark = pytest.mark.skipif(not IS_INSTALLED and not os.environ.get("CI"), reason=MISSING)

ROUNDS = [
    {"Zoé": "7 7 7 A 2 3 K K 5", "Marc": "4 5 6 Q Q Q * 2 9"},
    {"Zoé": "J 8 A 3 3 3 K 2 2", "Marc": "9 9 9 A A K 10 4 *"},
]
"""Each hand as it is tapped, down each column."""
TOTALS = [11 + 23, 21 + 11]


def test_two_rounds_for_two(server, tmp_path):
    with webkit(server.port, tmp_path) as phone:
        phone.open("/")
        assert phone.evaluate("return isSecureContext") is False
        phone.tap('a[href$="/new"]')
        phone.fill("[name=name-0]", "Zoé")
        phone.fill("[name=name-1]", "Marc")
        phone.tap(".thumb .main")
        for hands in ROUNDS:
            phone.tap("#board:not(.arriving) #enter")
            for name, keys in hands.items():
                phone.sees("#who-name", name)
                phone.press(keys)
                phone.tap("#save")
        phone.sees(".standings b.total", *map(str, sorted(TOTALS)))
        phone.sees("#outbox .sent span", "Marc: 11")
        key = re.search(r"/g/(\w+)", phone.evaluate("return location.pathname"))[1]
    assert [player["total"] for player in server.game(key)["players"]] == TOTALS


def test_no_hand_is_lost_with_the_connection_to_indexeddb(instance, tmp_path):
    """In the pocket edition, where no server could bring a hand back."""

    def play(*rounds):
        for scores in rounds:
            phone.tap("#board:not(.arriving) #enter")
            for name, points in zip(("Zoé", "Marc"), scores, strict=True):
                phone.sees("#who-name", name)
                phone.tap(f'[data-key="{points}"]', "#save")
            phone.sees("#board", "Zoé")

    assert run(instance, "site", tmp_path / "site").returncode == 0
    with unattended(tmp_path / "site", tmp_path) as phone:
        phone.tap('a[href$="/new"]')
        phone.fill("[name=name-0]", "Zoé")
        phone.fill("[name=name-1]", "Marc")
        phone.tap(".thumb .main", "#board:not(.arriving) #enter", "#mode", "#to-board")
        play((1, 2))
        for scores in ((3, 4), (5, 6)):
            phone.lose_storage()
            play(scores)
        phone.reload()
        phone.sees("#standing-1 .total", "9")
        phone.sees("#standing-2 .total", "12")
