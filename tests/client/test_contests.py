"""The phone ranks a contest as the server does."""

import random

import pytest

from scorekeeper.golf.contest.rankings import RANKINGS, outcome_of, standings_of
from scorekeeper.golf.game.tally import tally_of
from tests import generated
from tests.client.mirror import as_on_a_phone, assert_agree


@pytest.mark.parametrize("ranking", RANKINGS)
def test_generated_contests(ranking):
    rng = random.Random(ranking)
    games = (generated.random_game(rng) for _ in range(1500))
    finished = [tally for tally in map(tally_of, games) if tally.finished]
    assert any(player.has_left for one in finished for player in one.game.players)
    cases, expected = [], []
    for _ in range(200):
        tallies, people = rng.sample(finished, rng.randint(0, 6)), ["zoé", "Nobody"]
        cases.append([ranking, people, [as_on_a_phone(one.game) for one in tallies]])
        lines = standings_of(ranking, people, list(map(outcome_of, tallies)))
        expected.append([[one.name, one.place, one.shown, one.games, one.wins] for one in lines])
    assert_agree("standings", cases, expected)
