"""Whatever the layout, a history is read equal or asked about, and never misread."""

import json
from pathlib import Path

import pytest
from hypothesis import given, note, settings

from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game.tally import tally_of
from tests.exchange.files import asked, read, totals
from tests.exchange.histories import written_histories

SAMPLES = Path(__file__).parents[1] / "data" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
ANSWERS = {
    "running-totals.csv": {"numbers": "running"},
    "blocks-without-headings.csv": {"games": "blocks"},
    "a-player-called-day.csv": {"column:Day": "player"},
    "year-first.csv": {"dates": "year-first"},
    "late-and-early.csv": {"gaps": "away"},
}


def scores_of(game):
    hands = sorted(game.hands.items())
    return {
        player.name: [hand.points for (_, seat), hand in hands if seat == player.seat]
        for player in game.players
    }


def readings(data, answers):
    """The games that each way of answering the file's questions leads to."""
    contents = read_file(data, answers)
    for question in contents.questions.open[:1]:
        for value in question.offered:
            yield from readings(data, answers | {question.key: value})
        return
    yield [(one.game.date if one.dated else None, scores_of(one.game)) for one in contents.games]


@settings(max_examples=250, deadline=None)
@given(written=written_histories())
def test_a_history_is_read_equal_or_asked_about(written):
    note(written.data)
    assert written.games in readings(written.data, {"encoding": written.encoding})


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_games(name):
    data, answers = (SAMPLES / name).read_bytes(), ANSWERS.get(name, {})
    assert asked(data) == list(answers)
    games = read(data, **answers).games
    assert all(tally_of(one.game).winners for one in games)
    found = [
        ({"date": str(one.game.date)} if one.dated else {}) | {"totals": totals(one.game)}
        for one in games
    ]
    assert found == EXPECTED[name]
