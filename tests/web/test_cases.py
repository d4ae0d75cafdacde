"""The worked hands and games, through the API."""

import json
from pathlib import Path

import pytest

from tests.visitor import new_game, put, totals

DATA = Path(__file__).parent.parent / "data"
FILES = [json.loads((DATA / f"{name}-cases.json").read_bytes()) for name in ("scoring", "more")]


def each(kind):
    cases = [case for file in FILES for case in file[kind]]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@each("hands")
def test_a_hand(api, case):
    working = api.post("/api/score", json={"cards": case["cards"], "rules": case["rules"]}).json
    assert working["points"] == case["points"]
    bonuses = sum(bonus["points"] for bonus in working["bonuses"])
    assert sum(working["card_points"]) == sum(working["column_points"]) == case["points"] - bonuses
    saved = put(api, new_game(api, **case["rules"]), 1, 1, case["cards"]).json
    assert saved["rounds"][0]["hands"][0]["score"] == case["points"]


@each("games")
def test_a_game(api, case):
    key, names, number = new_game(api, case["players"], **case["rules"]), [*case["players"]], 0
    for step in case["steps"]:
        if "join" in step:
            body = {"name": step["join"], "carry": step["carry"]}
            assert api.post(f"/api/games/{key}/players", json=body).status_code == 201
            names.append(step["join"])
        elif "leave" in step:
            path = f"/api/games/{key}/players/{names.index(step['leave']) + 1}"
            assert api.patch(path, json={"left": True}).status_code == 200
        else:
            number += 1
            for name in step.get("sat_out", []):
                path = f"/api/games/{key}/rounds/{number}/hands/{names.index(name) + 1}"
                assert api.put(path, json={"sat_out": True}).status_code == 200
            for name, hand in step["hands"].items():
                extras = {
                    "went_out": step.get("went_out") == name,
                    "adjustment": step.get("adjustments", {}).get(name, 0),
                }
                assert (
                    put(api, key, number, names.index(name) + 1, hand, **extras).status_code == 200
                )
    game = api.get(f"/api/games/{key}").json
    places = [player["place"] for player in game["players"]]
    assert {"totals": totals(game), "places": places, "status": game["status"]} == case["expect"]
