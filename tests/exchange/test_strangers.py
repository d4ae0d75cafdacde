"""What is no player is asked about or one “No” away, and real players are not asked about."""

import random
from itertools import accumulate

import pytest

from tests.exchange.files import asked, read, saying, stated, totals, workbook

SCORES = {
    "Nora": [9, 10, 19, 34, 14, 18, -2, 2, 29],
    "Wes": [23, 13, 8, 5, 1, 17, 26, -4, 10],
    "Tilly": [4, 28, 11, 0, 22, 16, 7, 31, 12],
}
TOTALS = {name: sum(points) for name, points in SCORES.items()}
LIKE_SCORES = [12, 3, 21, 8, 27, 1, 14, 6, 19]
SWINGS = [max(points) - min(points) for points in zip(*SCORES.values(), strict=True)]


def table(columns, is_down=False):
    rows = [[title, *cells] for title, cells in ({"Round": range(1, 10)} | columns).items()]
    rows = rows if is_down else zip(*rows, strict=True)
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def assert_is_asked_and_left_out(text, key):
    assert asked(text) == [key]
    assert [totals(one.game) for one in read(text, **{key: "ignored"}).games] == [TOTALS]
    assert len(read(text, **{key: "player"}).games[0].game.players) == 4


@pytest.mark.parametrize("is_down", [False, True])
def test_an_unknown_word_is_named_among_the_players_and_can_be_taken_out(is_down):
    text = table(SCORES | {"Flips": LIKE_SCORES}, is_down)
    assert stated(read(text))[0] == "The players are Nora, Wes, Tilly and Flips."
    contents = saying(text, "“Flips” is not a player.")
    assert [totals(one.game) for one in contents.games] == [TOTALS]
    assert stated(contents)[0] == "The players are Nora, Wes and Tilly. Not counted: “Flips”."


@pytest.mark.parametrize(
    "numbers",
    [
        SWINGS,
        [*SWINGS[:2], 3, *SWINGS[3:]],
        [sorted(points)[1] for points in zip(*SCORES.values(), strict=True)],
    ],
)
def test_its_numbers_follow_from_the_others(numbers):
    assert_is_asked_and_left_out(table(SCORES | {"Swing": numbers}), "column:Swing")


def test_it_has_no_total_where_the_players_have_one():
    text = table(SCORES | {"Flips": LIKE_SCORES}) + "Total,{},{},{}".format(*TOTALS.values())
    assert_is_asked_and_left_out(text, "column:Flips")


def test_it_would_win_a_game_that_the_file_gives_to_another():
    text = table({"Winner": ["Wes"] * 9, "Flips": [n - 3 for n in LIKE_SCORES]} | SCORES)
    assert asked(text) == ["winner"]


def test_a_name_down_the_side_is_asked_about_once_for_all_its_rows():
    text = "Date,Name,Score\n" + "".join(
        f"2024-03-0{day},{name},{points[day] + 50}\n"
        for day in (1, 2, 3)
        for name, points in (SCORES | {"Minutes": LIKE_SCORES}).items()
    )
    assert asked(text) == ["name:Minutes"]
    games = read(text, **{"name:Minutes": "ignored"}).games
    assert [list(totals(one.game)) for one in games] == [list(SCORES)] * 3


@pytest.mark.parametrize("name", ["Kitty", "Line", "Marge", "Price"])
def test_a_player_whose_name_is_a_heading_does_not_vanish(name):
    assert_is_asked_and_left_out(table(SCORES | {name: LIKE_SCORES}), f"column:{name}")


@pytest.mark.parametrize(
    ("title", "numbers"),
    [
        ("Marge", SWINGS),
        ("Line", range(2, 11)),
        ("Total", [sum(points) for points in zip(*SCORES.values(), strict=True)]),
    ],
)
def test_the_same_headings_ask_nothing_over_bookkeeping(title, numbers):
    assert totals(read(table(SCORES | {title: numbers})).games[0].game) == TOTALS


@pytest.mark.parametrize("name", ["léo", "moi", "Les jumeaux", "Uncle bob"])
def test_a_name_without_its_capital_imports_with_no_question_as_in_the_first_release(name):
    game = read(table(SCORES | {name: LIKE_SCORES})).games[0].game
    assert totals(game) == TOTALS | {name: sum(LIKE_SCORES)}


@pytest.mark.parametrize("name", ["Marge", "Line", "Ludwig van B", "Jeanne d’Arc", "mamie"])
def test_a_name_down_the_side_asks_nothing(name):
    game = read(table(SCORES | {name: LIKE_SCORES}, is_down=True)).games[0].game
    assert totals(game) == TOTALS | {name: sum(LIKE_SCORES)}


def test_a_tab_of_other_things_is_not_taken_for_games():
    golf = [line.split(",") for line in table(SCORES).splitlines()]
    shopping = [["Week", "Chips", "Wine"], [1, 4, 12], [2, 6, 18], [3, 3, 9]]
    assert asked(workbook(Golf=golf, Shopping=shopping)) == ["table:Shopping"]


def test_a_short_game_of_running_totals_is_asked_about():
    assert asked("Hole,Pat,Lou,Kim\n1,8,3,12\n2,19,16,9\n3,17,24,21\n4,29,31,26") == ["numbers"]


def test_an_excused_member_did_not_play():
    games = read("Date;Hal;Ivy;Jo\n2024-03-05;61;48;exc.\n2024-03-12;Excusé;70;52").games
    assert [list(totals(one.game)) for one in games] == [["Hal", "Ivy"], ["Ivy", "Jo"]]


def test_ordinary_games_are_seldom_asked_about_and_running_totals_always():
    chance = random.Random(0)
    games = [
        {name: [round(chance.gauss(14, 10)) for _ in range(9)] for name in (*SCORES, "Bo")}
        for _ in range(60)
    ]
    assert sum(bool(asked(table(game, down))) for game in games for down in (False, True)) <= 2
    for game in games:
        running = {name: accumulate(points) for name, points in game.items()}
        assert "numbers" in asked(table(running))


@pytest.mark.parametrize(
    "text",
    [
        "papa;maman;léo;Mamie\n14;4;9;20\n-2;17;15;3",
        "Hole,Ann,Bob\n1,14,4\n2,-2,17\nTotal,12,21\nHole,Ann,Bob,Cy\n1,3,5,12\n2,8,19,0",
        "Date,Ann,Bob,Cy,Winner\n2024-03-05,61,88,63,Ann\n2024-03-12,90,72,,Bob",
    ],
)
def test_a_real_player_shows_no_sign(text):
    assert max(len(one.game.players) for one in read(text).games) >= 3
