import re

import pytest
from werkzeug.datastructures import MultiDict

from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.golf.rules.presets import PRESETS
from tests.visitor import text_of, totals

PAIR = "7 A K / 7 2 K / 3 3 K"


def submitted(page):
    """What a browser would send from this page's inputs."""
    sent = MultiDict()
    for tag in re.findall(r"<input[^>]*>", page):
        attributes = dict(re.findall(r'(\w+)="(.*?)"', tag))
        if attributes["type"] not in ("radio", "checkbox") or " checked" in tag:
            sent.add(attributes["name"], attributes.get("value", "").replace("&#34;", '"'))
    return sent


@pytest.mark.parametrize(
    "answer",
    [
        {"pairs": "yes"},
        {"match": "value"},
        {"line_rows": "yes"},
        {"line_diagonals": "yes"},
        {"line_squares": "yes"},
        {"line_columns": "no"},
        {"jokers_cancel": "yes"},
        {"value_2": "-2"},
        {"keeps_9": "y"},
        {"out_double": "yes"},
        {"out_penalty": "10"},
        {"out_bonus": "-5"},
        {"repeat_2": "-10"},
        {"rows": "2"},
    ],
    ids=str,
)
def test_an_answer_changes_the_score_of_its_own_hand(api, answer):
    def score_beside(query):
        page = api.get("/questions", query_string={"base": "classic", **query}).text
        question = next(
            part for part in page.split("<fieldset") if f'name="{next(iter(answer))}"' in part
        )
        return re.search(r'class="result">.*?<dd>(.*?)<', question)[1]

    assert score_beside(answer) != score_beside({})


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_chosen_without_javascript(visitor, preset):
    page = visitor.post("/new", {"name-0": "Zoé", "name-1": "Marc", "preset": preset})
    key = visitor.post("/new", submitted(page.text).to_dict()).request.path.split("/")[2]
    assert read_rules(visitor.game(key)["rules"]) == read_rules({"preset": preset})


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"rows": "2", "line_diagonals": "yes"}, "Diagonals need a square grid"),
        ({"decks": "7"}, "The number of decks must be a whole number from 1 to 6, not “7”"),
        ({"value_K": "lots"}, "The value of K must be"),
    ],
)
def test_a_wrong_answer_is_refused_by_name(visitor, database, answers, cause):
    page = visitor.post("/new", {"name-0": "Zoé", "name-1": "Marc", "base": "classic", **answers})
    assert (page.status_code, cause in text_of(page)) == (422, True)
    assert submitted(page.text).to_dict().items() >= answers.items()
    assert database.rows("SELECT * FROM games") == []


def test_a_change_in_mid_game_is_shown_first_then_applied(visitor):
    key = visitor.play(visitor.start(), [PAIR, 12])
    preview = visitor.post(f"/g/{key}/house-rules", base="classic", pairs="yes", preview="")
    assert "Zoé leads by 3" in text_of(preview) and "Zoé, round 1: 23 becomes 9" in text_of(preview)
    assert totals(visitor.game(key)) == [23, 12]
    visitor.post(f"/g/{key}/house-rules", submitted(preview.text).to_dict(), apply="")
    assert totals(visitor.game(key)) == [9, 12]
    assert "Two or three equal cards in a column cancel" in visitor.read(f"/g/{key}/rules")
    assert "A pair does not cancel" in visitor.read("/rules")


def test_a_change_that_the_cards_cannot_fit_says_why(visitor):
    key = visitor.play(visitor.start(), [PAIR, 12])
    page = visitor.post(f"/g/{key}/house-rules", base="classic", rows="2", preview="")
    assert (page.status_code, "Zoé in round 1 does not fit" in text_of(page)) == (422, True)
