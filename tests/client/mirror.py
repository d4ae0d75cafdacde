"""Asking the phone's scorer, and games in the form that it holds them."""

import json
from dataclasses import asdict

from scorekeeper.client.declarations import declarations
from scorekeeper.client.files import static_files
from scorekeeper.golf.hand.cards import write_cards
from scorekeeper.golf.rules.plain_data import write_rules
from tests.node import in_node


def phones(kind, cases, language="en"):
    """The phone's answer to each case."""
    words = {} if language == "en" else json.loads(static_files()[f"words/{language}.json"]())
    given = {"declarations": declarations(), "language": language, "words": words}
    return in_node("mirror.js", {"kind": kind, "cases": cases, **given})


def assert_agree(kind, cases, expected, language="en"):
    answers = phones(kind, cases, language)
    for case, answer, wanted in zip(cases, answers, json.loads(json.dumps(expected)), strict=True):
        assert answer == wanted, case


def as_on_a_phone(game):
    def written(hand):
        numbers = {"points": hand.points, "adjustment": hand.adjustment}
        marks = {"went_out": hand.went_out, "sat_out": hand.sat_out}
        return {"cards": hand.cards and write_cards(hand.cards), **numbers, **marks}

    return {
        "id": game.id,
        "date": game.date.isoformat(),
        "rules": write_rules(game.rules),
        "players": list(map(asdict, game.players)),
        "order": list(game.order),
        "hands": {"{}/{}".format(*spot): written(hand) for spot, hand in game.hands.items()},
        "revisions": {"{}/{}".format(*spot): count for spot, count in game.revisions.items()},
        "first_dealer": game.first_dealer,
        "last_round": game.last_round,
        "note": game.note,
        "totals_only": game.totals_only,
    }
