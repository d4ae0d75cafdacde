from collections import Counter
from itertools import combinations

import pytest

from scorekeeper.golf.contest.draw import QUICK, THOROUGH, draw, table_count
from scorekeeper.golf.contest.rankings import Finish, Outcome, standings_of


def outcome(grid=(3, 3), **results):
    """Each result is a place and a total, made in one hand."""
    finishes = (Finish(name, place, total, 1, total) for name, (place, total) in results.items())
    return Outcome(grid, tuple(finishes))


def table(ranking, *outcomes, people=()):
    return [(one.name, one.place, one.shown) for one in standings_of(ranking, people, outcomes)]


def test_each_ranking_of_the_same_two_games():
    games = (
        outcome(Ada=(1, 10), Ben=(1, 10), Cy=(3, 30), Di=(None, 2)),
        outcome(Cy=(1, -4), Ada=(2, 12), Di=(None, 1), Ed=(None, 0)),
    )
    assert table("wins", *games, people=["Flo"]) == [
        ("Ben", 1, 1), ("Ada", 2, 1), ("Cy", 3, 1), ("Ed", 4, 0), ("Di", 5, 0), ("Flo", None, None)
    ]  # fmt: skip
    assert table("places", *games) == [
        ("Ada", 1, 150), ("Cy", 2, 133.3), ("Ben", 3, 83.3), ("Ed", 4, 16.7), ("Di", 5, 16.7)
    ]  # fmt: skip
    assert table("total", *games) == [
        ("Ada", 1, 22), ("Cy", 2, 26), ("Ben", 3, 10), ("Ed", 4, 0), ("Di", 5, 0)
    ]  # fmt: skip


def test_three_thirds_are_exactly_one_win_and_the_level_share_a_place():
    third = outcome(None, X=(1, 0), Y=(2, 0), Ada=(3, 0), Z=(4, 0))
    won = outcome(None, ben=(1, 0), Z=(2, 0))
    assert table("places", third, third, third, won, people=["Ben"])[2:] == [
        ("Ben", 3, 100), ("Ada", 3, 100), ("Z", 5, 0)
    ]  # fmt: skip


def test_only_the_commonest_grid_breaks_a_tie():
    nine, four = outcome(Ada=(1, 9), Cy=(2, 20), Di=(3, 21)), outcome((2, 2), Ben=(1, 0), Cy=(2, 1))
    assert [line[:2] for line in table("wins", four, nine)[:2]] == [("Ada", 1), ("Ben", 2)]


def meetings(people, count, draws, seed, effort):
    names, tables = [f"p{number}" for number in range(people)], []
    for number in range(draws):
        seated = draw(names, count, tables, 10 * seed + number, effort).tables
        assert sorted(name for one in seated for name in one) == sorted(names)
        assert len(seated) == count and max(map(len, seated)) - min(map(len, seated)) <= 1
        tables += seated
    return Counter(pair for one in tables for pair in combinations(sorted(one), 2))


@pytest.mark.parametrize(("people", "count", "draws"), [(22, 5, 3), (32, 8, 5), (200, 50, 2)])
def test_nobody_meets_twice(people, count, draws):
    for seed in range(10):
        assert set(meetings(people, count, draws, seed, QUICK).values()) == {1}


def test_repeats_that_cannot_be_avoided_are_spread():
    assert set(meetings(4, 2, 6, 0, THOROUGH // 10).values()) == {2}
    assert max(meetings(8, 2, 4, 0, THOROUGH // 10).values()) <= 3


def test_tables_are_as_near_to_four_people_as_can_be():
    for people in range(2, 60):
        nearest = min(range(1, people), key=lambda count: abs(people / count - 4))
        assert table_count(people) == nearest
