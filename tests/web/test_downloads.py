"""Exports from the real server, asked for as a browser asks."""

import json

import pytest


@pytest.mark.parametrize("address", ["/g/{key}/export.json", "/history/export.json"])
def test_a_json_export_reaches_a_browser_that_accepts_gzip(server, address):
    key = server.new_game(rounds=[["7 A K / 7 2 K / 7 3 K"] * 2] * 9)
    sent = {"Accept-Encoding": "gzip, deflate", "Cookie": f"scorebook={server.book_key}"}
    status, _, text = server.fetch("GET", address.format(key=key), headers=sent)
    assert status == 200
    assert len(json.loads(text)["games"][0]["hands"]) == 18
