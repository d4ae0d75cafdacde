"""Contests through the API: draws, standings, and what each key may do."""

import pytest

from tests.visitor import Visitor, put
from tests.web.test_access import OF_A_CONTEST, TO_PLAY, TO_WATCH, Household

PEOPLE = ["Ada", "Ben", "Cléo", "Dan", "Eve", "Flo"]


class Organiser:
    def __init__(self, api, book, **fields):
        body = {"book": book, "name": "Noël", "players": PEOPLE, "rules": {"rounds": 1}, **fields}
        made = api.post("/api/contests", json=body)
        assert made.status_code == 201, made.text
        self.api, self.keys = api, made.json["keys"]

    def get(self, level="organise", **options):
        return self.api.get(f"/api/contests/{self.keys[level]}", **options)

    def post(self, path="", **body):
        return self.api.post(f"/api/contests/{self.keys['organise']}{path}", json=body)

    def tables(self, level="organise"):
        return self.get(level).json["draws"][-1]["tables"]

    def finish(self, table, **points):
        for seat, name in enumerate(table["players"], 1):
            key = table["game"]["keys"]["play"]
            assert put(self.api, key, 1, seat, points.get(name, 50 + seat)).status_code == 200


@pytest.fixture
def household(app):
    return Household(app)


@pytest.fixture
def contest(api, household):
    return Organiser(api, household.book, ranking="places")


def refusal(response):
    return response.status_code, response.json["error"]["code"]


def standings(contest):
    return [tuple(line.values()) for line in contest.get("watch").json["standings"]]


def test_an_evening_of_draws(api, contest, household):
    for _ in range(2):
        assert contest.post("/draws", request_id="first").status_code == 201
    assert [len(table["players"]) for table in contest.tables()] == [3, 3]
    by_hand = contest.post("/draws/1", tables=[PEOPLE[:3], PEOPLE[3:]]).json
    assert len(by_hand["draws"]) == 1
    first, second = contest.tables()
    etag = {"If-None-Match": contest.get("watch").headers["ETag"]}
    assert contest.get("watch", headers=etag).status_code == 304
    contest.finish(first, Ada=3, Ben=1, Cléo=3)
    assert contest.get("watch", headers=etag).status_code == 200
    assert standings(contest)[:4] == [
        ("Ben", 1, 100, 1, 1), ("Ada", 2, 25, 1, 0), ("Cléo", 2, 25, 1, 0),
        ("Dan", None, None, 0, 0),
    ]  # fmt: skip
    assert "Ben 100" in Visitor(household.app).read(f"/c/{contest.keys['watch']}")
    assert "Cléo" in household.owner.read("/standings")
    assert "Dan" not in household.owner.read("/")

    assert refusal(contest.post("/draws", again=True)) == (409, "table_has_begun")
    assert refusal(contest.post(arrives="ada")) == (422, "repeated_name")
    assert contest.post(arrives="Gus").json["players"] == [*PEOPLE, "Gus"]
    contest.post("/draws/1", tables=[first["players"], [*second["players"], "Gus"]])
    assert [table["game"]["id"] == first["game"]["id"] for table in contest.tables()] == [1, 0]
    assert second["game"]["id"] not in contest.get().text

    put(api, first["game"]["keys"]["play"], 1, 1 + first["players"].index("Ada"), 0, revision=1)
    assert standings(contest)[0] == ("Ada", 1, 100, 1, 1)
    household.owner.post("/standings/merge", name="Ada", into="Bérénice")
    assert standings(contest)[0] == ("Bérénice", 1, 100, 1, 1)

    assert (
        sum(map(len, (one["players"] for one in contest.post("/draws").json["draws"][1]["tables"])))
        == 7
    )
    again = contest.post("/draws", again=True, players=["Ben", "Dan", "Hal", "Flo"], tables=2).json
    assert [len(draw["tables"]) for draw in again["draws"]] == [2, 2] and "Hal" in again["players"]
    assert len(contest.post("/draws/2", tables=[]).json["draws"]) == 1


def test_a_large_hall_is_scored_by_a_worker(contest):
    answer = contest.post("/draws", players=[f"P{number}" for number in range(200)]).json
    assert [table["number"] for table in answer["draws"][0]["tables"]] == list(range(1, 51))


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/draws", {"tables": 4}, "invalid_number"),
        ("/draws", {"players": ["Ada"]}, "invalid_players"),
        ("/draws", {"players": ["Ada", "ADA"]}, "repeated_name"),
        ("/draws/1", {"tables": [["Ada", "Ben"], ["Ben", "Dan"]]}, "repeated_name"),
        ("/draws/1", {"tables": [["Ada", "Ben"], ["Dan"]]}, "wrong_player_count"),
        ("/draws/2", {"tables": []}, "invalid_number"),
        ("", {"ranking": ["wins"]}, "invalid_choice"),
        ("", {"name": " "}, "invalid_name"),
    ],
)
def test_a_wrong_request_changes_nothing(contest, path, body, code):
    before = contest.post("/draws").json
    assert refusal(contest.post(path, **body)) == (422, code)
    assert contest.get().json == before


def test_a_repeated_request_makes_one_contest_and_one_game(api, household):
    first, second = (Organiser(api, household.book, request_id="once") for _ in range(2))
    body = {"players": ["Ada", "Zoé"], "contest": first.keys["organise"], "request_id": "once"}
    made = [api.post("/api/games", json=body).json for _ in range(2)]
    assert first.keys == second.keys and made[0] == made[1] and made[0]["rules"]["rounds"] == 1
    assert [game["keys"] for game in first.get().json["games"]] == [made[0]["keys"]]
    assert "Zoé" in household.owner.read("/history")
    weak = api.post("/api/games", json=body | {"contest": first.keys["play"]})
    assert refusal(weak) == (403, "not_the_organiser")


