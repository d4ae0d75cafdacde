"""A game that is slow to score holds neither the write lock nor one of the server's threads."""

import random
from dataclasses import replace

import pytest

from scorekeeper.golf.game import Hand
from scorekeeper.golf.game.moves import new_game
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.hand import scoring
from scorekeeper.golf.hand.cards import grid_of
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.storage import books, starts, wild_hands
from scorekeeper.workers import turns
from tests.generated import DAY, SLOW_CARDS, SLOW_RULES
from tests.visitor import put, totals

NAMES = [f"Player {seat}" for seat in range(1, 9)]


@pytest.fixture
def game():
    rng, cards = random.Random(0), SLOW_CARDS.replace("/", "").split()
    hands = {
        (number, seat): Hand(grid_of(tuple(rng.sample(cards, 15)), 5))
        for number in range(1, 10)
        for seat in range(1, 9)
    }
    return replace(
        new_game("slow", DAY, NAMES, read_rules(SLOW_RULES | {"rounds": 12})), hands=hands
    )


@pytest.fixture
def key(game, database, visitor):
    visitor.start()
    book = books.find_book(database, visitor.book_key)
    return starts.create_game(database, game, book.id).play_key


@pytest.fixture
def searches(database, monkeypatch):
    """For each search in this process, whether it held the write lock. Nothing is remembered."""
    held, search = [], scoring.best_stand_ins

    def noted(*arguments):
        held.append(database.connection.in_transaction)
        return search(*arguments)

    monkeypatch.setattr(scoring, "best_stand_ins", noted)
    scoring._latest.clear()
    return held


REQUESTS = {
    "a refused arrival": lambda v, key: v.client.post(
        f"/api/games/{key}/players", json={"name": NAMES[0]}
    ),
    "a leaver": lambda v, key: v.move(key, kind="leave", player=2),
    "a new round": lambda v, key: put(v.client, key, 10, 1, 5),
    "new rules": lambda v, key: v.move(key, details={"rules": SLOW_RULES | {"pairs": False}}),
    "the game's page": lambda v, key: v.get(f"/g/{key}"),
    "the start page's games": lambda v, key: v.get("/sync/book"),
    "History": lambda v, key: v.get("/history"),
    "a best hand": lambda v, key: v.get("/standings/player?name=Player+1"),
}


@pytest.mark.parametrize("seconds", [0, 60])
@pytest.mark.parametrize("name", REQUESTS)
def test_hands_are_searched_outside_the_lock_and_only_for_a_moment(
    visitor, key, searches, monkeypatch, name, seconds
):
    monkeypatch.setattr(wild_hands, "SECONDS_IN_A_REQUEST", seconds)
    assert REQUESTS[name](visitor, key).status_code == (422 if "refused" in name else 200)
    assert True not in searches
    assert seconds or len(searches) <= 1


def test_a_worker_counts_as_this_process_would(visitor, game, key, searches, monkeypatch):
    monkeypatch.setattr(wild_hands, "SECONDS_IN_A_REQUEST", 0)
    counted = totals(visitor.game(key))
    scoring._latest.clear()
    assert counted == [one.total for one in tally_of(game).by_seat.values()]


def test_with_no_worker_free_new_rules_change_nothing_and_saves_go_on(visitor, key, monkeypatch):
    before = visitor.game(key)
    monkeypatch.setattr(wild_hands, "SECONDS_IN_A_REQUEST", 0)
    monkeypatch.setattr(turns, "PLACES", 0)
    assert visitor.move(key, details={"rules": SLOW_RULES | {"decks": 5}}).status_code == 503
    assert visitor.game(key) == before
    assert put(visitor.client, key, 10, 1, SLOW_CARDS).status_code == 200
