"""The main job, in the engine that iPhones use."""

import os
import re

import pytest

from tests.webkit import IS_INSTALLED, MISSING, webkit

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
        phone.sees("tfoot td", *map(str, TOTALS))
        phone.sees("#outbox", "sent")
        key = re.search(r"/g/(\w+)", phone.evaluate("return location.pathname"))[1]
    assert [player["total"] for player in server.game(key)["players"]] == TOTALS