@pytest.mark.parametrize("level", ["watch", "play"])
def test_a_weaker_key_only_reads_and_is_shown_no_stronger_one(app, household, contest, level):
    before = contest.post("/draws").json
    stronger = [household.book, contest.keys["organise"], "Gaspard"]
    if level == "watch":
        stronger += [contest.keys["play"], *(t["game"]["keys"]["play"] for t in contest.tables())]
    for endpoint, method, response in household.walk(Visitor(app), contest.keys[level]):
        if endpoint in OF_A_CONTEST:
            assert response.status_code == (200 if method == "GET" else 403), endpoint
        elif endpoint in TO_WATCH | TO_PLAY:
            assert response.status_code == 404, endpoint
        assert not [secret for secret in stronger if secret.encode() in response.data], endpoint
    assert contest.get().json == before and household.is_untouched()


def test_the_key_that_a_contest_gives_for_a_game_leads_nowhere_else(app, api, household, contest):
    owner, guest = household.owner, Visitor(app)
    own = owner.play(owner.start("Ada", "Ben"), [1, 2])
    owner.move(own, details={"last_round": 1})
    key = contest.post(add_game=own).json["games"][0]["keys"]["play"]

    def rematch(visitor, of):
        players = [{"name": "Ada"}, {"name": "Ben"}]
        body = {"request_id": of, "id": "gnext", "date": "2026-01-01", "players": players}
        return visitor.client.post("/sync/games", json=body | {"rematch_of": {"key": of}}).json

    rematch(guest, key)
    assert "gnext" not in owner.get("/history/export.json").text
    secrets = [*owner.game(own)["keys"].values(), *rematch(owner, own)["keys"].values()]
    assert len(contest.get().json["games"]) == 2
    assert refusal(guest.move(key, kind="look", player=1, look=9)) == (422, "not_the_owner")
    for endpoint, _, response in household.walk(Visitor(app), key):
        for secret in (*secrets, *contest.keys.values(), household.book, "Gaspard"):
            assert secret.encode() not in response.data + str(response.headers).encode(), endpoint


def test_closing_taking_out_and_new_links_end_what_the_contest_gave(api, household, contest):
    def given():
        return contest.get().json["games"][0]["keys"]

    def status(key):
        return api.get(f"/api/games/{key}").status_code

    contest.post(add_game=household.play)
    first = given()
    etag = {"If-None-Match": api.get(f"/api/games/{first['play']}").headers["ETag"]}
    contest.post(status="closed")
    assert refusal(put(api, first["play"], 1, 2, 7)) == (403, "contest_closed")
    assert "play" not in api.get(f"/api/games/{first['play']}", headers=etag).json["keys"]
    assert refusal(contest.post("/draws")) == (409, "contest_closed")
    assert put(api, household.play, 1, 2, 7).status_code == 200
    contest.post(status="open")
    assert put(api, first["play"], 2, 1, 7).status_code == 200

    old, contest.keys = contest.keys, contest.post("/links").json["keys"]
    assert {api.get(f"/api/contests/{key}").status_code for key in old.values()} == {404}
    second = given()
    assert [*map(status, (*first.values(), *second.values()))] == [404, 404, 200, 200]
    other = Organiser(api, household.book)
    assert refusal(other.post(add_game=household.play)) == (409, "other_contest")
    assert refusal(other.post(add_game=second["play"])) == (404, "unknown_key")
    assert refusal(other.post(add_game=Visitor(household.app).start())) == (422, "other_scorebook")
    assert contest.post(take_out_game=household.before["id"]).json["games"] == []
    assert [*map(status, (*second.values(), household.play))] == [404, 404, 200]


def test_a_contest_comes_along_to_another_scorebook(app, household, contest):
    contest.post("/draws")
    other = Visitor(app)
    other.start()
    household.owner.post(f"/b/{other.book_key}", bring="1")
    contest.finish(contest.post("/draws").json["draws"][1]["tables"][0])
    assert len(contest.get().json["draws"]) == 2 and standings(contest)[0][1] == 1


@pytest.mark.parametrize("body", [{"again": True}, {"tables": [PEOPLE]}])
def test_a_table_that_played_on_offline_counts_though_it_was_drawn_again(contest, household, body):
    contest.post("/draws")
    played, other = contest.tables("play")
    assert contest.post("/draws" if "again" in body else "/draws/1", **body).status_code < 300
    tables = len(contest.tables())
    assert contest.get().json["games"] == []
    assert household.owner.get("/history").text.count("past-game") == 1 + tables
    contest.finish(played)
    assert [one["id"] for one in contest.get().json["games"]] == [played["game"]["id"]]
    assert {name for name, place, *_ in standings(contest) if place} == set(played["players"])
    exported = household.owner.get("/history/export.json").text
    assert played["game"]["id"] in exported and other["game"]["id"] not in exported


def test_two_organisers_who_both_make_the_next_draw_make_one(contest):
    assert contest.post("/draws", number=1, request_id="mine").status_code == 201
    assert refusal(contest.post("/draws", number=1, request_id="theirs")) == (409, "conflict")
    assert len(contest.post("/draws", number=1, request_id="mine").json["draws"]) == 1
