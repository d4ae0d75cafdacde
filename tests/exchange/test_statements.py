"""What is said back about a file, and what its own words are held against."""

import pytest

from scorekeeper.exchange.reading import read_file
from scorekeeper.importing.plan import plan_import
from scorekeeper.importing.preview import preview_of
from scorekeeper.importing.statements import statements_of
from scorekeeper.translations import say
from tests.exchange.files import asked, read, saying, stated, totals, workbook

POINTS = [["Round", "Ada", "Ben"], [1, 12, 4], [2, 7, 17], [3, 30, 1]]
RUNNING = [["Round", "Ada", "Ben"], [1, 8, 3], [2, 19, 16], [3, 27, 24], [4, 39, 31], [5, 50, 44]]


def test_a_question_about_one_tab_names_it_and_shows_it(database):
    contents = read_file(workbook(March=POINTS, April=RUNNING))
    ((question, excerpt),) = preview_of(database, plan_import(database, None, contents)).asking
    assert say(question.text) == "Tab “April”: What are the numbers?"
    assert (excerpt.tab, excerpt.rows[-1].cells) == ("April", ["5", "50", "44"])


def test_tabs_are_named_and_shown_only_where_they_differ():
    contents = read(workbook(March=POINTS, April=RUNNING), **{"numbers:April": "running"})
    assert stated(contents)[1:4] == [
        "Each row is a round.",
        "Tab “March”: The numbers are the points of each round. Ada: 12 + 7 + 30 = 49",
        "Tab “April”: The numbers are running totals. "
        "Ada: 8 → 19 → 27 → 39 → 50 gives 8 + 11 + 8 + 12 + 11 = 50",
    ]
    assert [one.excerpt.tab for one in statements_of(contents) if one.excerpt] == ["March", "April"]


def test_no_may_be_said_of_one_tab():
    data = workbook(March=POINTS, April=RUNNING[:3])
    games = saying(data, "Tab “April”: The numbers are running totals.").games
    assert [totals(one.game)["Ada"] for one in games] == [49, 19]


def test_games_that_the_highest_total_wins_are_refused():
    problem = read_file(workbook(March=POINTS), {"winner": "highest"}).problem
    assert "would get the wrong winners" in say(problem.message)


@pytest.mark.parametrize("rounds", [("Round,", "1,", "2,", "3,", "4,"), ("",) * 5])
def test_a_blank_line_in_a_dated_game_asks_one_question_at_most_and_keeps_it_whole(rounds):
    text = "Date,{}Ada,Ben\n2022-03-05,{}12,4\n,{}7,17\n\n,{}30,1\n,{}2,9".format(*rounds)
    assert asked(text) == ([] if rounds[0] else ["games"])
    assert [totals(one.game) for one in read_file(text.encode()).games] == [{"Ada": 51, "Ben": 31}]


def test_a_label_that_says_total_is_never_a_game_unasked():
    text = "Date,Ada,Ben\n2023-07-15,44,81\n2023-08-05,90,57\nTotal for the cabin,130,138"
    assert asked(text) == ["row:4"]
    assert len(read(text, **{"row:4": "ignored"}).games) == 2


def test_a_file_that_is_not_unicode_shows_its_names_as_read_and_may_be_corrected():
    """With one accent in it, the guess can be wrong."""
    data = "Round,Ada,Cléo\r\n1,14,17\r\n2,14,27".encode("cp1252")
    guessed = read_file(data)
    name = guessed.games[0].game.players[1].name
    assert sum(name in said for said in stated(guessed)) == 2
    assert totals(read(data, encoding="windows-1252").games[0].game) == {"Ada": 28, "Cléo": 44}
