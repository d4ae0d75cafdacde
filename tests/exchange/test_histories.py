"""Whatever the layout, a history is read equal or asked about, and never misread."""

import json
import random
from pathlib import Path

import pytest

from scorekeeper.exchange.reading import read_file
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.translations import say
from tests.exchange.files import asked, read, refusal, said, totals
from tests.exchange.histories import LAYOUTS, written_history

SAMPLES = Path(__file__).parents[1] / "data" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
ANSWERS = {
    "running-totals.csv": {"numbers": "running"},
    "blocks-without-headings.csv": {"games": "blocks"},
    "a-player-called-day.csv": {"column:Day": "player"},
    "year-first.csv": {"dates": "year-first"},
    "two-totals-a-day.csv": {"numbers": "final"},
    "sessions-no-longer-numbered.csv": {"games": "marks"},
    "hands-no-longer-numbered.csv": {"gaps": "zero"},
    "a-hidden-tab.xlsx": {"table:2022-03-05 old": "skip"},
}


def scores_of(game):
    hands = sorted(game.hands.items())
    return {
        player.name: [hand.points for (_, seat), hand in hands if seat == player.seat]
        for player in game.players
    }


def readings(data, answers):
    """The games that each way of answering the file's questions leads to, shortest way first."""
    ways = [answers]
    for way in ways:
        contents = read_file(data, way)
        for question in contents.questions.open[:1]:
            ways += (way | {question.key: value} for value in question.offered)
        if not contents.questions.open and not contents.problem:
            games = contents.games
            yield [(one.game.date if one.dated else None, scores_of(one.game)) for one in games]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_history_is_read_equal_or_asked_about(layout):
    for seed in range(25):
        written = written_history(random.Random(f"{layout} {seed}"), layout)
        assert written.games in readings(written.data, {"encoding": written.encoding}), written.data


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name].get("games")])
def test_a_sample_gives_its_games(name):
    data, answers = (SAMPLES / name).read_bytes(), ANSWERS.get(name, {})
    assert asked(data) == list(answers)
    assert EXPECTED[name].get("may_ask") or not answers
    contents = read(data, **answers)
    games = contents.games
    assert all(warning.endswith("is not counted.") for warning in said(contents))
    assert all(tally_of(one.game).winners for one in games)
    found = [
        ({"date": str(one.game.date)} if one.dated else {}) | {"totals": totals(one.game)}
        for one in games
    ]
    assert found == EXPECTED[name]["games"]


def test_a_late_arrival_and_a_leaver_are_asked_about():
    data = (SAMPLES / "late-and-early.csv").read_bytes()
    assert asked(data) == ["gaps"]
    game = read(data, gaps="away").games[0].game
    assert totals(game) == {"Ada": 21, "Ben": 42, "Cléo": 30, "Dov": 11}
    assert [one.name for one in tally_of(game).winners] == ["Ada"]


def test_an_unused_pad_is_no_game():
    assert refusal((SAMPLES / "an-unused-pad.xlsx").read_bytes()).startswith("No score table")


def test_error_cells_are_named_before_a_shorter_game_is_stored():
    data = (SAMPLES / "errors-in-the-last-round.xlsx").read_bytes()
    (question,) = read_file(data).questions.open
    assert "B5, C5 and D5 show errors, such as “#VALUE!”" in say(question.text)
    assert read(data, errors="empty").games[0].game.rounds_begun == 3
    assert "#VALUE!" in say(read_file(data, {"errors": "stop"}).problem.message)
