import pickle

import pytest

from scorekeeper.golf.messages import Invalid
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.sheets.sheet import blank_sheet, file_name, game_sheet, paper_for
from tests.sheets.examples import evening


@pytest.mark.parametrize(
    ("choices", "names"),
    [
        ({}, ("",) * 6),
        ({"players": " 3 "}, ("", "", "")),
        ({"names": [" Zoé ", "Marc", "Inès"]}, ("Zoé", "Marc", "Inès")),
        ({"names": ["Zoé"]}, ("Zoé", "")),
        ({"names": ["Zoé", "", "Inès"], "players": 4}, ("Zoé", "", "Inès", "")),
        ({"names": ["Zoé", "Marc", "", " "], "players": 2}, ("Zoé", "Marc")),
        ({"names": ["", ""], "players": ""}, ("",) * 6),
    ],
)
def test_seats_follow_the_names_and_the_number_of_players(choices, names):
    assert blank_sheet(**choices).names == names


@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ({"kind": "game"}, "kind"),
        ({"paper": "a3"}, "paper"),
        ({"language": "de"}, "lang"),
        ({"letters": "de"}, "letters"),
        ({"players": 1}, "players"),
        ({"players": 25}, "players"),
        ({"players": "six"}, "players"),
        ({"players": True}, "players"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": "100"}, "rounds"),
        ({"rounds": 2.5}, "rounds"),
        ({"names": ["a", "b", "c"], "players": 2}, "players"),
        ({"names": [f"p{seat}" for seat in range(30)]}, "players"),
        ({"names": ["Zoé", "ZOÉ"]}, "name-2"),
        ({"names": ["x" * 41]}, "name-1"),
        ({"names": ["Zoé", "a\x00b"]}, "name-2"),
    ],
)
def test_a_bad_choice_is_refused_by_name(choices, field):
    with pytest.raises(Invalid) as refusal:
        blank_sheet(**choices)
    assert refusal.value.field == field


def test_rounds_come_from_the_rules_unless_chosen():
    assert blank_sheet(rules=read_rules({"rounds": 4})).rounds == 4
    assert blank_sheet(rules=read_rules({"limit": 100})).rounds == 18
    assert blank_sheet(rules=read_rules({"limit": 100}), rounds=5).rules.limit == 100


def test_sheets_survive_the_trip_to_the_worker():
    for sheet in (blank_sheet(names=["Zoé"]), game_sheet(evening(), paper="a4", language="fr")):
        assert pickle.loads(pickle.dumps(sheet)) == sheet


def test_file_names_are_plain_and_in_the_language_of_the_sheet():
    assert file_name(blank_sheet()) == "golf-score-sheet.pdf"
    assert file_name(blank_sheet(kind="rules", language="fr")) == "golf-regles-du-jeu.pdf"
    game = game_sheet(evening(), paper="a4", language="en")
    assert file_name(game) == "golf-game-scores-2026-07-31.pdf"


@pytest.mark.parametrize(
    ("region", "paper"), [("CA", "letter"), ("us", "letter"), ("FR", "a4"), (None, "a4")]
)
def test_paper_follows_the_region(region, paper):
    assert paper_for(region) == paper
