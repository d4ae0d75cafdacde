from dataclasses import replace
from fractions import Fraction

from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.history.moments import moments_of
from scorekeeper.golf.history.people import People
from scorekeeper.golf.history.stats import season_of
from scorekeeper.golf.rules import CLASSIC
from scorekeeper.golf.rules.plain_data import preset_rules
from tests.generated import played

ONE_ROUND = replace(CLASSIC, rounds=1)
JOKERS_AND_SEVENS = "7 * A / 7 * 2 / 7 * 3"


def test_a_season():
    games = [
        played(["Zoé", "JF"], [[JOKERS_AND_SEVENS, 10]], ONE_ROUND),
        played(["zoé", "Jean-François", "Inès"], [[4, 4, 20]], ONE_ROUND),
        played(["Zoé", "Inès"], [[50, 1]]),
        played(["Zoé", "Inès"], [["K 5 7 / K 3 9", 1]], preset_rules("six-card")),
    ]
    season = season_of(games, People().merge("jf", "Jean-François"))
    ranked = [(place, one.name, one.wins, one.games) for place, one in season.ranked()]
    assert ranked == [(1, "Zoé", 2, 4), (2, "Jean-François", 1, 2), (3, "Inès", 0, 3)]
    zoe = season.records["zoé"]
    averages = {size: grid.average for size, grid in zoe.grids.items()}
    assert averages == {(3, 3): Fraction(-9 + 4 + 50, 3), (2, 3): 24}
    assert (zoe.grids[3, 3].best.score, zoe.cancelled_columns, zoe.triple_jokers) == (-9, 2, 1)
    assert zoe.rivals == {"jean-françois": {"ahead": 1, "level": 1}, "inès": {"ahead": 1}}


def test_equal_records_share_a_place():
    season = season_of([played(["A", "B", "C"], [[3, 3, 9]], ONE_ROUND)], People())
    assert [place for place, _ in season.ranked()] == [1, 1, 3]


def test_two_seats_of_one_game_stay_two_people():
    season = season_of([played(["JF", "Jean"], [[1, 2]], ONE_ROUND)], People({"JF": "Jean"}))
    assert {one.name: one.wins for one in season.records.values()} == {"JF": 1, "Jean": 0}


def test_merges_never_chain_or_loop():
    people = People().merge("A", "B").merge("B", "C").merge("C", "A")
    assert people.merged == {"A": "C", "B": "C"}
    assert people.separate("a").merged == {"B": "C"}


def test_a_games_moments():
    game = played(["Zoé", "Marc"], [[1, 5], [9, 5], [5, JOKERS_AND_SEVENS], [-9, 30], [0, None]])
    moments = moments_of(tally_of(game))
    assert [(n, one.name) for n, one, _ in moments.best_hands] == [(3, "Marc"), (4, "Zoé")]
    assert moments.most_cancelled == (1, (game.player(2),))
    assert [(n, one.name) for n, one in moments.changes_of_lead] == [(3, "Marc"), (4, "Zoé")]
